package org.diorama.terrain;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.field.Band;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Layers for tests. */
public final class Layers {
    private Layers() {}

    /** Returns a layer whose id is that of its kind, through points that are given as x and z in turn. */
    public static Layer of(LayerKind kind, double width, double... places) {
        return new Layer(kind.id(), kind.label(), kind, Values.DEFAULTS)
                .withPoints(IntStream.range(0, places.length / 2)
                        .mapToObj(i -> new SplinePoint(places[2 * i], 0, places[2 * i + 1], width, 0, false))
                        .toList());
    }

    /** Returns ground with layers on top of it. */
    public static Composition over(HeightField ground, Layer... layers) {
        return Composition.of(onTop(TerrainSource.flattened(Terrain.of(ground)), layers));
    }

    public static TerrainSource onTop(TerrainSource source, Layer... layers) {
        return source.withLayers(
                Stream.concat(source.layers().stream(), Stream.of(layers)).toList());
    }

    /** Returns a mask with a sharp, even border. */
    public static Mask between(FieldKind kind, Band band, double from, double to) {
        return Mask.of(
                kind,
                Values.DEFAULTS
                        .with(band.from(), from)
                        .with(band.to(), to)
                        .with(band.blend(), 0.0)
                        .with(Band.UNEVENNESS, 0.0));
    }

    /** Returns the terrain after one dab of a hard brush at full strength. */
    public static Composition dabbed(Worksite site, Tool tool, int template, double size, double x, double z) {
        Values hard =
                Values.DEFAULTS.with(Brush.SIZE, size).with(Brush.STRENGTH, 1.0).with(Brush.FALLOFF, 0.0);
        return site.composition()
                .withSource(new Brush(tool, hard, template).start(site, x, z).moveTo(x, z, 0));
    }
}
