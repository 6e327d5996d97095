package org.diorama.assets.texture;

import org.diorama.base.SeededRandom;

/** Repeating cellular noise (Worley, 1996). {@link #find} sets the fields, whose lengths are in cells. */
final class CellularNoise {
    int id;
    /** The offset from the cell's own point. */
    double dx;

    double dy;
    /** Roughly the distance to the cell's border, with the corners rounded off. */
    double border;

    private final int across;
    private final int down;
    private final float[] points;
    private final double[] distances = new double[9];

    /** Makes so many cells across and down. A jitter of 0 gives a square grid, and 1 the most irregular one. */
    CellularNoise(int seed, int across, int down, double jitter) {
        this.across = across;
        this.down = down;
        points = new float[2 * across * down];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) (0.5 + jitter * (SeededRandom.unit(seed, i) - 0.5));
        }
    }

    /** Finds the cell that holds a point, which is given in pixels. */
    void find(double x, double y) {
        double u = x * across / TextureCanvas.SIZE + across;
        double v = y * down / TextureCanvas.SIZE + down;
        int nearest = 0;
        for (int i = 0; i < 9; i++) {
            int column = (int) u + i % 3 - 1;
            int row = (int) v + i / 3 - 1;
            int cell = Math.floorMod(row, down) * across + Math.floorMod(column, across);
            double offsetX = u - column - points[2 * cell];
            double offsetY = v - row - points[2 * cell + 1];
            distances[i] = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
            if (distances[i] <= distances[nearest]) {
                nearest = i;
                id = cell;
                dx = offsetX;
                dy = offsetY;
            }
        }
        double closeness = 0;
        for (int i = 0; i < 9; i++) {
            double gap = (distances[i] - distances[nearest]) / 2 + 0.06;
            closeness += i == nearest ? 0 : 1 / (gap * gap * gap * gap);
        }
        border = 1 / Math.sqrt(Math.sqrt(closeness)) - 0.06;
    }
}
