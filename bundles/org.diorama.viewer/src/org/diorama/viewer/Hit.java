package org.diorama.viewer;

/** What {@link SceneViewer#pick} found. It is immutable. */
public final class Hit {
    private final org.diorama.graph.RayHit hit;

    Hit(org.diorama.graph.RayHit hit) {
        this.hit = hit;
    }

    /** Returns the object's id, which is one of the {@link Scene#ids} of the scene that was searched. */
    public String id() {
        return hit.objectId();
    }

    /** Returns the index among the object's instances, or 0 where it has none. */
    public int instance() {
        return hit.instance();
    }

    /** Returns the point on the object's surface, in world space. */
    public Vector3 point() {
        return Vector3.of(hit.point());
    }
}
