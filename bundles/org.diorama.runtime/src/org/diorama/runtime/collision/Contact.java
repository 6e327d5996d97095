package org.diorama.runtime.collision;

import org.joml.Vector3dc;

/**
 * The place of a surface that is nearest to a probe.
 *
 * @param normal of unit length, from the surface towards the probe
 * @param gap between the two, which is negative where they overlap
 */
public record Contact(Vector3dc point, Vector3dc normal, double gap) {}
