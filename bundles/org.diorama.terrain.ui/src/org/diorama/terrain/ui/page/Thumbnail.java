package org.diorama.terrain.ui.page;

import org.diorama.base.Bounds;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.swt.graphics.ImageData;

/** Small maps of a whole terrain. They take some time, so they are not for the UI thread. */
public final class Thumbnail {
    private Thumbnail() {}

    /** Returns a hill-shaded map whose longer side has the given number of pixels. */
    public static ImageData relief(Terrain terrain, int size) {
        Bounds ground = terrain.bounds();
        double scale = Math.max(ground.maxX(), ground.maxZ()) / size;
        int width = Math.max(1, (int) (ground.maxX() / scale));
        int height = Math.max(1, (int) (ground.maxZ() / scale));
        MapWindow window = new MapWindow(ground.maxX() / 2, ground.maxZ() / 2, scale, width, height);
        return new MapPicture(terrain, window, new MapStyle.Heights(true, 0), 0).draw();
    }
}
