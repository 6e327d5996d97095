package org.diorama.scene.place;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Points in space that are so many metres apart along three axes. */
public record SnapGrid(Vector3dc origin, Quaterniondc axes, double step) {
    public static SnapGrid ofWorld(double step) {
        return new SnapGrid(new Vector3d(), new Quaterniond(), step);
    }

    public Vector3d axis(int index) {
        return axes.transform(new Vector3d().setComponent(index, 1));
    }

    public Vector3d nearest(Vector3dc point) {
        Vector3d nearest = new Vector3d(point);
        for (int axis = 0; axis < 3; axis++) {
            nearest.fma(gap(point, axis), axis(axis));
        }
        return nearest;
    }

    /** Returns how far along an axis it is from a point to the nearest plane of the grid. */
    public double gap(Vector3dc point, int axis) {
        return -Math.IEEEremainder(new Vector3d(point).sub(origin).dot(axis(axis)), step);
    }
}
