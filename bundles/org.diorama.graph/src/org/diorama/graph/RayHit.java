package org.diorama.graph;

import org.joml.Vector3dc;

/**
 * Where a ray meets an object.
 *
 * @param instance the index among an animator's instances; 0 for other objects
 * @param distance in multiples of the ray's direction
 * @param point in world space
 * @param normal of the surface, of unit length and on the side from which the ray came
 */
public record RayHit(String objectId, int instance, double distance, Vector3dc point, Vector3dc normal) {}
