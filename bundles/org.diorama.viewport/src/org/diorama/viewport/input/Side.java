package org.diorama.viewport.input;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The side from which an axis-aligned view looks at the scene. */
public enum Side {
    FRONT(0, 0),
    BACK(180, 0),
    RIGHT(90, 0),
    LEFT(-90, 0),
    TOP(0, -90),
    BOTTOM(0, 90);

    private final double yaw;
    private final double pitch;

    Side(double yaw, double pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
    }

    /** Returns the unit vector from what is looked at towards the eye. */
    public Vector3d direction() {
        return orientation().transform(new Vector3d(0, 0, 1)).round();
    }

    public Quaterniond orientation() {
        return new Quaterniond().rotationYXZ(Math.toRadians(yaw), Math.toRadians(pitch), 0);
    }
}
