package org.diorama.level;

/**
 * A way over a navigation mesh, at the height of the agent's feet. To walk it, add to a distance in each frame, and ask
 * for {@link #pointAt} and {@link #headingAt}. It has the id and name of the mesh's node, the use {@code path}, and the
 * agent's width.
 *
 * @noimplement Methods may be added.
 */
public interface NavigationPath extends Spline {
    /**
     * Whether it arrives: it ends at the mesh's nearest point to the goal, and on the map that lies within the agent's
     * height of the goal.
     */
    boolean isComplete();

    /** Its length on the map in metres, with each metre of road counted at the mesh's road cost. */
    double cost();

    /**
     * The turn about +Y, in radians, that points a model's +Z along the path at a distance from the start. It eases
     * round corners. For a model that faces -Z, add pi.
     */
    double headingAt(double distance);
}
