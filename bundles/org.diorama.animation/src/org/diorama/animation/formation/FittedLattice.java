package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.solid.Space;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.joml.Vector3d;

/**
 * The points of a nearly square lattice that lie in a region, with its spacing fitted to a count. Whole rows and layers
 * fill the region's box, so its edges are straight, and the columns are then moved until the count is met.
 */
final class FittedLattice {
    /** The columns' spacing is tried in so many steps either way, and so changes by up to 6%. */
    private static final int STEPS = 120;

    private static final double STEP = 0.0005;

    /** How far the columns may lie off the middle, in spacings. The first two keep a symmetric shape so. */
    private static final double[] SHIFTS = {0.5, 0, 0.25, 0.75};

    private final Bounds box;
    private final int rows;
    private final int layers;
    private final int count;

    /** The stretches of each line, row by row. */
    private final double[][] lines;

    /** The length of all stretches for each point, which is about the spacing of the columns. */
    private final double share;

    private FittedLattice(Space region, int rows, int layers, int count) {
        box = region.bounds();
        this.rows = rows;
        this.layers = layers;
        this.count = count;
        lines = new double[rows * layers][];
        Arrays.setAll(lines, line -> region.stretches(y(line), z(line)));
        share = Arrays.stream(lines).mapToDouble(Space::length).reduce(0, Double::sum) / count;
    }

    /** It throws a {@link FormationException} if no line meets the region. */
    static FittedLattice of(Space region, int count) {
        Vector3d size = region.bounds().size();
        FittedLattice best =
                size.y > 0 ? new FittedLattice(region, size.z > 0 ? 61 : 1021, size.z > 0 ? 61 : 1, count) : null;
        if (best == null || !(best.share > 0)) {
            throw new FormationException("has nothing to fill");
        }
        double flat = Math.sqrt(best.share * size.y / best.lines.length);
        double spacing = size.z > flat ? StrictMath.cbrt(flat * flat * size.z) : flat;
        int rows = (int) Numbers.clamp(size.y / spacing, 1, count);
        int layers = (int) Numbers.clamp(size.z / spacing, 1, count);
        for (int more = 0; more < (size.z > 0 ? 4 : 2); more++) {
            FittedLattice other = new FittedLattice(region, rows + more % 2, layers + more / 2, count);
            best = other.share > 0 && other.stretch() < best.stretch() ? other : best;
        }
        return best;
    }

    /** Returns about how far neighbours are apart along each axis. A lone row or layer has room on its sides. */
    Vector3d spacing() {
        Vector3d size = box.size();
        return new Vector3d(
                share,
                Math.max(size.y / rows, rows == 1 ? share : 0),
                Math.max(size.z / layers, layers == 1 ? share : 0));
    }

    /** Returns as many points as the count, from the bottom up. If the lattice has more, its top row lacks them. */
    List<Vector3d> points() {
        double spacing = 0;
        double shift = 0;
        long least = Long.MAX_VALUE;
        for (int step = 0; least > count && (step <= 2 * STEPS || least == Long.MAX_VALUE); step++) {
            double tried = step > 2 * STEPS
                    ? share * STEPS / (step - STEPS)
                    : share * (1 + STEP * (step % 2 == 0 ? step : -1 - step) / 2);
            for (double other : SHIFTS) {
                long found = count(tried, other);
                if (found >= count && found < least) {
                    least = found;
                    spacing = tried;
                    shift = other;
                }
            }
        }
        List<Vector3d> points = new ArrayList<>(count);
        for (int line = 0; line < lines.length; line++) {
            for (int i = 0; i < lines[line].length; i += 2) {
                long end = column(lines[line][i + 1], spacing, shift);
                for (long column = column(lines[line][i], spacing, shift);
                        column < end && points.size() < count;
                        column++) {
                    points.add(new Vector3d(box.centre().x + (column + shift) * spacing, y(line), z(line)));
                }
            }
        }
        return points;
    }

    /** Returns the longest side of a cell over the shortest. */
    private double stretch() {
        Vector3d spacing = spacing();
        return spacing.get(spacing.maxComponent()) / spacing.get(spacing.minComponent());
    }

    private long count(double spacing, double shift) {
        long sum = 0;
        for (double[] line : lines) {
            for (int i = 0; i < line.length; i += 2) {
                sum += column(line[i + 1], spacing, shift) - column(line[i], spacing, shift);
            }
        }
        return sum;
    }

    /** Returns the first column at or after an X. */
    private long column(double x, double spacing, double shift) {
        return (long) Math.ceil((x - (box.minX() + box.maxX()) / 2) / spacing - shift);
    }

    private double y(int line) {
        int row = line / layers;
        return box.minY() + (row + 0.5) / rows * (box.maxY() - box.minY());
    }

    private double z(int line) {
        return box.minZ() + (line % layers + 0.5) / layers * (box.maxZ() - box.minZ());
    }
}
