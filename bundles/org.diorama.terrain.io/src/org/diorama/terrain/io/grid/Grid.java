package org.diorama.terrain.io.grid;

import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.HeightField;

/** Samples in rows, the northern row first. A void is NaN. */
public record Grid(int width, int depth, float[] samples) {
    /**
     * This height leaves room for any 32-bit integer sample. Beyond it lie only the markers that programs use for
     * voids.
     */
    public static final long LARGEST_HEIGHT = 1L << 32;

    /** A sample takes memory twice: in the grid, and in the terrain that is made of it. */
    private static final int BYTES_PER_SAMPLE = 2 * Float.BYTES;

    /** Refuses a size that a file claims, unless a terrain can have it and the heap can hold it. */
    public static GridSize checkedSize(Path file, long width, long depth) throws InputException {
        if (Math.min(width, depth) < HeightField.MIN_SIZE || Math.max(width, depth) > HeightField.MAX_SIZE) {
            throw new InputException(
                    file,
                    "it has " + Numbers.count(width) + " by " + Numbers.count(depth) + " samples, and a terrain has "
                            + HeightField.MIN_SIZE + " to " + Numbers.count(HeightField.MAX_SIZE) + " a side");
        }
        Limits.requireMemory(file, width * depth * BYTES_PER_SAMPLE);
        return new GridSize((int) width, (int) depth);
    }

    public static Grid of(GridSize size) {
        return new Grid(size.width(), size.depth(), new float[(int) size.count()]);
    }

    public GridSize size() {
        return new GridSize(width, depth);
    }

    public float get(int x, int y) {
        return samples[y * width + x];
    }

    /** Returns the bilinear height between samples, clamped at the edges. */
    public double interpolate(double x, double y) {
        int left = Numbers.clamp((int) x, 0, width - 1);
        int top = Numbers.clamp((int) y, 0, depth - 1);
        int right = Math.min(left + 1, width - 1);
        int bottom = Math.min(top + 1, depth - 1);
        double across = Numbers.clamp(x - left, 0, 1);
        double upper = get(left, top) + across * ((double) get(right, top) - get(left, top));
        double lower = get(left, bottom) + across * ((double) get(right, bottom) - get(left, bottom));
        return upper + Numbers.clamp(y - top, 0, 1) * (lower - upper);
    }

    /** Returns the lowest and highest samples that are not voids. The span is negative when there are none. */
    public HeightRange extremes() {
        float min = Float.POSITIVE_INFINITY;
        float max = Float.NEGATIVE_INFINITY;
        for (float sample : samples) {
            min = sample < min ? sample : min;
            max = sample > max ? sample : max;
        }
        return new HeightRange(min, max);
    }

    /** Returns a copy whose rows are this grid's columns. */
    public Grid transposed() {
        Grid copy = of(new GridSize(depth, width));
        for (int i = 0; i < samples.length; i++) {
            copy.samples[i % width * depth + i / width] = samples[i];
        }
        return copy;
    }

    /** Swaps west and east, in place. */
    public void flipColumns() {
        for (int row = 0; row < samples.length; row += width) {
            for (int left = row, right = row + width - 1; left < right; left++, right--) {
                float held = samples[left];
                samples[left] = samples[right];
                samples[right] = held;
            }
        }
    }

    /** Swaps north and south, in place. */
    public void flipRows() {
        float[] held = new float[width];
        for (int top = 0, bottom = depth - 1; top < bottom; top++, bottom--) {
            System.arraycopy(samples, top * width, held, 0, width);
            System.arraycopy(samples, bottom * width, samples, top * width, width);
            System.arraycopy(held, 0, samples, bottom * width, width);
        }
    }
}
