package org.diorama.render.frame;

import org.joml.Vector3dc;

/**
 * A brush's outline, drawn on whatever surface lies above or below it.
 *
 * @param centre in world space
 * @param radius in metres; half the side of a square
 * @param falloff the share of the radius over which the brush fades, from 0 to 1
 */
public record BrushRing(Vector3dc centre, double radius, double falloff, boolean square) {}
