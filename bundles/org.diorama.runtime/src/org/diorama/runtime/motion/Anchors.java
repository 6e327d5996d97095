package org.diorama.runtime.motion;

/**
 * Each instance's place in one formation, by which pieces share a continuous texture.
 *
 * @param places of the instances, in the animator's own space
 * @param cells x, y and z of each instance in turn: its cell in the grid, from 0 to 1, with the odd-row offset
 */
public record Anchors(Transforms places, float[] cells) {}
