package org.diorama.terrain.ui.page;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/**
 * The part of the ground that a map shows, with north up.
 *
 * @param centreX in metres
 * @param scale metres for each point of the screen
 * @param width in points
 */
record MapWindow(double centreX, double centreZ, double scale, int width, int height) {
    private static final double MARGIN = 1.06;

    /** Returns a window that shows all of the ground. */
    static MapWindow fitting(Bounds ground, int width, int height) {
        double scale = MARGIN * Math.max(ground.maxX() / Math.max(1, width), ground.maxZ() / Math.max(1, height));
        return new MapWindow(ground.maxX() / 2, ground.maxZ() / 2, scale, width, height);
    }

    double groundX(double screenX) {
        return centreX + (screenX - width / 2.0) * scale;
    }

    double groundZ(double screenY) {
        return centreZ + (screenY - height / 2.0) * scale;
    }

    int screenX(double groundX) {
        return (int) Math.round((groundX - centreX) / scale + width / 2.0);
    }

    int screenY(double groundZ) {
        return (int) Math.round((groundZ - centreZ) / scale + height / 2.0);
    }

    MapWindow resized(int newWidth, int newHeight) {
        return new MapWindow(centreX, centreZ, scale, newWidth, newHeight);
    }

    MapWindow dragged(int right, int down) {
        return new MapWindow(centreX - right * scale, centreZ - down * scale, scale, width, height);
    }

    /** Zooms, and keeps the ground under a point of the screen in place. */
    MapWindow zoomed(double screenX, double screenY, double factor, double finest, double coarsest) {
        double next = Numbers.clamp(scale / factor, Math.min(finest, scale), Math.max(coarsest, scale));
        return new MapWindow(
                groundX(screenX) - (screenX - width / 2.0) * next,
                groundZ(screenY) - (screenY - height / 2.0) * next,
                next,
                width,
                height);
    }
}
