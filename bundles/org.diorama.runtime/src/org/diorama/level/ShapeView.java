package org.diorama.level;

import org.diorama.runtime.collision.Collider;
import org.joml.Vector3dc;

/** Shows a game a shape, without letting it write to the arrays. */
record ShapeView(Collider shape) implements ColliderShape {
    @Override
    public Kind kind() {
        if (shape instanceof Collider.Box) {
            return Kind.BOX;
        } else if (shape instanceof Collider.Capsule) {
            return Kind.CAPSULE;
        }
        return shape instanceof Collider.Hull ? Kind.HULL : Kind.TRIANGLES;
    }

    @Override
    public Vector3dc halfSize() {
        return shape.bounds().size().div(2);
    }

    @Override
    public float[] points() {
        return shape.triangles().points().clone();
    }

    @Override
    public int[] indices() {
        return shape.triangles().indices().clone();
    }
}
