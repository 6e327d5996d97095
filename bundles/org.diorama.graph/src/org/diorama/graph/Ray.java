package org.diorama.graph;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A half-line. Distances along it are multiples of its direction. */
public record Ray(Vector3dc origin, Vector3dc direction) {
    public Vector3d at(double distance) {
        return new Vector3d(origin).fma(distance, direction);
    }

    /** Returns this ray in the space of an object with the given transform. Distances along it stay the same. */
    public Ray into(Matrix4dc transform) {
        Matrix4d inverse = transform.invertAffine(new Matrix4d());
        return new Ray(
                inverse.transformPosition(origin, new Vector3d()),
                inverse.transformDirection(direction, new Vector3d()));
    }
}
