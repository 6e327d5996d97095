package org.diorama.level;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where an agent of one size can walk, in world space, as the level is at time 0. Any number of threads may ask it.
 *
 * @noimplement Methods may be added.
 */
public interface Navigation {
    /** The node that it was baked for. */
    LevelNode node();

    /** The agent's radius, in metres. */
    double radius();

    /** The agent's height, in metres. */
    double height();

    /**
     * The nearest point on which the agent can stand, unless there is none at all. Height above the mesh counts only a
     * quarter, so a point in a room finds the floor under it and not the roof.
     *
     * @throws IllegalArgumentException if the point is not finite
     */
    Optional<Vector3d> nearest(Vector3dc point);

    /**
     * Finds a cheap way between the {@link #nearest} points to two others. If the goal cannot be reached, the path
     * leads as near to it as it can, and is not {@link NavigationPath#isComplete complete}.
     *
     * @throws IllegalArgumentException if a point is not finite
     */
    NavigationPath path(Vector3dc from, Vector3dc to);

    /** Finds the path between the origins of two nodes, as they are at time 0. */
    NavigationPath path(LevelNode from, LevelNode to);
}
