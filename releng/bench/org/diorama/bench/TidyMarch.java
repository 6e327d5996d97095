package org.diorama.bench;

import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;

/** OmegaEngine's method, done well: every ray is marched over a padded array, and stops above the highest point. */
final class TidyMarch {
    private static final int ANGLES = 255;

    private final int width;
    private final int depth;
    private final float highest;
    private final float[] ground;
    private final float[] steps = new float[3 * ANGLES];
    private final int[] flips = new int[ANGLES + 4];

    TidyMarch(HeightField heights, double inclinationDegrees) {
        width = heights.width();
        depth = heights.depth();
        highest = heights.max();
        ground = heights.read(new Region(0, 0, width + 1, depth + 1));
        double inclination = Math.toRadians(inclinationDegrees);
        GridScale scale = heights.scale();
        for (int i = 0; i < ANGLES; i++) {
            double east = Math.sin(inclination) * Math.cos(Math.PI * i / ANGLES) / scale.spacingX();
            double south = Math.cos(inclination) / scale.spacingZ();
            double length = Math.hypot(east, south);
            steps[3 * i] = (float) (east / length);
            steps[3 * i + 1] = (float) (south / length);
            steps[3 * i + 2] =
                    (float) (Math.sin(inclination) * Math.sin(Math.PI * i / ANGLES) / scale.stretch() / length);
        }
    }

    int at(int x, int y) {
        int count = 0;
        for (int i = 0; i < ANGLES; i++) {
            if (isLit(x, y, steps[3 * i], steps[3 * i + 1], steps[3 * i + 2]) == (count % 2 == 0)) {
                flips[count++] = i;
            }
        }
        do {
            flips[count++] = ANGLES;
        } while (count < 4 || count % 2 == 1);
        for (; count > 4; count -= 2) {
            int best = count - 2;
            for (int i = best; i >= 0; i--) {
                best = flips[i + 1] - flips[i] <= flips[best + 1] - flips[best] ? i : best;
            }
            System.arraycopy(flips, best + 2, flips, best, count - best - 2);
        }
        return flips[3] << 24 | flips[2] << 16 | flips[1] << 8 | flips[0];
    }

    private boolean isLit(int startX, int startY, float east, float south, float up) {
        int stride = width + 1;
        float x = startX + east;
        float y = startY + south;
        float height = ground[startY * stride + startX] + up;
        for (; height < highest && x >= 0 && y >= 0 && x < width && y < depth; x += east, y += south, height += up) {
            int column = (int) x;
            int row = (int) y;
            int at = row * stride + column;
            float across = x - column;
            float upper = ground[at] + across * (ground[at + 1] - ground[at]);
            float lower = ground[at + stride] + across * (ground[at + stride + 1] - ground[at + stride]);
            if (upper + (y - row) * (lower - upper) > height) {
                return false;
            }
        }
        return true;
    }
}
