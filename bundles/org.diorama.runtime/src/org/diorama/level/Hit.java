package org.diorama.level;

import org.joml.Vector3dc;

/**
 * What a ray, a sweep or an overlap has found, in world space.
 *
 * @param instance the index among the node's {@link Instances}, or -1 if it has none
 * @param point on the collider's surface
 * @param normal of unit length, pointing away from the collider, on the side that was asked from
 * @param distance in metres: how far a ray or a sweep gets, or how far an overlap must move along the normal to end
 */
public record Hit(LevelNode node, int instance, Vector3dc point, Vector3dc normal, double distance) {}
