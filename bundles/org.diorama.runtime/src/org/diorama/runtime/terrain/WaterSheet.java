package org.diorama.runtime.terrain;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.spline.PlanIndex;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The surface of a lake or a river, as triangles in the terrain's metres. The ground rises through it at the shores.
 */
public final class WaterSheet {
    /**
     * The numbers in a corner: x, y and z; the metres to the right of a river's middle and the seconds that its water
     * has run; how much of the sheet shows over other water, from 0 to 1; and its fall for each metre.
     */
    public static final int STRIDE = 7;

    private static final int INDEX_SIDE = 64;

    /**
     * All about a sheet but its shape.
     *
     * @param id that of the layer that made it
     * @param colour with clarity, as for {@link Water}
     * @param flows true for a river
     */
    public record Look(String id, String name, Rgb colour, double clarity, boolean flows) {}

    private final Look look;
    private final float[] corners;
    private final Bounds bounds;
    private volatile @Nullable PlanIndex index;

    /** Takes over the array, which holds three corners for each triangle, anticlockwise from above. */
    public WaterSheet(Look look, float[] corners) {
        this.look = look;
        this.corners = corners;
        bounds = Bounds.of(positions());
    }

    public Look look() {
        return look;
    }

    /** Returns the sheet's own array, which must not be written. */
    public float[] corners() {
        return corners;
    }

    /** Returns a new array with x, y and z of each corner. */
    public float[] positions() {
        float[] positions = new float[corners.length / STRIDE * 3];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = corners[i / 3 * STRIDE + i % 3];
        }
        return positions;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Returns the height of the surface at a place, or negative infinity beside it. */
    public double levelAt(double x, double z) {
        double level = Double.NEGATIVE_INFINITY;
        for (int triangle : index().near(x, z)) {
            int a = 3 * STRIDE * triangle;
            int b = a + STRIDE;
            int c = b + STRIDE;
            double shareA = turn(b, c, x, z);
            double shareB = turn(c, a, x, z);
            double shareC = turn(a, b, x, z);
            double all = shareA + shareB + shareC;
            if (shareA * all >= 0 && shareB * all >= 0 && shareC * all >= 0 && all != 0) {
                double first = corners[a + 1];
                level = Math.max(
                        level, first + (shareB * (corners[b + 1] - first) + shareC * (corners[c + 1] - first)) / all);
            }
        }
        return level;
    }

    /** Returns twice the signed area between two corners and a place. */
    private double turn(int from, int to, double x, double z) {
        return (corners[from] - x) * (corners[to + 2] - z) - (corners[from + 2] - z) * (corners[to] - x);
    }

    private PlanIndex index() {
        PlanIndex known = index;
        if (known == null) {
            float[] all = positions();
            known = new PlanIndex(
                    IntStream.range(0, all.length / 9)
                            .mapToObj(i -> Bounds.of(Arrays.copyOfRange(all, 9 * i, 9 * i + 9)))
                            .toList(),
                    INDEX_SIDE);
            index = known;
        }
        return known;
    }

    WaterSheet moved(GroundMove move) {
        float[] moved = corners.clone();
        for (int at = 0; at < moved.length; at += STRIDE) {
            moved[at] = (float) move.x(corners[at]);
            moved[at + 1] = (float) (corners[at + 1] * move.up());
            moved[at + 2] = (float) move.z(corners[at + 2]);
        }
        return new WaterSheet(look, moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WaterSheet sheet && look.equals(sheet.look) && Arrays.equals(corners, sheet.corners);
    }

    @Override
    public int hashCode() {
        return Objects.hash(look, bounds);
    }
}
