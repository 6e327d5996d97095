package org.diorama.assets.light;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/**
 * Signed distances to a mesh in metres, negative inside, on a grid whose outermost nodes lie on its bounds.
 *
 * @param distances x runs fastest; shared and never written
 * @param skin the value below which the field counts as solid. It is above 0 where the grid would lose thin parts.
 * @param slack how far that solid may stand out from the mesh
 */
public record DistanceField(
        Bounds bounds, int width, int height, int depth, float[] distances, double skin, double slack) {
    public static final int MOST_NODES_A_SIDE = 48;

    /** Returns the interpolated distance at a point. A point outside the bounds reads the nearest one within them. */
    public double at(double x, double y, double z) {
        double u = place(x, bounds.minX(), bounds.maxX(), width);
        double v = place(y, bounds.minY(), bounds.maxY(), height);
        double w = place(z, bounds.minZ(), bounds.maxZ(), depth);
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int i = (int) u + (corner & 1);
            int j = (int) v + (corner >> 1 & 1);
            int k = (int) w + (corner >> 2);
            double weight = (1 - Math.abs(i - u)) * (1 - Math.abs(j - v)) * (1 - Math.abs(k - w));
            sum += weight * distances[(k * height + j) * width + i];
        }
        return sum;
    }

    private static double place(double value, double min, double max, int nodes) {
        return Numbers.clamp((value - min) / (max - min), 0, 1 - 1e-12) * (nodes - 1);
    }
}
