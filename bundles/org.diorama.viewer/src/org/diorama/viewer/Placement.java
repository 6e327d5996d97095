package org.diorama.viewer;

import org.diorama.animation.Angles;
import org.diorama.base.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a mesh stands. It is scaled, then turned, then moved. */
public final class Placement {
    final Vector3dc position;
    final Quaterniondc rotation;
    final Vector3dc scale;

    private Placement(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
        this.position = position;
        this.rotation = rotation;
        this.scale = scale;
    }

    /** Returns a placement at this position, unturned and at the mesh's own size. */
    public static Placement at(double x, double y, double z) {
        return new Placement(new Vector3(x, y, z).toJoml(), new Quaterniond(), new Vector3d(1));
    }

    /**
     * Returns a copy with this rotation in place of the present one: degrees about each axis, anticlockwise as seen
     * from its positive end, applied about Z, then X, then Y.
     */
    public Placement withRotation(double x, double y, double z) {
        Vector3 degrees = new Vector3(x, y, z);
        return new Placement(position, Angles.toQuaternion(new Vec3(degrees.x(), degrees.y(), degrees.z())), scale);
    }

    /**
     * Returns a copy with these scale factors along the mesh's own axes in place of the present ones. A negative one
     * mirrors.
     */
    public Placement withScale(double x, double y, double z) {
        return new Placement(position, rotation, new Vector3(x, y, z).toJoml());
    }
}
