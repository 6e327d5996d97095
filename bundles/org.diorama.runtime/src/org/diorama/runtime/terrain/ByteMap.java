package org.diorama.runtime.terrain;

import java.util.List;

/** A map whose values are up to three amounts of a byte each. A value may cover a block of samples, as a texel does. */
public final class ByteMap extends PackedMap {
    private final int block;

    ByteMap(Tiling samples, int block, List<PackedTile> tiles) {
        super(samples.inBlocks(block), checkedCopy(samples.inBlocks(block), tiles));
        this.block = block;
    }

    @Override
    boolean liesOn(TerrainGrid grid) {
        return tiling().equals(grid.samples().inBlocks(block));
    }

    /** Returns the bilinear blend at a position in samples. */
    public int blendAt(double x, double y) {
        double column = (x - block / 2) / block;
        double row = (y - block / 2) / block;
        int left = (int) Math.floor(column);
        int top = (int) Math.floor(row);
        return mix(
                mix(get(left, top), get(left + 1, top), column - left),
                mix(get(left, top + 1), get(left + 1, top + 1), column - left),
                row - top);
    }

    /** Moves each byte of a value by a share of the way to that of another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 255;
            mixed |= (int) (start + ((to >> shift & 255) - start) * share + 0.5) << shift;
        }
        return mixed;
    }
}
