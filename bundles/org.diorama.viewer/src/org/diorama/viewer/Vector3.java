package org.diorama.viewer;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A point or a direction.
 *
 * @param x to the right, as seen from the front
 * @param y up
 * @param z towards the front
 */
public record Vector3(double x, double y, double z) {
    /** Refuses a coordinate that is not finite, with an {@link IllegalArgumentException}. */
    public Vector3 {
        Checks.require(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z), "a coordinate must be finite");
    }

    static Vector3 of(Vector3dc vector) {
        return new Vector3(vector.x(), vector.y(), vector.z());
    }

    Vector3d toJoml() {
        return new Vector3d(x, y, z);
    }
}
