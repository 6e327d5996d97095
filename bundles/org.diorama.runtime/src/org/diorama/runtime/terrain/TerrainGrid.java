package org.diorama.runtime.terrain;

/**
 * The lattice on which all maps of a terrain lie.
 *
 * @param samples the size of the height field
 * @param block the number of samples along the side of a texel: 1 or 3
 */
public record TerrainGrid(Tiling samples, GridScale scale, int block) {
    /** Returns the column of the sample for which the texels of a column stand. */
    public int middleX(int texelColumn) {
        return Math.min(texelColumn * block + block / 2, samples.width() - 1);
    }

    public int middleY(int texelRow) {
        return Math.min(texelRow * block + block / 2, samples.depth() - 1);
    }
}
