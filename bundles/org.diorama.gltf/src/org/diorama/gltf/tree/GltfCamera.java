package org.diorama.gltf.tree;

import java.util.List;

/**
 * A perspective camera that looks along its node's -Z.
 *
 * @param fieldOfView from top to bottom, in radians
 * @param near the distance of the near plane, in metres
 * @param far the distance of the far plane, or 0 for none
 * @param keys of a field of view that changes in the animation {@link GltfAnimation#SCENE}
 */
public record GltfCamera(double fieldOfView, double near, double far, List<Key> keys) {
    /** Straight lines join keys. */
    public record Key(float time, float fieldOfView) {}

    public GltfCamera(double fieldOfView, double near, double far) {
        this(fieldOfView, near, far, List.of());
    }
}
