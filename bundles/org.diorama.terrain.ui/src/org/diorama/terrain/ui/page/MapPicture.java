package org.diorama.terrain.ui.page;

import org.diorama.base.Bounds;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/**
 * Everything that decides how a map looks. Drawing it costs the same for any size of terrain.
 *
 * @param background around the terrain and in its holes, as 0xRRGGBB
 */
record MapPicture(Terrain terrain, MapWindow window, MapStyle style, int background) {
    /** Draws the map. That takes some time, so it is not for the UI thread. */
    ImageData draw() {
        int width = window.width();
        ImageData image = new ImageData(width, window.height(), 24, new PaletteData(0xff0000, 0xff00, 0xff));
        Bounds ground = terrain.bounds();
        GridScale scale = terrain.heights().scale();
        // Slopes span a whole sample, so that they stay smooth when zoomed in.
        int reachX = (int) Math.max(1, Math.min(64, scale.spacingX() / window.scale() / 2));
        int reachZ = (int) Math.max(1, Math.min(64, scale.spacingZ() / window.scale() / 2));
        var heights = Parallel.map(window.height() + 2 * reachZ, row -> heights(row - reachZ, reachX));
        Parallel.map(window.height(), row -> {
            int[] pixels = new int[width];
            float[] here = heights.get(row + reachZ);
            float[] north = heights.get(row);
            float[] south = heights.get(row + 2 * reachZ);
            MapPoint point = new MapPoint();
            point.row = row;
            point.z = window.groundZ(row + 0.5);
            point.metresPerPixel = window.scale();
            for (int column = 0; column < width; column++) {
                point.column = column;
                point.x = window.groundX(column + 0.5);
                point.height = here[column + reachX];
                point.slopeX = (here[column + 2 * reachX] - here[column]) / (2 * reachX * window.scale());
                point.slopeZ = (south[column + reachX] - north[column + reachX]) / (2 * reachZ * window.scale());
                boolean inside = point.x >= 0 && point.z >= 0 && point.x <= ground.maxX() && point.z <= ground.maxZ();
                pixels[column] = inside && !terrain.holes().isHoleAt(point.x, point.z, scale)
                        ? style.colour(terrain, point)
                        : background;
            }
            image.setPixels(0, row, width, pixels, 0);
            return row;
        });
        return image;
    }

    private float[] heights(int row, int margin) {
        GridScale scale = terrain.heights().scale();
        float[] heights = new float[window.width() + 2 * margin];
        double y = window.groundZ(row + 0.5) / scale.spacingZ();
        for (int i = 0; i < heights.length; i++) {
            double x = window.groundX(i - margin + 0.5) / scale.spacingX();
            heights[i] = (float) (terrain.heights().bilinear(x, y) * scale.stretch());
        }
        return heights;
    }
}
