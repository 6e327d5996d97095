package org.diorama.gltf.tree;

/**
 * A perspective camera that looks along its node's -Z.
 *
 * @param fieldOfView from top to bottom, in radians
 * @param near the distance of the near plane, in metres
 * @param far the distance of the far plane, or 0 for none
 */
public record GltfCamera(double fieldOfView, double near, double far) {}
