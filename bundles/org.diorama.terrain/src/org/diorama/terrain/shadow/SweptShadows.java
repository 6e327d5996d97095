package org.diorama.terrain.shadow;

import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Parallel;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A terrain's shadows for one direction of the sun, found in a single pass that is quick enough for every frame. It
 * walks parallel lines away from the sun and keeps the convex hull of the ground behind, whose tangent is the horizon
 * (Timonen and Westerholm, "Scalable Height Field Self-Shadowing", 2010).
 */
public final class SweptShadows {
    /** The values are those of an occlusion map, and hold for this one angle of it. */
    public static final int ANGLE = 128;

    /** The soft edge of a shadow is narrower than this on each side, in angles of an occlusion map. */
    private static final int WIDEST_MARGIN = 6;

    private static final int LINES_PER_PIECE = 64;

    private final HeightField heights;
    private final Vector3dc toSun;
    private final int stride;
    private final int width;
    private final int depth;
    private final int[] values;

    /**
     * Sweeps the whole field, on all cores.
     *
     * @param toSun along the terrain's own axes
     * @param stride 1 for a value at every sample, 2 for one at every second, and so on
     */
    public SweptShadows(HeightField heights, Vector3dc toSun, int stride) {
        this.heights = heights;
        this.toSun = toSun;
        this.stride = stride;
        width = (heights.width() - 2) / stride + 2;
        depth = (heights.depth() - 2) / stride + 2;
        values = new int[width * depth];
        int pieces = (width + depth) / LINES_PER_PIECE + 1;
        Parallel.map(pieces, piece -> new Lines().sweep(piece * LINES_PER_PIECE));
    }

    /** Returns whether these are the shadows of that ground and sun, at least as fine as the stride. */
    public boolean serves(HeightField otherHeights, Vector3dc otherToSun, int otherStride) {
        return heights == otherHeights && toSun.equals(otherToSun, 0) && stride <= otherStride;
    }

    public int stride() {
        return stride;
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    /** Returns the sweep's own array, row by row, which must not be written. */
    public int[] values() {
        return values;
    }

    /**
     * A bundle of sweep lines. Each goes one value a step along the axis that is nearer to the sun's heading, and
     * drifts across.
     */
    private final class Lines {
        private final Vector3dc sun = toSun.normalize(new Vector3d());
        private final double east = sun.x() / heights.scale().spacingX();
        private final double south = sun.z() / heights.scale().spacingZ();
        private final boolean alongX = Math.abs(east) > Math.abs(south);
        private final double ahead = alongX ? east : south;
        private final double drift = ahead == 0 ? 0 : -(alongX ? south : east) / Math.abs(ahead);
        private final int steps = alongX ? width : depth;
        private final int across = alongX ? depth : width;
        private final double level = Math.hypot(sun.x(), sun.z());
        /** Converts a rise in stored height per step to a slope in metres per metre. */
        private final double toSlope = heights.scale().stretch()
                / stride
                / Math.hypot(
                        heights.scale().spacingX() * (alongX ? 1 : drift),
                        heights.scale().spacingZ() * (alongX ? drift : 1));

        private final int[] hullSteps = new int[steps];
        private final double[] hullHeights = new double[steps];
        private final double[] lastMargins = new double[steps];
        private int hullSize;

        /** Fills in the values between each of some lines and the one before it. */
        Lines sweep(int firstLine) {
            int offset = (int) Math.ceil(Math.max(0, drift * (steps - 1)));
            for (int line = firstLine - 1; line < firstLine + LINES_PER_PIECE; line++) {
                hullSize = 0;
                for (int step = 0; step < steps; step++) {
                    double drifted = step * drift;
                    int side = line - offset + (int) Math.floor(drifted);
                    if (side >= -1 && side < across) {
                        visit(step, side, drifted - Math.floor(drifted), line >= firstLine);
                    }
                }
            }
            return this;
        }

        private void visit(int step, int side, double share, boolean writes) {
            int along = ahead > 0 ? steps - 1 - step : step;
            double ground = groundAt(along, side);
            double margin = marginAt(step, ground + share * (groundAt(along, side + 1) - ground));
            if (writes && side >= 0) {
                int sunrise = ANGLE - (int) Math.rint(margin + share * (lastMargins[step] - margin));
                values[alongX ? side * width + along : along * width + side] = 0xFFFFFF00 | sunrise;
            }
            lastMargins[step] = margin;
        }

        private double groundAt(int along, int side) {
            return heights.get(stride * (alongX ? along : side), stride * (alongX ? side : along));
        }

        /** Adds a point to the hull, and returns how far the sun stands above its horizon. */
        private double marginAt(int step, double height) {
            while (hullSize > 1 && riseTo(hullSize - 2, step, height) >= riseTo(hullSize - 1, step, height)) {
                hullSize--;
            }
            double margin = WIDEST_MARGIN;
            if (hullSize > 0) {
                double slope = toSlope * riseTo(hullSize - 1, step, height);
                // The sine of the difference between the two elevations is as good as the angle, where that is small.
                margin = (sun.y() - slope * level) / Math.sqrt(1 + slope * slope) * SunStep.ANGLES / Math.PI;
            }
            hullSteps[hullSize] = step;
            hullHeights[hullSize++] = height;
            return Numbers.clamp(margin, -WIDEST_MARGIN, WIDEST_MARGIN);
        }

        private double riseTo(int corner, int step, double height) {
            return (hullHeights[corner] - height) / (step - hullSteps[corner]);
        }
    }
}
