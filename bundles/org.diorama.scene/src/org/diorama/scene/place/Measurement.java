package org.diorama.scene.place;

import org.diorama.base.Numbers;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The way between two points of the world. */
public record Measurement(Vector3dc from, Vector3dc to) {
    public String length() {
        return metres(from.distance(to));
    }

    /** Returns the length, its components along the axes and over the ground, and the slope. */
    public String text() {
        Vector3d way = to.sub(from, new Vector3d());
        double level = Math.hypot(way.x, way.z);
        return length() + " · X " + Numbers.rounded(way.x, 3) + "  Y " + Numbers.rounded(way.y, 3) + "  Z "
                + Numbers.rounded(way.z, 3) + " · Level " + metres(level) + " · Slope "
                + Numbers.rounded(Math.toDegrees(Math.atan2(way.y, level)), 1) + "°"
                + (level < 5e-4 ? "" : " (" + Numbers.rounded(100 * way.y / level, 1) + "%)");
    }

    /** Returns the part of the way that lies along the axis on which it is longest. */
    public Measurement alongAxis() {
        int axis = to.sub(from, new Vector3d()).maxComponent();
        return new Measurement(from, new Vector3d(from).setComponent(axis, to.get(axis)));
    }

    private static String metres(double value) {
        return Numbers.rounded(value, 3) + " m";
    }
}
