package org.diorama.terrain.operation;

import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.terrain.source.Composition;

/** What a new terrain starts as. */
public enum Landscape {
    FLAT,
    HILLS,
    MOUNTAINS;

    /** Creates a terrain on the grid that the values of {@link TerrainParameters} describe. */
    public Terrain create(Values values, Progress progress) {
        TerrainGrid grid = TerrainParameters.grid(values);
        Composition ground = Composition.flattened(Terrain.blank(TerrainSettings.of(grid)));
        if (this == FLAT) {
            return ground.terrain();
        }
        Operation noise = this == HILLS ? Operations.FRACTAL_NOISE : Operations.RIDGED_NOISE;
        Values shape = noise.suggestedValues(ground.terrain());
        shape = shape.with(NoiseOperation.HEIGHT, shape.get(NoiseOperation.HEIGHT) / (this == HILLS ? 2 : 1));
        ground = ground.withSource(noise.apply(ground, shape, progress.part(0, 0.5)));
        Values cliffs = Values.DEFAULTS
                .with(Operation.TEMPLATE, Template.DEFAULTS.indexOf(Template.ROCK))
                .with(Rule.FLATTEST, 38.0);
        return ground.withSource(Operations.PAINT_BY_RULE.apply(ground, cliffs, progress.part(0.5, 1)))
                .terrain();
    }

    @Override
    public String toString() {
        return this == FLAT ? "Level ground" : this == HILLS ? "Hills" : "Mountains";
    }
}
