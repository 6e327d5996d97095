package org.diorama.viewer;

import org.diorama.graph.Viewpoint;
import org.eclipse.jdt.annotation.Nullable;

/** Where a viewer looks from, in perspective. */
public final class Camera {
    final Viewpoint viewpoint;

    Camera(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
    }

    /**
     * Returns a camera that does not roll, with a field of view of 45 degrees. Looking straight down, it has -Z at the
     * top.
     *
     * @throws IllegalArgumentException if the two points are the same
     */
    public static Camera lookingAt(Vector3 position, Vector3 target) {
        Checks.require(position.toJoml().distance(target.toJoml()) > 0, "a camera cannot look at its own position");
        return new Camera(Viewpoint.lookingAt(position.toJoml(), target.toJoml(), 45));
    }

    /**
     * Returns the same camera with another lens.
     *
     * @param degrees from the bottom of the picture to its top: 1 to 170
     */
    public Camera withFieldOfView(double degrees) {
        return new Camera(new Viewpoint(
                viewpoint.position(), viewpoint.orientation(), Checks.within(degrees, 1, 170, "a field of view")));
    }

    /** Returns the position of the eye. */
    public Vector3 position() {
        return Vector3.of(viewpoint.position());
    }

    /** Returns the line of sight, of unit length. */
    public Vector3 direction() {
        return Vector3.of(viewpoint.forward());
    }

    /** Returns the field of view, in degrees from the bottom of the picture to its top. */
    public double fieldOfView() {
        return viewpoint.fieldOfView();
    }

    /** Returns whether the position, the orientation and the field of view are exactly the same. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Camera camera && viewpoint.equals(camera.viewpoint);
    }

    @Override
    public int hashCode() {
        return viewpoint.hashCode();
    }
}
