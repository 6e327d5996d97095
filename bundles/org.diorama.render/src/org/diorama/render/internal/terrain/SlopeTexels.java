package org.diorama.render.internal.terrain;

import java.nio.FloatBuffer;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;

/** Derives a page's slopes along x and z from the heights. */
final class SlopeTexels {
    /** Slopes are limited to this, which keeps them within a half float. */
    private static final float STEEPEST = 1e4f;

    private SlopeTexels() {}

    static void put(HeightField field, Page page, Region texels, FloatBuffer out) {
        int step = 1 << page.level();
        int count = texels.width();
        int left = page.sampleX(texels.x0());
        float perX =
                (float) (field.scale().stretch() / (2 * step * field.scale().spacingX()));
        float perZ =
                (float) (field.scale().stretch() / (2 * step * field.scale().spacingZ()));
        float[][] rows = new float[3][count + 2];
        float[] slopes = new float[2 * count];
        for (int row = -2; row < texels.depth(); row++) {
            int y = page.sampleY(texels.y0() + row);
            float[] below = rows[(row + 2) % 3];
            field.readRow(left - step, y + step, step, count + 2, below);
            if (row < 0) {
                continue;
            }
            putDifferences(rows[row % 3], rows[(row + 1) % 3], below, perX, perZ, slopes);
            boolean isEdgeRow = y < step || y + step >= field.depth();
            int first = 0;
            for (; first < count && (isEdgeRow || left + first * step < step); first++) {
                putEdgeSlopes(field, left + first * step, y, step, slopes, 2 * first);
            }
            for (int last = count - 1; last >= first && left + last * step + step >= field.width(); last--) {
                putEdgeSlopes(field, left + last * step, y, step, slopes, 2 * last);
            }
            out.put(slopes);
        }
    }

    /**
     * Computes a row of central differences. The rows of heights have one more at each end than there are pairs of
     * slopes.
     */
    private static void putDifferences(
            float[] above, float[] middle, float[] below, float perX, float perZ, float[] slopes) {
        for (int i = 0; i < middle.length - 2; i++) {
            slopes[2 * i] = limited((middle[i + 2] - middle[i]) * perX);
            slopes[2 * i + 1] = limited((below[i + 1] - above[i + 1]) * perZ);
        }
    }

    private static float limited(float slope) {
        return Math.abs(slope) <= STEEPEST ? slope : Math.copySign(STEEPEST, slope);
    }

    /** Computes the slopes at one sample. Central differences become one-sided at the terrain's edge. */
    private static void putEdgeSlopes(HeightField field, int x, int y, int step, float[] slopes, int at) {
        slopes[at] = limited((float) (field.riseX(x, y, step) * field.scale().stretch()));
        slopes[at + 1] =
                limited((float) (field.riseZ(x, y, step) * field.scale().stretch()));
    }
}
