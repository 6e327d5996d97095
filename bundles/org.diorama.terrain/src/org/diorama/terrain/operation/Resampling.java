package org.diorama.terrain.operation;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;

/** Makes fields of another size from a terrain's. */
public final class Resampling {
    private Resampling() {}

    /** The same ground with another number of samples. The corners stay where they are. */
    public static Terrain resize(Terrain terrain, int width, int depth, Progress progress) {
        HeightField old = terrain.heights();
        if (width == old.width() && depth == old.depth()) {
            return terrain;
        }
        HeightField heights = resize(old, width, depth, progress);
        TextureMap textures = terrain.textures();
        double stepX = (old.width() - 1.0) / (width - 1);
        double stepY = (old.depth() - 1.0) / (depth - 1);
        return withMaps(terrain, heights, textures.resampled(heights.tiling(), textures.block(), 0, 0, stepX, stepY));
    }

    /** Interpolates where it enlarges, and averages where it shrinks. */
    public static HeightField resize(HeightField old, int width, int depth, Progress progress) {
        double stepX = (old.width() - 1.0) / (width - 1);
        double stepY = (old.depth() - 1.0) / (depth - 1);
        GridScale scale = new GridScale(
                old.scale().spacingX() * stepX,
                old.scale().spacingZ() * stepY,
                old.scale().stretch());
        int tapsX = (int) Math.ceil(stepX);
        int tapsY = (int) Math.ceil(stepY);
        return compute(new Tiling(width, depth), scale, progress, (x, y) -> {
            double spanX = x == 0 || x == width - 1 ? 0 : stepX;
            double spanY = y == 0 || y == depth - 1 ? 0 : stepY;
            double sum = 0;
            for (int j = 0; j < tapsY; j++) {
                for (int i = 0; i < tapsX; i++) {
                    sum += bilinear(
                            old,
                            x * stepX + ((i + 0.5) / tapsX - 0.5) * spanX,
                            y * stepY + ((j + 0.5) / tapsY - 0.5) * spanY);
                }
            }
            return sum / (tapsX * tapsY);
        });
    }

    /** The samples of a region inside the terrain, with the water where it was on the ground. */
    static Terrain crop(Terrain terrain, Region kept, Progress progress) {
        HeightField old = terrain.heights();
        if (kept.equals(old.tiling().all())) {
            return terrain;
        }
        Tiling samples = new Tiling(kept.width(), kept.depth());
        HeightField heights =
                compute(samples, old.scale(), progress, (x, y) -> old.get((int) x + kept.x0(), (int) y + kept.y0()));
        TextureMap textures = terrain.textures();
        double west = kept.x0() * old.scale().spacingX();
        double north = kept.y0() * old.scale().spacingZ();
        List<Water> waters = terrain.waters().stream()
                .map(water -> water.within(
                        west, north, heights.bounds().maxX(), heights.bounds().maxZ()))
                .filter(water -> water.sizeX() > 0 && water.sizeZ() > 0)
                .toList();
        return withMaps(terrain, heights, textures.resampled(samples, textures.block(), kept.x0(), kept.y0(), 1, 1))
                .withWaters(waters);
    }

    /** The stored height at a position in samples. */
    public static double bilinear(HeightField field, double x, double y) {
        double column = Numbers.clamp(x, 0, field.width() - 1);
        double row = Numbers.clamp(y, 0, field.depth() - 1);
        int left = (int) column;
        int top = (int) row;
        double u = column - left;
        double v = row - top;
        return (field.get(left, top) * (1 - u) + field.get(left + 1, top) * u) * (1 - v)
                + (field.get(left, top + 1) * (1 - u) + field.get(left + 1, top + 1) * u) * v;
    }

    /** @param height gives the stored height of sample (x, y), on several threads at once */
    public static HeightField compute(Tiling tiling, GridScale scale, Progress progress, DoubleBinaryOperator height) {
        return HeightField.ofTiles(
                tiling.width(), tiling.depth(), scale, Parallel.map(tiling.count(), progress, index -> {
                    Region region = tiling.region(index);
                    float[] values = new float[region.area()];
                    for (int y = region.y0(); y < region.y1(); y++) {
                        for (int x = region.x0(); x < region.x1(); x++) {
                            values[region.offset(x, y)] = (float) height.applyAsDouble(x, y);
                        }
                    }
                    return new HeightTile(region.width(), values);
                }));
    }

    private static Terrain withMaps(Terrain terrain, HeightField heights, TextureMap textures) {
        return terrain.withMaps(
                heights,
                textures,
                OcclusionMap.unbaked(heights.tiling(), terrain.occlusion().inclination()));
    }
}
