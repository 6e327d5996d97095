package org.diorama.level;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3dc;

/**
 * The ground and the colliders of a level at one time, in world space. It is immutable, and any thread may ask it. A
 * capsule is all that lies within a radius of the line between two points. A method throws an {@link
 * IllegalArgumentException} for a point that is not finite, a negative radius, or a direction of no length.
 *
 * @noimplement Methods may be added.
 */
public interface Collision {
    /** The same level at a time in seconds, with each node where its keys then have it. This is cheap. */
    Collision at(double time);

    /** The same without some more nodes, such as a door that the game has opened. They are tested at each query. */
    Collision ignoring(Predicate<LevelNode> nodes);

    /**
     * The first thing that a ray meets. It passes through holes in the ground, and out of a box, capsule or hull.
     *
     * @param direction of any length but 0
     * @param distance the furthest to look, in metres, which may be infinite
     */
    Optional<Hit> ray(Vector3dc origin, Vector3dc direction, double distance);

    /** The first thing that a capsule meets as it is moved by a vector. With equal ends it is a ball. */
    Optional<Hit> sweep(Vector3dc from, Vector3dc to, double radius, Vector3dc motion);

    /** What a ball overlaps, as {@link #overlaps(Vector3dc, Vector3dc, double)} gives it. */
    List<Hit> overlaps(Vector3dc centre, double radius);

    /**
     * What a capsule overlaps, the deepest first, with one hit for each node or instance. Boxes, capsules and hulls are
     * solid. Triangles and the ground are surfaces, with no inside.
     */
    List<Hit> overlaps(Vector3dc from, Vector3dc to, double radius);

    /** All shapes in their places, to hand to a physics engine. The ground comes in squares of triangles. */
    List<PlacedCollider> colliders();

    /** Those of the {@link #colliders()} that may reach into the box between a lowest and a highest corner. */
    List<PlacedCollider> colliders(Vector3dc min, Vector3dc max);
}
