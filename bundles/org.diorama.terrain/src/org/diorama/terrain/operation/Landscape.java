package org.diorama.terrain.operation;

import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TextureMap;

/** What a new terrain starts as. */
public enum Landscape {
    FLAT,
    HILLS,
    MOUNTAINS;

    /** @param values of {@link TerrainParameters} */
    public Terrain create(Values values, Progress progress) {
        HeightField level = HeightField.flat(
                values.get(TerrainParameters.WIDTH),
                values.get(TerrainParameters.DEPTH),
                TerrainParameters.scale(values),
                0);
        Terrain terrain =
                Terrain.of(level).withTextures(TextureMap.uniform(level.tiling(), TerrainParameters.block(values), 0));
        if (this == FLAT) {
            return terrain;
        }
        Values noise = Operation.suggestedValues(terrain);
        terrain = this == HILLS
                ? Operation.FRACTAL_NOISE.apply(
                        terrain, noise.with(Operation.HEIGHT, noise.get(Operation.HEIGHT) / 2), progress.part(0, 0.5))
                : Operation.RIDGED_NOISE.apply(terrain, noise, progress.part(0, 0.5));
        Values cliffs = Values.DEFAULTS
                .with(Operation.TEMPLATE, Template.DEFAULTS.indexOf(Template.ROCK))
                .with(Rule.FLATTEST, 38.0);
        return Operation.PAINT_BY_RULE.apply(terrain, cliffs, progress.part(0.5, 1));
    }

    @Override
    public String toString() {
        return this == FLAT ? "Level ground" : this == HILLS ? "Hills" : "Mountains";
    }
}
