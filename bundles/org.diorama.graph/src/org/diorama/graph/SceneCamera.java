package org.diorama.graph;

import org.joml.Matrix4dc;

/** A viewpoint that is saved with the scene. */
public record SceneCamera(String id, String name, Viewpoint viewpoint, Lens lens) implements Content {
    /** Returns whether a view stands where the camera does, and looks the same way. */
    public boolean isSeenThrough(Viewpoint view) {
        return !view.isParallel()
                && viewpoint.position().distance(view.position()) < 1e-3
                && viewpoint.forward().angle(view.forward()) < 1e-3;
    }

    @Override
    public SceneCamera withTransform(Matrix4dc transform) {
        return new SceneCamera(id, name, Viewpoint.of(transform, viewpoint.fieldOfView()), lens);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.camera(this);
    }
}
