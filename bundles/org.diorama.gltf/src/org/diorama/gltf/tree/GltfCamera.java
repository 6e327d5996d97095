package org.diorama.gltf.tree;

/**
 * A camera that looks along its node's -Z.
 *
 * @param fieldOfView from top to bottom, in radians. One is made up for an orthographic camera.
 * @param near the distance of the near plane, in metres. It is written, and not read.
 * @param far the distance of the far plane, likewise
 */
public record GltfCamera(double fieldOfView, double near, double far) {}
