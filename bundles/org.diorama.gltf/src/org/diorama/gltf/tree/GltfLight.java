package org.diorama.gltf.tree;

import org.diorama.base.Vec3;

/**
 * A light of {@code KHR_lights_punctual}, which shines along its node's -Z.
 *
 * @param colour in linear light
 * @param range in metres, or 0 for no limit
 * @param innerCone the angle from a spot's axis at which it starts to fade, in radians
 * @param outerCone the angle at which it has faded out
 */
public record GltfLight(Type type, Vec3 colour, double intensity, double range, double innerCone, double outerCone) {
    public enum Type {
        DIRECTIONAL,
        POINT,
        SPOT
    }
}
