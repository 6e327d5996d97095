package org.diorama.terrain.ui.page;

import org.diorama.runtime.terrain.Template;

/** The ground under one pixel of a map, in metres. One instance moves along a row. */
final class MapPoint {
    /** A scratch array in which a style blends templates. */
    final float[] weights = new float[Template.MAX_COUNT];

    int column;
    int row;
    double x;
    double z;
    double height;
    double slopeX;
    double slopeZ;
    double metresPerPixel;

    /** Returns the brightness of the ground from 0 to 1, lit from the north-west as on printed maps. */
    double hillShade() {
        double facing =
                (0.5 * slopeX + 0.5 * slopeZ + Math.sqrt(0.5)) / Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
        return Math.min(1, 0.25 + 0.85 * Math.max(0, facing));
    }

    /** Returns how much of the pixel a contour covers. Contours that crowd together fade out. */
    double contour(double interval) {
        double risePerPixel = Math.sqrt(slopeX * slopeX + slopeZ * slopeZ) * metresPerPixel;
        if (risePerPixel < 1e-4 * interval) {
            return 0;
        }
        double pixelsAway = Math.abs(height - interval * Math.rint(height / interval)) / risePerPixel;
        return Math.max(0, 1 - pixelsAway) * Math.min(1, interval / risePerPixel / 4);
    }
}
