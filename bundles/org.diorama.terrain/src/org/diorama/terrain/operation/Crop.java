package org.diorama.terrain.operation;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.source.Worksite;

/** Keeps a rectangle of a terrain's samples, with the water where it was on the ground. */
public record Crop(String id, String label, String description) implements Operation {
    public static final Parameter<Integer> LEFT =
            Parameter.whole("left", "First column", 0, 0, HeightField.MAX_SIZE - 2);
    public static final Parameter<Integer> TOP = Parameter.whole("top", "First row", 0, 0, HeightField.MAX_SIZE - 2);

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LEFT, TOP, TerrainParameters.WIDTH, TerrainParameters.DEPTH);
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        return TerrainValues.of(terrain.settings());
    }

    @Override
    public Optional<String> outcome(Terrain terrain, Values values) {
        Region kept = kept(terrain.grid().samples(), values);
        GridScale scale = terrain.grid().scale();
        return Optional.of(Resize.describe(
                (kept.width() - 1) * scale.spacingX(),
                (kept.depth() - 1) * scale.spacingZ(),
                new Tiling(kept.width(), kept.depth())));
    }

    @Override
    public boolean takesFilter() {
        return false;
    }

    @Override
    public Values forPreview(Values values, PreviewScale scale) {
        return Resize.withSize(values, scale.shrink(Resize.size(values)))
                .with(LEFT, (int) (values.get(LEFT) * scale.factor()))
                .with(TOP, (int) (values.get(TOP) * scale.factor()));
    }

    /** Returns the samples that a crop with these values keeps. */
    public static Region kept(Tiling samples, Values values) {
        int left = Math.min(values.get(LEFT), samples.width() - HeightField.MIN_SIZE);
        int top = Math.min(values.get(TOP), samples.depth() - HeightField.MIN_SIZE);
        Tiling size = Resize.size(values);
        return new Region(left, top, left + size.width(), top + size.depth()).intersection(samples.all());
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        TerrainSource source = before.source();
        TerrainGrid old = source.grid();
        Region kept = kept(old.samples(), values);
        if (kept.equals(old.samples().all())) {
            return source;
        }
        TerrainGrid grid = new TerrainGrid(new Tiling(kept.width(), kept.depth()), old.scale(), old.block());
        List<Water> waters = source.settings().waters().stream()
                .map(water -> within(water, kept, old.scale()))
                .filter(water -> water.isSea() || water.sizeX() > 0 && water.sizeZ() > 0)
                .toList();
        return new Resampling(grid, kept.x0(), kept.y0(), 1, 1)
                .apply(source, progress)
                .withWaters(waters);
    }

    /** Returns the part of the water over the kept samples, measured from their corner. It may have no area. */
    private static Water within(Water water, Region kept, GridScale scale) {
        double west = kept.x0() * scale.spacingX();
        double north = kept.y0() * scale.spacingZ();
        double left = Math.max(0, water.x() - west);
        double top = Math.max(0, water.z() - north);
        double right = Numbers.clamp(
                water.x() + water.sizeX() - west, left, Math.max(left, (kept.width() - 1) * scale.spacingX()));
        double bottom = Numbers.clamp(
                water.z() + water.sizeZ() - north, top, Math.max(top, (kept.depth() - 1) * scale.spacingZ()));
        return new Water(
                water.level(), left, top, right - left, bottom - top, water.colour(), water.clarity(), water.isSea());
    }
}
