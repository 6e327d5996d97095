package org.diorama.terrain.io.elevation;

import java.util.BitSet;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.Spacing;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Finds the holes in elevation data and closes them with a smooth surface. */
final class Voids {
    /** SRTM marks voids with -32768 and DTED with -32767, and converted files often keep the marks undeclared. */
    private static final float HIGHEST_MARKER = -32767;

    private static final float LOWEST_MARKER = -32768;
    /** These values mark voids too, where they lie far from all other samples. Those further out come first. */
    private static final float[] LIKELY_MARKERS = {
        Integer.MIN_VALUE,
        -9_999_999,
        -999_999,
        -99_999,
        -10_000,
        -9_999.9f,
        -9_999,
        -8_888,
        -999.9f,
        -999,
        Grid.LARGEST_HEIGHT,
        Integer.MAX_VALUE,
        999_999,
        99_999,
        65_535,
        32_767,
        9_999
    };

    private static final int LEAST_GAP = 500;
    private static final int RELAXATIONS = 24;

    private Voids() {}

    /** Turns the samples that are hidden, or have the declared value, into NaN. */
    static void markDeclared(DecodedGrid decoded) {
        float[] samples = decoded.grid.samples();
        decoded.mask.hidden().forEach(i -> samples[i] = Float.NaN);
        // Some programs leave an alpha that they do not use at 0.
        if (decoded.alpha.showsAny() || decoded.grid.extremes().span() == 0) {
            decoded.alpha.hidden().forEach(i -> samples[i] = Float.NaN);
        }
        decoded.voidValue.ifPresent(value -> mark(samples, (float) value * (decoded.coloured ? ColourCodes.GREY : 1)));
    }

    /** Turns the markers that a file does not declare into NaN, and counts all voids. */
    static int markUndeclared(DecodedGrid decoded) {
        float[] samples = decoded.grid.samples();
        int count = 0;
        for (int i = 0; i < samples.length; i++) {
            float sample = samples[i];
            if (sample == LOWEST_MARKER || sample == HIGHEST_MARKER || !(Math.abs(sample) <= Grid.LARGEST_HEIGHT)) {
                samples[i] = Float.NaN;
                count++;
            }
        }
        boolean shades = decoded.fullScale > 0 && decoded.transform == null;
        if (shades || decoded.voidValue.isPresent() && isSynthetic(decoded)) {
            return count;
        }
        HeightRange extremes = decoded.grid.extremes();
        for (float marker : LIKELY_MARKERS) {
            if (marker == (marker < 0 ? extremes.min() : extremes.max()) && standsApart(samples, marker)) {
                count += mark(samples, marker);
                extremes = decoded.grid.extremes();
                decoded.notes.add("Samples of " + Numbers.rounded(marker, 1)
                        + " lie far from all others, and were taken for voids.");
            }
        }
        return count;
    }

    /**
     * Returns whether the grid starts at the origin, as those that Diorama writes do. Such a grid has only the voids
     * that it declares, while a mosaic of surveys may hold several markers.
     */
    private static boolean isSynthetic(DecodedGrid decoded) {
        Matrix3x2d transform = decoded.transform;
        return transform != null
                && transform
                                .transformPosition(new Vector2d(0, decoded.whole.depth()))
                                .length()
                        < Spacing.SMALLEST;
    }

    /**
     * Returns whether a wide gap separates the marker from all other samples. A high marker may also be the top of
     * heights that were stretched, so it needs a wider gap.
     */
    private static boolean standsApart(float[] samples, float marker) {
        float lowest = Float.POSITIVE_INFINITY;
        float highest = Float.NEGATIVE_INFINITY;
        for (float sample : samples) {
            lowest = sample != marker && sample < lowest ? sample : lowest;
            highest = sample != marker && sample > highest ? sample : highest;
        }
        return marker < 0 ? lowest - marker > LEAST_GAP : marker - highest > Math.max(LEAST_GAP, highest - lowest);
    }

    private static int mark(float[] samples, float marker) {
        int count = 0;
        for (int i = 0; i < samples.length; i++) {
            if (samples[i] == marker) {
                samples[i] = Float.NaN;
                count++;
            }
        }
        return count;
    }

    /** Returns which samples are voids. */
    static VoidMap map(Grid grid) {
        return VoidMap.of(new Tiling(grid.width(), grid.depth()), (x, y) -> Float.isNaN(grid.get(x, y)) ? 1 : 0);
    }

    /**
     * Stretches a membrane over each void: a grid of half the size gives the first guess, and averaging neighbours
     * refines it. No new height lies outside the known ones. At least one sample must be known.
     */
    static void fill(Grid grid, Progress progress) {
        float[] samples = grid.samples();
        BitSet voids = new BitSet();
        for (int i = 0; i < samples.length; i++) {
            if (Float.isNaN(samples[i])) {
                voids.set(i);
            }
        }
        if (voids.isEmpty()) {
            return;
        }
        Grid coarse = halved(grid);
        fill(coarse, progress.part(0, 0.25));
        int width = grid.width();
        voids.stream()
                .forEach(i -> samples[i] = (float) coarse.interpolate(i % width / 2.0 - 0.25, i / width / 2.0 - 0.25));
        for (int round = 0; round < RELAXATIONS; round++) {
            progress.step(0.25 + 0.75 * round / RELAXATIONS);
            voids.stream().forEach(i -> samples[i] = neighbourMean(grid, i % width, i / width));
        }
    }

    private static float neighbourMean(Grid grid, int x, int y) {
        double sum = (double) grid.get(Math.max(x - 1, 0), y)
                + grid.get(Math.min(x + 1, grid.width() - 1), y)
                + grid.get(x, Math.max(y - 1, 0))
                + grid.get(x, Math.min(y + 1, grid.depth() - 1));
        return (float) (sum / 4);
    }

    private static Grid halved(Grid grid) {
        Grid coarse = Grid.of(new GridSize((grid.width() + 1) / 2, (grid.depth() + 1) / 2));
        for (int i = 0; i < coarse.samples().length; i++) {
            double sum = 0;
            int known = 0;
            for (int corner = 0; corner < 4; corner++) {
                float sample = grid.get(
                        Math.min(i % coarse.width() * 2 + corner % 2, grid.width() - 1),
                        Math.min(i / coarse.width() * 2 + corner / 2, grid.depth() - 1));
                if (!Float.isNaN(sample)) {
                    sum += sample;
                    known++;
                }
            }
            coarse.samples()[i] = (float) (sum / known);
        }
        return coarse;
    }
}
