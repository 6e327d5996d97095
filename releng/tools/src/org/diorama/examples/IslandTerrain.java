package org.diorama.examples;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.layer.Banks;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PadKind;
import org.diorama.terrain.layer.RiverKind;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.layer.StampKind;
import org.diorama.terrain.operation.Landscape;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.TerrainSource;

/** An island whose harbour, roads, river, lake and cave are layers. The sea is at height 0. */
final class IslandTerrain {
    static final String HILL_ROAD = "hill-road";
    static final String COAST_ROAD = "coast-road";

    /** The middle of the cave's threshold. The cave runs north from there. */
    static final Vec3 CAVE = new Vec3(452.5, 9.5, 399);

    private static final int SAND = 2;
    private static final int EARTH = 3;
    private static final int ASPHALT = 5;
    private static final int PAVING = 6;

    private IslandTerrain() {}

    static Composition create() {
        Values grid = Values.DEFAULTS.with(TerrainParameters.SPACING_X, 1.25).with(TerrainParameters.SPACING_Z, 1.25);
        TerrainSource source = Landscape.ISLAND.create(grid, Progress.NONE).source();
        Template paving =
                new Template("Paving", Template.SNOW.colour(), Template.ROCK.normal(), Rgb.of(0x9a968c), 6, 0.85);
        source = source.withTemplates(Stream.concat(Template.DEFAULTS.stream(), Stream.of(Template.ROAD, paving))
                        .toList())
                .withWaters(List.of(new Water(0, 0, 0, 640, 640, Rgb.of(0x125468), 8, true)));
        for (Layer layer :
                Stream.of(nature(), works(), roads()).flatMap(List::stream).toList()) {
            source = source.adding(layer);
        }
        Composition island = Composition.of(source);
        return island.withOcclusion(
                Shadows.bake(island.terrain(), Progress.NONE).occlusion());
    }

    private static List<Layer> nature() {
        return List.of(
                layer("peak", "Peak", LayerKinds.STAMP, 260, 290, 335).with(StampKind.HEIGHT, 62.0),
                layer("crag", "Crag", LayerKinds.STAMP, 76, 449, 379)
                        .with(StampKind.HEIGHT, 30.0)
                        .with(StampKind.FALLOFF, 0.3),
                layer("lake", "Lake", LayerKinds.LAKE, 1, 412, 278, 436, 262, 458, 278, 456, 304, 432, 314, 416, 302),
                layer(
                                "river",
                                "River",
                                LayerKinds.RIVER,
                                6,
                                446,
                                298,
                                468,
                                322,
                                476,
                                344,
                                500,
                                360,
                                512,
                                386,
                                540,
                                396,
                                575,
                                398)
                        .with(RiverKind.PAINT, EARTH)
                        .with(RiverKind.DEPTH, 1.2));
    }

    private static List<Layer> works() {
        double x = CAVE.x();
        double z = CAVE.z();
        return List.of(
                pad("basin", "Harbour basin", -3.5, SAND, 452, 450, 512, 450, 512, 530, 446, 530),
                pad(
                                "quay", "Quay", 1.8, PAVING, 432, 424, 519, 424, 519, 496, 498, 508, 495, 503, 513, 492,
                                513, 449, 432, 449)
                        .with(Banks.ANGLE, 55.0),
                pad(
                                "forecourt",
                                "Cave forecourt",
                                CAVE.y(),
                                EARTH,
                                x - 5,
                                z - 1,
                                x + 5,
                                z - 1,
                                x + 9,
                                z + 15,
                                x - 6,
                                z + 15)
                        .with(Banks.ANGLE, 72.0),
                layer(
                                "cave",
                                "Cave mouth",
                                LayerKinds.CUT_OUT,
                                1,
                                x - 2.5,
                                z - 4,
                                x + 2.5,
                                z - 4,
                                x + 2.5,
                                z - 1.5,
                                x - 2.5,
                                z - 1.5)
                        .with(Drawing.STRAIGHT, true));
    }

    private static List<Layer> roads() {
        return List.of(
                road(
                        HILL_ROAD,
                        "Hill road",
                        440,
                        440,
                        421,
                        458,
                        392,
                        488,
                        345,
                        492,
                        318,
                        476,
                        334,
                        458,
                        378,
                        447,
                        404,
                        418,
                        408,
                        372,
                        402,
                        335,
                        398,
                        305),
                road(
                        COAST_ROAD,
                        "Coast road",
                        482,
                        428,
                        484,
                        404,
                        488,
                        376,
                        502,
                        342,
                        512,
                        300,
                        492,
                        252,
                        450,
                        218,
                        410,
                        176,
                        372,
                        140));
    }

    private static Layer road(String id, String name, double... places) {
        return layer(id, name, LayerKinds.ROAD, 5.5, places)
                .with(RoadKind.PAINT, EARTH)
                .with(RoadKind.STRIP, ASPHALT)
                .with(RoadKind.SHOULDER, 1.3);
    }

    private static Layer pad(String id, String name, double height, int template, double... places) {
        return layer(id, name, LayerKinds.PAD, 1, places)
                .with(Drawing.STRAIGHT, true)
                .with(PadKind.FOLLOWS, false)
                .with(PadKind.HEIGHT, height)
                .with(PadKind.PAINT, template);
    }

    /** @param places x and z in turn */
    private static Layer layer(String id, String name, LayerKind kind, double width, double... places) {
        return new Layer(id, name, kind, Values.DEFAULTS)
                .withPoints(IntStream.range(0, places.length / 2)
                        .mapToObj(i -> new SplinePoint(places[2 * i], 0, places[2 * i + 1], width, 0, false))
                        .toList());
    }
}
