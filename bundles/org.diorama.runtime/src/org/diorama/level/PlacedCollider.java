package org.diorama.level;

import org.joml.Matrix4dc;

/**
 * One shape of a node, in its place. A prefab has several.
 *
 * @param instance the index among the node's {@link Instances}, or -1 if it has none
 * @param transform from the shape's space to the world's. It may scale, and a capsule's does so evenly.
 * @param changes whether it is elsewhere, or gone, at other times
 */
public record PlacedCollider(LevelNode node, int instance, ColliderShape shape, Matrix4dc transform, boolean changes) {}
