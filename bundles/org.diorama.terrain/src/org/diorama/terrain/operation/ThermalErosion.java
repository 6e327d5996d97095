package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Crumbles the sculpted heights wherever they are steeper than an angle of rest. */
public record ThermalErosion(String id, String label, String description) implements Operation {
    public static final Parameter<Double> ANGLE =
            Parameter.number("angle", "Angle of rest", 33, 0, 85).in("\u00b0").describedAs("Steeper ground slides.");
    public static final Parameter<Integer> PASSES = Parameter.whole("passes", "Passes", 30, 1, 500);

    /** So many passes run between two exchanges of the tiles' borders. */
    private static final int PASSES_AT_ONCE = 8;

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(ANGLE, PASSES);
    }

    @Override
    public Values forPreview(Values values, PreviewScale scale) {
        return values.with(PASSES, (int) Math.ceil(values.get(PASSES) * scale.factor() * scale.factor()));
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        return before.sculpt(ground -> erode(ground, values.get(ANGLE), values.get(PASSES), progress));
    }

    /**
     * Lets ground that is steeper than the angle slide onto its neighbours (Musgrave, Kolb and Mace, 1989). No soil is
     * lost.
     */
    public static HeightField erode(HeightField field, double degrees, int passes, Progress progress) {
        HeightField result = field;
        for (int done = 0; done < passes; done += PASSES_AT_ONCE) {
            int count = Math.min(PASSES_AT_ONCE, passes - done);
            HeightField before = result;
            result = before.withTiles(Parallel.byIndex(
                    field.tiling().indices(),
                    progress.part((double) done / passes, (double) (done + count) / passes),
                    index -> crumbledTile(before, index, degrees, count)));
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
