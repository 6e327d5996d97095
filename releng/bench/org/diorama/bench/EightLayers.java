package org.diorama.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** The layers of a level in the making. They lie around the middle, where the work is. */
final class EightLayers {
    static final String ROAD = "road";

    /** The index of the road's middle point. */
    static final int MIDDLE_POINT = 8;

    private EightLayers() {}

    /** Returns sculpted heights, noise, a stamp, two rules, paint, a pad and a winding road of 2 km. */
    static TerrainSource over(HeightField sculpted) {
        double middle = sculpted.bounds().maxX() / 2;
        List<SplinePoint> bends = IntStream.rangeClosed(0, 2 * MIDDLE_POINT)
                .mapToObj(i -> point(middle + 110 * (i - MIDDLE_POINT), middle + (i % 2 == 0 ? 28 : -28), 7))
                .toList();
        Values high = Values.DEFAULTS.with(FieldKind.HEIGHTS.from(), 380.0).with(FieldKind.HEIGHTS.blend(), 30.0);
        TerrainSource source = TerrainSource.flattened(Terrain.of(sculpted))
                .withLayers(List.of(
                        MapKind.SCULPT.firstLayer(),
                        layer("noise", LayerKinds.NOISE)
                                .with(NoiseKind.HEIGHT, 15.0)
                                .with(NoiseKind.OCTAVES, 5),
                        layer("stamp", LayerKinds.STAMP).withPoints(List.of(point(middle + 200, middle, 1500))),
                        layer("cliffs", LayerKinds.RULE).withMask(Mask.of(FieldKind.SLOPE, Values.DEFAULTS)),
                        layer("snow", LayerKinds.RULE)
                                .with(GroundParameters.TEMPLATE, 4)
                                .withMask(Mask.of(FieldKind.HEIGHT, high)),
                        MapKind.PAINT.emptyLayer().withId("over"),
                        layer("pad", LayerKinds.PAD).withPoints(List.of(point(middle, middle + 70, 60))),
                        layer(ROAD, LayerKinds.ROAD)
                                .with(RoadKind.PAINT, 3)
                                .with(RoadKind.STRIP, 3)
                                .withPoints(bends)));
        Brush sand = new Brush(Tools.PAINT, Values.DEFAULTS.with(Brush.SIZE, 200.0), 2);
        return sand.start(Worksite.of(Composition.of(source)), middle - 600, middle - 600)
                .moveTo(middle + 600, middle + 600, 0);
    }

    /** Throws unless a terrain equals that which its source gives when all is computed. */
    static void requireWhole(Composition piecemeal) {
        Terrain whole = Composition.of(piecemeal.source()).terrain();
        for (Channel<?, ?> channel : List.of(Channel.HEIGHTS, Channel.TEXTURES)) {
            Row.require(
                    IntStream.of(whole.map(channel).tiling().indices())
                            .allMatch(i -> Arrays.equals(
                                    whole.map(channel).tile(i).bits(),
                                    piecemeal.terrain().map(channel).tile(i).bits())),
                    "the " + channel + " differ from those of a full recompute");
        }
    }

    private static Layer layer(String id, LayerKind kind) {
        return new Layer(id, id, kind, Values.DEFAULTS);
    }

    private static SplinePoint point(double x, double z, double width) {
        return new SplinePoint(x, 0, z, width, 0, false);
    }
}
