package org.diorama.level;

import org.joml.Vector3dc;

/**
 * A shape in its own space. All copies of a mesh have equal ones, so a map can keep what an engine has made of each.
 *
 * @noimplement Methods may be added.
 */
public interface ColliderShape {
    /** The kinds of shape. */
    enum Kind {
        /** About the origin, reaching {@link ColliderShape#halfSize} along each axis. */
        BOX,
        /** About the origin and along Y. The {@link ColliderShape#halfSize}'s x is its radius, and y reaches a tip. */
        CAPSULE,
        /** The convex hull of its {@link ColliderShape#points}. */
        HULL,
        /** A surface that stops things from both sides. */
        TRIANGLES
    }

    /** Which of the other methods describe it exactly. */
    Kind kind();

    /** Half the sides of its bounds. */
    Vector3dc halfSize();

    /** A new array with x, y and z of each point of its surface. Those of a capsule only come near it. */
    float[] points();

    /** A new array with three indices of {@link #points} for each triangle of its surface. */
    int[] indices();
}
