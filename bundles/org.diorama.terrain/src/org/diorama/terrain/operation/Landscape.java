package org.diorama.terrain.operation;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** What a new terrain starts as. */
public enum Landscape {
    FLAT("Level ground"),
    HILLS("Hills"),
    MOUNTAINS("Mountains"),
    ISLAND("An island");

    private static final GradientNoise COAST = new GradientNoise(21);
    private static final GradientNoise CRESTS = new GradientNoise(8);

    private final String label;

    Landscape(String label) {
        this.label = label;
    }

    /** Creates a terrain with its rules, on the grid that the values of {@link TerrainParameters} describe. */
    public Composition create(Values values, Progress progress) {
        TerrainGrid grid = TerrainParameters.grid(values);
        Composition level = Composition.flattened(Terrain.blank(TerrainSettings.of(grid)));
        Composition ground = level.withSourceKeepingShadows(shaped(Worksite.of(level), progress.part(0, 0.6)));
        Bounds box = ground.terrain().bounds();
        List<Layer> layers = new ArrayList<>(List.of(MapKind.SCULPT.firstLayer()));
        TerrainSource source = ground.source();
        if (this == ISLAND) {
            double shore = Math.ceil(box.maxY() / 4) / 10;
            layers.add(rule(
                    "beach",
                    "Beach",
                    Template.SAND,
                    FieldKind.HEIGHT,
                    Values.DEFAULTS
                            .with(FieldKind.HEIGHTS.from(), -100_000.0)
                            .with(FieldKind.HEIGHTS.to(), shore)
                            .with(FieldKind.HEIGHTS.blend(), shore)));
            source = source.withWaters(
                    List.of(Water.covering(ground.terrain().heights(), 0).asSea()));
        }
        layers.add(rule(
                "cliffs",
                "Cliffs",
                Template.ROCK,
                FieldKind.SLOPE,
                Values.DEFAULTS.with(FieldKind.SLOPES.from(), 38.0)));
        layers.add(MapKind.PAINT.emptyLayer());
        return ground.withSourceKeepingShadows(source.withLayers(layers), progress.part(0.6, 1));
    }

    @Override
    public String toString() {
        return label;
    }

    private TerrainSource shaped(Worksite level, Progress progress) {
        if (this == FLAT) {
            return level.source();
        } else if (this == ISLAND) {
            return level.sculpt(flat -> island(flat, progress));
        }
        Operation noise = this == HILLS ? Operations.FRACTAL_NOISE : Operations.RIDGED_NOISE;
        Values shape = noise.suggestedValues(level.terrain());
        return noise.apply(
                level, shape.with(NoiseKind.HEIGHT, shape.get(NoiseKind.HEIGHT) / (this == HILLS ? 2 : 1)), progress);
    }

    /** Returns hills that fall through a ragged shore at height 0 to a level sea floor. */
    private static HeightField island(HeightField flat, Progress progress) {
        double peak = Math.min(flat.bounds().maxX(), flat.bounds().maxZ())
                / 10
                / flat.scale().stretch();
        return Resampling.compute(flat.tiling(), flat.scale(), progress, (x, y) -> {
            double east = 2 * x / (flat.width() - 1) - 1;
            double south = 2 * y / (flat.depth() - 1) - 1;
            double out = Math.sqrt(east * east + south * south);
            double inland = 0.68
                    - out
                    + 0.36 * COAST.fractal(1.7 * east, 1.7 * south, 6, 0.48) * Numbers.smoothStep(5 * (1 - out));
            double hills =
                    Numbers.smoothStep(inland / 0.7) * (0.25 + 0.75 * CRESTS.ridged(1.4 * east, 1.4 * south, 7, 0.44));
            return peak
                    * (inland > 0
                            ? 0.35 * inland + 0.85 * hills
                            : Math.max(-0.3, 0.35 * inland - 2.2 * inland * inland));
        });
    }

    private static Layer rule(String id, String name, Template template, FieldKind field, Values values) {
        return new Layer(
                        id,
                        name,
                        LayerKinds.RULE,
                        Values.DEFAULTS.with(GroundParameters.TEMPLATE, Template.DEFAULTS.indexOf(template)))
                .withMask(Mask.of(field, values));
    }
}
