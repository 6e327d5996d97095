package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SavedText;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;

/** Reads a grid that is written as one point a row, in any order. A point that is left out is a void. */
public final class XyzGrid {
    private static final int MOST_COORDINATES = 1 << 18;
    /** The share of a step by which rounding may have moved a coordinate. */
    private static final double ROUNDING = 0.1;
    /** Scattered points with rounded coordinates lie on a very fine grid, of which they fill less than this. */
    private static final double LEAST_FILLED = 0.02;

    private static final int LONGEST_FIRST_LINE = 200;
    private static final int ROWS_BETWEEN_REPORTS = 4096;

    /** The evenly spaced coordinates along one axis. */
    private record Axis(double first, double step, long count) {
        /** Returns the axis on which all the coordinates lie, if there is one. */
        static Optional<Axis> through(Set<Double> coordinates) {
            double[] sorted = coordinates.stream()
                    .mapToDouble(Double::doubleValue)
                    .sorted()
                    .toArray();
            double span = sorted[sorted.length - 1] - sorted[0];
            // Gaps far below the mean come from one coordinate that was rounded in two ways.
            double[] gaps = IntStream.range(1, sorted.length)
                    .mapToDouble(i -> sorted[i] - sorted[i - 1])
                    .filter(gap -> gap > 1e-6 * span / sorted.length)
                    .toArray();
            double least = DoubleStream.of(gaps).min().orElse(1);
            double single = DoubleStream.of(gaps)
                    .filter(gap -> gap < 1.5 * least)
                    .average()
                    .orElse(1);
            long steps = DoubleStream.of(gaps)
                    .mapToLong(gap -> Math.round(gap / single))
                    .sum();
            Axis axis = new Axis(sorted[0], steps == 0 ? 1 : span / steps, steps + 1);
            return Optional.of(axis)
                    .filter(even -> DoubleStream.of(sorted)
                            .allMatch(value ->
                                    Math.abs((value - even.first) / even.step - even.index(value)) <= ROUNDING));
        }

        int index(double coordinate) {
            return (int) Math.round((coordinate - first) / step);
        }
    }

    private XyzGrid() {}

    /** Returns whether the first line of a file holds three values, as that of a grid never does. */
    public static boolean startsAsOne(Path file) throws IOException {
        try (WordReader text = new WordReader(file)) {
            return SavedText.strip(text.line(LONGEST_FIRST_LINE))
                    .matches("(?i)([-+\\d.e]++|[xyz])([\\h,;]++([-+\\d.e]++|[xyz])){2}");
        }
    }

    /** Reads the file twice: once to find the grid, and once to fill it. */
    public static DecodedGrid read(Path file, @Nullable Region wanted, Progress progress) throws IOException {
        Set<Double> eastings = new HashSet<>();
        Set<Double> northings = new HashSet<>();
        long points = 0;
        try (PointRows rows = new PointRows(file)) {
            while (rows.advance()) {
                eastings.add(rows.x);
                northings.add(rows.y);
                if (points++ % ROWS_BETWEEN_REPORTS == 0) {
                    progress.step(rows.share() / 2);
                } else if (eastings.size() + northings.size() > MOST_COORDINATES) {
                    throw scattered(file);
                }
            }
        }
        Axis columns = Axis.through(eastings).orElseThrow(() -> scattered(file));
        Axis rows = Axis.through(northings).orElseThrow(() -> scattered(file));
        if (points < LEAST_FILLED * columns.count * rows.count) {
            throw scattered(file);
        }
        DecodedGrid decoded = new DecodedGrid(file, Windows.checkedRaster(file, columns.count, rows.count), wanted);
        decoded.measured = true;
        decoded.transform = new Matrix3x2d(columns.step, 0, 0, -rows.step, columns.first, rows.first)
                .translate(-0.5, 0.5 - rows.count);
        if (!decoded.window.isEmpty()) {
            fill(file, columns, rows, decoded, progress.part(0.5, 1));
        }
        return decoded;
    }

    private static void fill(Path file, Axis columns, Axis rows, DecodedGrid decoded, Progress progress)
            throws IOException {
        float[] samples = decoded.grid.samples();
        Arrays.fill(samples, Float.NaN);
        try (PointRows point = new PointRows(file)) {
            for (long done = 0; point.advance(); done++) {
                if (done % ROWS_BETWEEN_REPORTS == 0) {
                    progress.step(point.share());
                }
                int x = columns.index(point.x);
                int y = decoded.whole.depth() - 1 - rows.index(point.y);
                if (decoded.window.contains(x, y) && !Double.isNaN(point.z)) {
                    float earlier = samples[decoded.window.offset(x, y)];
                    if (!Float.isNaN(earlier) && earlier != (float) point.z) {
                        throw point.unexpected("the height " + earlier + " that an earlier row gives this point");
                    }
                    decoded.set(x, y, (float) point.z);
                }
            }
        }
    }

    private static InputException scattered(Path file) {
        return new InputException(
                file,
                "its first two columns are not the x and y of an even grid. Scattered points become one with"
                        + " GDAL's gdal_grid, or in QGIS under Raster > Analysis > Grid");
    }
}
