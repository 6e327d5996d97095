package org.diorama.scene.place;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An offset, and the directions in which it may still change. Each plane that it meets takes one of them away. */
final class Leeway {
    private final Vector3d offset;
    /** It drops from a vector all that is not free. */
    private final Matrix3d projection = new Matrix3d().zero();

    /** @param free unit directions at right angles to each other */
    Leeway(Vector3dc offset, List<Vector3dc> free) {
        this.offset = new Vector3d(offset);
        free.forEach(direction -> projection.add(onto(direction)));
    }

    Vector3d offset() {
        return new Vector3d(offset);
    }

    /** Returns the part of a vector that lies in the free directions. */
    Vector3d free(Vector3dc vector) {
        return projection.transform(vector, new Vector3d());
    }

    /** Takes the shortest free way that gains a distance along a unit normal, and then keeps to that plane. */
    void meet(Vector3dc normal, double distance) {
        Vector3d way = free(normal);
        offset.fma(distance / way.lengthSquared(), way);
        projection.sub(onto(way.normalize()));
    }

    private static Matrix3d onto(Vector3dc unit) {
        return new Matrix3d(
                unit.mul(unit.x(), new Vector3d()),
                unit.mul(unit.y(), new Vector3d()),
                unit.mul(unit.z(), new Vector3d()));
    }
}
