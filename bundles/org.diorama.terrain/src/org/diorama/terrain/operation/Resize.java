package org.diorama.terrain.operation;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.source.Worksite;

/** Gives a terrain another number of samples, and keeps its size in metres. */
record Resize(String id, String label, String description) implements Operation {
    @Override
    public List<Parameter<?>> parameters() {
        return List.of(TerrainParameters.WIDTH, TerrainParameters.DEPTH);
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        return TerrainValues.of(terrain.settings());
    }

    @Override
    public Optional<String> outcome(Terrain terrain, Values values) {
        return Optional.of(describe(terrain.bounds().maxX(), terrain.bounds().maxZ(), size(values)));
    }

    /** Describes ground of a width and depth in metres. */
    static String describe(double width, double depth, Tiling samples) {
        return Numbers.metres(width) + " by " + Numbers.metres(depth) + ", in cells of "
                + Numbers.metres(width / (samples.width() - 1)) + " by " + Numbers.metres(depth / (samples.depth() - 1))
                + ".";
    }

    @Override
    public boolean takesFilter() {
        return false;
    }

    @Override
    public Values forPreview(Values values, PreviewScale scale) {
        Tiling size = checkedSize(values);
        return withSize(values, PreviewScale.fitting(size, scale.side()).shrink(size));
    }

    @Override
    public boolean isPreviewExact(Terrain terrain, Values values, int side) {
        return Operation.super.isPreviewExact(terrain, values, side)
                && PreviewScale.fitting(size(values), side).factor() == 1;
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        return Resampling.resize(before.source(), checkedSize(values), progress);
    }

    static Tiling size(Values values) {
        return new Tiling(values.get(TerrainParameters.WIDTH), values.get(TerrainParameters.DEPTH));
    }

    static Values withSize(Values values, Tiling size) {
        return values.with(TerrainParameters.WIDTH, size.width()).with(TerrainParameters.DEPTH, size.depth());
    }

    /** Refuses a size that cannot fit in memory, and names the setting that would make room. */
    private static Tiling checkedSize(Values values) {
        Tiling size = size(values);
        long bytes = Terrain.bytesFor(size.width(), size.depth());
        if (!Limits.fitsInMemory(bytes)) {
            throw new IllegalArgumentException("A terrain of this size " + Limits.memoryAdvice(bytes) + ".");
        }
        return size;
    }
}
