package org.diorama.runtime.terrain;

/**
 * The lattice on which all maps of a terrain lie.
 *
 * @param samples the size of the height field
 * @param block the number of samples along the side of a texel: 1 or 3
 */
public record TerrainGrid(Tiling samples, GridScale scale, int block) {}
