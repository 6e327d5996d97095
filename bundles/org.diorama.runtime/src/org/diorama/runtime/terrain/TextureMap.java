package org.diorama.runtime.terrain;

import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Says which templates cover the ground, as {@link Texel}s. Its coordinates count texels: texel (x, y) covers a block
 * of samples from (x * block, y * block), and stands for that block's middle sample.
 */
public final class TextureMap extends PackedMap {
    private final int block;

    private TextureMap(Tiling tiling, int block, List<PackedTile> tiles) {
        super(tiling, tiles);
        this.block = block;
    }

    /**
     * Computes a map that covers heights of the given tiling.
     *
     * @param texelAt gives the texel at (x, y), on several threads at once
     */
    public static TextureMap of(Tiling samples, int block, IntBinaryOperator texelAt) {
        return ofTiles(samples, block, computedTiles(tilingFor(samples, block), texelAt));
    }

    static TextureMap ofTiles(Tiling samples, int block, List<PackedTile> tiles) {
        Tiling tiling = tilingFor(samples, block);
        return new TextureMap(tiling, block, checkedCopy(tiling, tiles));
    }

    /** Returns the size in texels of the map that covers the samples. */
    public static Tiling tilingFor(Tiling samples, int block) {
        if (block != 1 && block != 3) {
            throw new IllegalArgumentException("a texel covers 1 or 3 samples a side, not " + block);
        }
        return samples.inBlocks(block);
    }

    /** Returns the number of samples along a texel's side, which is 1 or 3. */
    public int block() {
        return block;
    }

    public TextureMap withTiles(Map<Integer, PackedTile> replacements) {
        return holds(replacements) ? this : new TextureMap(tiling(), block, replacing(replacements));
    }

    @Override
    boolean liesOn(TerrainGrid grid) {
        return block == grid.block() && tiling().equals(grid.samples().inBlocks(block));
    }

    /** Returns the texel that stands for the bilinear blend at a position in samples. */
    int blendAt(double x, double y) {
        float[] weights = new float[Template.MAX_COUNT];
        addBlendAt(x, y, weights);
        return Texel.of(weights);
    }

    /**
     * Returns the index of the strongest template at a position in samples, or 0 if it is not among so many templates.
     */
    public int strongestAt(double x, double y, int templates) {
        int strongest = Texel.template(atSample((int) Math.round(x), (int) Math.round(y)), 0);
        return strongest < templates ? strongest : 0;
    }

    /** Returns the texel that covers a sample. */
    public int atSample(int x, int y) {
        return get(x / block, y / block);
    }

    /** Returns the texels that cover a region's samples, row by row. */
    public int[] atSamples(Region samples) {
        return collect(samples, this::atSample);
    }

    /** Adds the bilinear blend at a position in samples to weights that are indexed by template. */
    public void addBlendAt(double x, double y, float[] weights) {
        double column = (x - block / 2) / block;
        double row = (y - block / 2) / block;
        int left = (int) Math.floor(column);
        int top = (int) Math.floor(row);
        float u = (float) (column - left);
        float v = (float) (row - top);
        Texel.addTo(weights, get(left, top), (1 - u) * (1 - v));
        Texel.addTo(weights, get(left + 1, top), u * (1 - v));
        Texel.addTo(weights, get(left, top + 1), (1 - u) * v);
        Texel.addTo(weights, get(left + 1, top + 1), u * v);
    }
}
