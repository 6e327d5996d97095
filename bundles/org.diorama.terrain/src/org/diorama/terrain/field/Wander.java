package org.diorama.terrain.field;

import org.diorama.runtime.terrain.Region;

/** The noise by which the borders of fields wander, from about -1 to 1. It is a table, mirrored over the samples. */
final class Wander {
    private static final int SIDE = 512;
    private static final int PERIOD = 2 * SIDE;
    private static final float[][] ROWS = rows();

    private Wander() {}

    /** Returns the noise at a region's samples, row by row. The region lies within one tile. */
    static float[] over(Region region) {
        float[] values = new float[region.area()];
        for (int y = region.y0(); y < region.y1(); y++) {
            System.arraycopy(
                    ROWS[mirrored(y)], region.x0() % PERIOD, values, region.offset(region.x0(), y), region.width());
        }
        return values;
    }

    private static int mirrored(int index) {
        return Math.min(index % PERIOD, PERIOD - 1 - index % PERIOD);
    }

    private static float[][] rows() {
        GradientNoise noise = new GradientNoise(77);
        float[][] rows = new float[SIDE][PERIOD];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < PERIOD; x++) {
                rows[y][x] = x < SIDE ? (float) noise.fractal(x / 20.0, y / 20.0, 3, 0.6) : rows[y][mirrored(x)];
            }
        }
        return rows;
    }
}
