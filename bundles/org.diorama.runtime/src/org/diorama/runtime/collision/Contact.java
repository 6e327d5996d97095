package org.diorama.runtime.collision;

import org.joml.Vector3dc;

/**
 * The place of a surface that is nearest to a probe.
 *
 * @param normal of unit length, from the surface towards the probe
 * @param gap between the two, which is negative where they overlap
 * @param face the normal of the triangle that it lies on, towards either side, or NaN on a capsule
 */
public record Contact(Vector3dc point, Vector3dc normal, double gap, Vector3dc face) {}
