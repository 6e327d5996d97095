package org.diorama.terrain.merge;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.merge.Part;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The maps of a layer, which merge sample by sample. Two are equal if their samples are, and a map that is left out is
 * blank.
 *
 * @param templates the names of those that the paint refers to
 */
record Samples(TerrainGrid grid, Map<Channel<?, ?>, TiledMap<?>> maps, List<String> templates)
        implements Part.Divisible {
    TiledMap<?> map(Channel<?, ?> channel) {
        return maps.containsKey(channel) ? maps.get(channel) : channel.blank(grid);
    }

    List<Channel<?, ?>> channelsWith(Samples other) {
        return Stream.concat(maps.keySet().stream(), other.maps.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(Channel::name))
                .toList();
    }

    @Override
    public Samples merged(@Nullable Object base, Object other) {
        Samples old = base instanceof Samples known ? known : new Samples(grid, Map.of(), templates);
        Samples theirs = (Samples) other;
        return withTiles(theirs, channel -> {
            TiledMap<?> before = old.map(channel);
            TiledMap<?> own = map(channel);
            TiledMap<?> their = theirs.map(channel);
            if (own instanceof HeightField heights) {
                return HeightMerge.of((HeightField) before, heights, (HeightField) their)::get;
            }
            return index -> merged(channel, before.tile(index), own.tile(index), their.tile(index), index);
        });
    }

    private Tile merged(Channel<?, ?> channel, Tile base, Tile own, Tile other, int index) {
        if (areSame(other, base) || areSame(own, other)) {
            return own;
        } else if (areSame(own, base)) {
            return other;
        }
        int[] old = bits(base);
        int[] theirs = bits(other);
        int[] merged = bits(own).clone();
        for (int i = 0; i < merged.length; i++) {
            merged[i] = merged[i] == old[i] ? theirs[i] : merged[i];
        }
        return channel.codec().tile(channel.tiling(grid).region(index), merged);
    }

    @Override
    public List<Part.Portion> differences(String label, Object other) {
        return grid.equals(((Samples) other).grid) ? new Patches(this, (Samples) other).find() : List.of();
    }

    /** Returns these maps with another side's samples in some of the cells of {@link Patches}. */
    Samples taking(Samples other, BitSet cells) {
        return withTiles(other, channel -> {
            TiledMap<?> own = map(channel);
            TiledMap<?> their = other.map(channel);
            int block = channel.block(grid);
            return index -> {
                if (areSame(own.tile(index), their.tile(index))) {
                    return own.tile(index);
                }
                Region place = own.tiling().region(index);
                int[] mixed = bits(own.tile(index)).clone();
                int[] theirs = bits(their.tile(index));
                for (int i = 0; i < mixed.length; i++) {
                    mixed[i] = cells.get(Patches.cellOf(grid, place, i, block)) ? theirs[i] : mixed[i];
                }
                return Arrays.equals(mixed, bits(own.tile(index)))
                        ? own.tile(index)
                        : channel.codec().tile(place, mixed);
            };
        });
    }

    private Samples withTiles(Samples other, Function<Channel<?, ?>, IntFunction<Tile>> tilesOf) {
        Map<Channel<?, ?>, TiledMap<?>> result = new HashMap<>();
        for (Channel<?, ?> channel : channelsWith(other)) {
            List<Tile> tiles = IntStream.range(0, channel.tiling(grid).count())
                    .parallel()
                    .mapToObj(tilesOf.apply(channel))
                    .toList();
            result.put(channel, channel.mapReusing(map(channel), grid, tiles));
        }
        return new Samples(grid, result, templates);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Samples samples
                && grid.equals(samples.grid)
                && channelsWith(samples).stream().allMatch(channel -> areSame(map(channel), samples.map(channel)));
    }

    @Override
    public int hashCode() {
        return grid.hashCode();
    }

    private static boolean areSame(TiledMap<?> one, TiledMap<?> other) {
        return IntStream.of(one.changedSince(other)).allMatch(index -> areSame(one.tile(index), other.tile(index)));
    }

    static boolean areSame(Tile one, Tile other) {
        return one == other || Arrays.equals(one.bits(), other.bits());
    }

    /** Returns a value for every sample, in an array that must not be written. */
    static int[] bits(Tile tile) {
        return tile instanceof PackedTile packed ? packed.toArray() : tile.bits();
    }
}
