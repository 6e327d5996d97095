package org.diorama.graph;

import org.diorama.base.Rgb;

/**
 * Fog that thins exponentially with height.
 *
 * @param density the share of the light that a metre of it takes, at its level
 * @param level a height in the world, in metres
 * @param height the metres of rise over which the density falls by a factor of e
 */
public record Fog(double density, double level, double height, Rgb colour) {
    public static final Fog NONE = new Fog(0, 0, 1, Rgb.WHITE);
}
