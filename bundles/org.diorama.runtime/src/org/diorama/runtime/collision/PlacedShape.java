package org.diorama.runtime.collision;

import org.diorama.base.Bounds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A shape in a place. Equal ones collide alike, and are quick to compare.
 *
 * @param transform from the shape's space. For a capsule it scales alike along all axes.
 */
public record PlacedShape(Collider shape, Matrix4dc transform) {
    /** Scales that differ by less than this share count as equal. */
    private static final double EVEN = 1e-5;

    /** Returns it within one more transform. A capsule stays round: it takes the wider of its two widths. */
    public PlacedShape under(Matrix4dc outer) {
        Matrix4d whole = outer.mul(transform, new Matrix4d());
        if (!(shape instanceof Collider.Capsule capsule)) {
            return new PlacedShape(shape, whole);
        }
        Vector3d scale = whole.getScale(new Vector3d());
        if (Math.abs(scale.x - scale.y) + Math.abs(scale.z - scale.y) <= EVEN * scale.y) {
            return new PlacedShape(shape, whole);
        }
        double radius = capsule.radius() * Math.max(scale.x, scale.z);
        double length = Math.max(0, (capsule.length() + 2 * capsule.radius()) * scale.y - 2 * radius);
        return new PlacedShape(
                new Collider.Capsule(radius, length),
                along(whole.getTranslation(new Vector3d()), whole.transformDirection(new Vector3d(0, 1, 0))));
    }

    /** Returns a transform without scale that puts the origin at a point, and Y along a direction. */
    public static Matrix4d along(Vector3d origin, Vector3d direction) {
        Vector3d y = direction.normalize(new Vector3d());
        Vector3d x = (Math.abs(y.z) < 0.7 ? new Vector3d(y.y, -y.x, 0) : new Vector3d(y.z, 0, -y.x)).normalize();
        Vector3d z = x.cross(y, new Vector3d());
        return new Matrix4d(x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1);
    }

    /** Returns bounds that are empty if the transform leaves nothing of the shape. */
    public Bounds bounds() {
        return Math.abs(transform.determinant3x3()) > 0 ? shape.bounds().transformed(transform) : Bounds.EMPTY;
    }
}
