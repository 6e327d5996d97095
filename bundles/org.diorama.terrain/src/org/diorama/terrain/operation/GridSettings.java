package org.diorama.terrain.operation;

import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.source.TerrainSource;

/** Applies the settings of a terrain that leave its number of samples alone. */
public final class GridSettings {
    private GridSettings() {}

    /** Returns the source with the values of {@link TerrainParameters#SETTINGS}. Water keeps its shores. */
    public static TerrainSource apply(TerrainSource source, Values values) {
        TerrainGrid old = source.grid();
        TerrainGrid grid = TerrainParameters.grid(Resize.withSize(values, old.samples()));
        TerrainSource moved = new Resampling(grid, 0, 0, 1, 1).apply(source, Progress.NONE);
        return moved.withSettings(moved.settings()
                .withInclination(values.get(TerrainParameters.INCLINATION))
                .withDoubleSampling(values.get(TerrainParameters.DOUBLE_SAMPLING))
                .withWaters(source.settings().waters().stream()
                        .map(water -> rescaled(water, old.scale(), grid.scale()))
                        .toList()));
    }

    private static Water rescaled(Water water, GridScale from, GridScale to) {
        double alongX = to.spacingX() / from.spacingX();
        double alongZ = to.spacingZ() / from.spacingZ();
        return new Water(
                water.level() * (to.stretch() / from.stretch()),
                water.x() * alongX,
                water.z() * alongZ,
                water.sizeX() * alongX,
                water.sizeZ() * alongZ,
                water.colour(),
                water.clarity(),
                water.isSea());
    }
}
