package org.diorama.terrain.operation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;

/** Wears a height field down with water or by crumbling. */
public final class Erosion {
    /** Passes of crumbling between two exchanges of the tiles' borders. */
    private static final int PASSES_AT_ONCE = 8;

    private static final int SMALLEST_LEVEL = 16;

    private Erosion() {}

    /**
     * Rains on coarser copies of the field first, which cuts wide valleys, and then on ever finer ones.
     *
     * @param rain drops for each sample, at each scale
     * @param levels how many scales, each twice as coarse as the next
     */
    public static HeightField hydraulic(HeightField field, double rain, int levels, long seed, Progress progress) {
        int width = field.width();
        int depth = field.depth();
        float[] heights = field.read(field.tiling().all());
        if (levels > 1 && Math.min(width, depth) > 2 * SMALLEST_LEVEL) {
            HeightField coarse = Resampling.resize(field, width / 2 + 1, depth / 2 + 1, progress.part(0, 0.05));
            HeightField eroded = hydraulic(coarse, rain, levels - 1, seed + 1, progress.part(0.05, 0.25));
            HeightField wear = softDifference(eroded, coarse, progress.part(0.25, 0.27));
            double stepX = (coarse.width() - 1.0) / (width - 1);
            double stepY = (coarse.depth() - 1.0) / (depth - 1);
            Parallel.map(depth, progress.part(0.27, 0.3), y -> {
                for (int x = 0; x < width; x++) {
                    heights[y * width + x] += (float) Resampling.bilinear(wear, x * stepX, y * stepY);
                }
                return y;
            });
        }
        new Droplets(heights, width, field.scale()).rain(rain, seed, progress.part(0.3, 1));
        return HeightField.of(width, depth, field.scale(), heights);
    }

    /** Blurred a little, or the coarse grid would show in the fine one. */
    private static HeightField softDifference(HeightField after, HeightField before, Progress progress) {
        return Resampling.compute(after.tiling(), after.scale(), progress, (x, y) -> {
            double sum = 0;
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    int column = (int) x + i;
                    int row = (int) y + j;
                    sum += (after.get(column, row) - before.get(column, row)) * (2 - i * i) * (2 - j * j);
                }
            }
            return sum / 16;
        });
    }

    /**
     * Lets ground that is steeper than the angle slide onto its neighbours (Musgrave, Kolb and Mace, 1989). No soil is
     * lost.
     */
    public static HeightField thermal(HeightField field, double degrees, int passes, Progress progress) {
        HeightField result = field;
        for (int done = 0; done < passes; done += PASSES_AT_ONCE) {
            int count = Math.min(PASSES_AT_ONCE, passes - done);
            HeightField before = result;
            List<HeightTile> tiles = Parallel.map(
                    field.tiling().count(),
                    progress.part((double) done / passes, (double) (done + count) / passes),
                    index -> crumbledTile(before, index, degrees, count));
            Map<Integer, HeightTile> changed = new HashMap<>();
            for (int i = 0; i < tiles.size(); i++) {
                if (tiles.get(i) != before.tile(i)) {
                    changed.put(i, tiles.get(i));
                }
            }
            result = before.withTiles(changed);
        }
        return result;
    }

    private static HeightTile crumbledTile(HeightField field, int index, double degrees, int passes) {
        Region place = field.tiling().region(index);
        Region region = place.grown(passes).intersection(field.tiling().all());
        float[] heights = field.read(region);
        for (int pass = 0; pass < passes; pass++) {
            heights = crumble(heights, region.width(), field.scale(), degrees);
        }
        float[] values = new float[place.area()];
        for (int y = place.y0(); y < place.y1(); y++) {
            System.arraycopy(heights, region.offset(place.x0(), y), values, place.offset(place.x0(), y), place.width());
        }
        return field.tile(index).withValues(values);
    }

    private static float[] crumble(float[] heights, int width, GridScale scale, double degrees) {
        double rise = StrictMath.tan(Math.toRadians(degrees)) / scale.stretch();
        float acrossX = (float) (rise * scale.spacingX());
        float acrossY = (float) (rise * scale.spacingZ());
        float diagonal = (float) Math.sqrt(acrossX * acrossX + acrossY * acrossY);
        float[] next = heights.clone();
        for (int row = 0; row < heights.length; row += width) {
            slide(heights, next, row, width - 1, 1, acrossX);
            if (row + width < heights.length) {
                slide(heights, next, row, width, width, acrossY);
                slide(heights, next, row, width - 1, width + 1, diagonal);
                slide(heights, next, row + 1, width - 1, width - 1, diagonal);
            }
        }
        return next;
    }

    private static void slide(float[] heights, float[] next, int from, int count, int toNeighbour, float limit) {
        for (int i = from; i < from + count; i++) {
            float drop = heights[i] - heights[i + toNeighbour];
            if (Math.abs(drop) > limit) {
                float moved = (drop - Math.copySign(limit, drop)) / 8;
                next[i] -= moved;
                next[i + toNeighbour] += moved;
            }
        }
    }
}
