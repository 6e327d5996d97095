package org.diorama.level;

import org.joml.Vector3d;

/**
 * A line through the level, in world space at time 0, measured by its length.
 *
 * @noimplement Methods may be added.
 */
public interface Spline {

    /** That of its node, and for a terrain's line a colon and the id of its layer. */
    String id();

    /** That of its node or layer. */
    String name();

    /** One of {@code line}, {@code road}, {@code river} and {@code pad}, for a pad's rim. */
    String use();

    /** In metres. */
    double length();

    /** Whether its end joins its start. */
    boolean isClosed();

    /**
     * Writes the point at a distance from the start, and returns the result. A closed line goes round, and an open one
     * ends.
     */
    Vector3d pointAt(double distance, Vector3d result);

    /** The width of a road or river there, in its terrain's metres. */
    double widthAt(double distance);
}
