package org.diorama.animation.fall;

import org.diorama.base.Vec3;

/** What a body collides as, about its own origin. */
public sealed interface Collider {
    /** A shape that a free body can have. */
    sealed interface Convex extends Collider {
        /** Returns the radius of a ball about the origin that lies inside the shape. */
        double core();
    }

    record Box(Vec3 half) implements Convex {
        @Override
        public double core() {
            return Math.min(half.x(), Math.min(half.y(), half.z()));
        }
    }

    record Ball(double core) implements Convex {}

    /** @param points x, y and z of each corner in turn */
    record Hull(float[] points, double core) implements Convex {}

    /** At least one triangle. Each stops bodies from both sides. */
    record Triangles(float[] points, int[] indices) implements Collider {}

    /** All that lies below the origin. */
    record Floor() implements Collider {}
}
