package org.diorama.terrain.merge;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.merge.Part;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.eclipse.jdt.annotation.Nullable;

/** A layer's map, which merges sample by sample. Two are equal if their samples are. */
record Samples(Channel<?, ?> channel, TerrainGrid grid, TiledMap<?> map) implements Part.Divisible {
    /**
     * Where both sides have changed a height and one of them by less than this many metres, as the rims of two brushes
     * do, the changes add up.
     */
    private static final float SLIGHT = 0.05f;

    @Override
    public Samples merged(@Nullable Object base, Object other) {
        TiledMap<?> old = base instanceof Samples known ? known.map : channel.blank(grid);
        TiledMap<?> theirs = ((Samples) other).map;
        List<Tile> tiles = IntStream.range(0, map.tiling().count())
                .parallel()
                .mapToObj(index -> merged(old.tile(index), map.tile(index), theirs.tile(index), index))
                .toList();
        return new Samples(channel, grid, channel.mapReusing(map, grid, tiles));
    }

    private Tile merged(Tile base, Tile own, Tile other, int index) {
        if (areSame(other, base) || areSame(own, other)) {
            return own;
        } else if (areSame(own, base)) {
            return other;
        }
        int[] old = bits(base);
        int[] theirs = bits(other);
        int[] merged = bits(own).clone();
        for (int i = 0; i < merged.length; i++) {
            if (merged[i] == old[i]) {
                merged[i] = theirs[i];
            } else if (own instanceof HeightTile && theirs[i] != old[i] && theirs[i] != merged[i]) {
                float before = Float.intBitsToFloat(old[i]);
                float ourRise = Float.intBitsToFloat(merged[i]) - before;
                float theirRise = Float.intBitsToFloat(theirs[i]) - before;
                if (Math.min(Math.abs(ourRise), Math.abs(theirRise)) < SLIGHT) {
                    merged[i] = Float.floatToRawIntBits(before + (ourRise + theirRise));
                }
            }
        }
        return channel.codec().tile(map.tiling().region(index), merged);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Samples samples
                && map.tiling().equals(samples.map.tiling())
                && IntStream.of(map.changedSince(samples.map))
                        .allMatch(index -> areSame(map.tile(index), samples.map.tile(index)));
    }

    @Override
    public int hashCode() {
        return map.tiling().hashCode();
    }

    private static boolean areSame(Tile one, Tile other) {
        return one == other || Arrays.equals(one.bits(), other.bits());
    }

    /** Returns a value for every sample, in an array that must not be written. */
    private static int[] bits(Tile tile) {
        return tile instanceof PackedTile packed ? packed.toArray() : tile.bits();
    }
}
