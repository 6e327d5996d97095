package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;

/** The effects of a source's layers on one channel, which give that channel's finished map tile by tile. */
final class ChannelStack {
    private final TerrainSource source;
    private final Channel<?, ?> channel;

    /** The effects from the bottom up, without those that a replacement hides. */
    private final List<Effect<?>> effects = new ArrayList<>();

    /** Picks the channel's effects from those of all the source's layers, which are given from the bottom up. */
    ChannelStack(TerrainSource source, Channel<?, ?> channel, List<Effect<?>> all) {
        this.source = source;
        this.channel = channel;
        for (Effect<?> effect : all) {
            if (effect.channel() == channel) {
                if (effect.replacement().isPresent()) {
                    effects.clear();
                }
                effects.add(effect);
            }
        }
    }

    /**
     * Computes the finished map. A tile whose values come out as they were keeps its identity.
     *
     * @param old an earlier finished map, of any size
     * @param oldSource the source that gave the old map. Without it every tile is computed.
     */
    TiledMap<?> compute(TiledMap<?> old, Optional<TerrainSource> oldSource) {
        TerrainGrid grid = source.grid();
        if (effects.isEmpty() && channel.fits(old, grid) && channel.isBlank(old)) {
            return old;
        }
        boolean hasBase = !effects.isEmpty() && effects.get(0).replacement().isPresent();
        TiledMap<?> base = hasBase ? effects.get(0).replacement().orElseThrow() : channel.blank(grid);
        if (hasBase && effects.size() == 1) {
            return base;
        }
        Tiling tiling = base.tiling();
        List<Tile> tiles = new ArrayList<>((old.tiling().equals(tiling) ? old : base).tiles());
        int[] outdated = oldSource
                .filter(before -> before.grid().equals(grid))
                .map(before -> tilesChangedSince(before).stream().toArray())
                .orElseGet(tiling::indices);
        Map<Integer, Tile> computed = Parallel.byIndex(outdated, Progress.NONE, index -> {
            Tile bottom = base.tile(index);
            Tile tile = applyAll(bottom, tiling.region(index));
            Tile earlier = tiles.get(index);
            // Sharing a tile with its layer comes first, or it would be kept twice.
            return hasBase && tile == bottom || !Arrays.equals(tile.bits(), earlier.bits()) ? tile : earlier;
        });
        computed.forEach(tiles::set);
        return channel.mapReusing(old, grid, tiles);
    }

    private Tile applyAll(Tile bottom, Region place) {
        Region samples = samplesOf(channel, place);
        Tile tile = bottom;
        for (Effect<?> effect : effects) {
            if (!effect.bounds().intersection(samples).isEmpty()) {
                tile = effect.applyTo(tile, place);
            }
        }
        return tile;
    }

    /** Finds the tiles that the differences from an earlier source on the same grid can reach. */
    private BitSet tilesChangedSince(TerrainSource before) {
        List<Layer> keptBefore =
                before.layers().stream().filter(source.layers()::contains).toList();
        List<Layer> keptNow =
                source.layers().stream().filter(before.layers()::contains).toList();
        BitSet tiles = new BitSet();
        for (TerrainSource state : List.of(before, source)) {
            for (Layer layer : state.layers()) {
                boolean isInPlace = keptNow.contains(layer) && keptNow.indexOf(layer) == keptBefore.indexOf(layer);
                List<Region> changes = isInPlace
                        ? editsOf(layer, before)
                        : List.of(source.grid().samples().all());
                for (Effect<?> effect : state.effects(layer)) {
                    if (effect.channel() == channel) {
                        changes.forEach(samples -> mark(samples.intersection(effect.bounds()), tiles));
                    }
                }
            }
        }
        return tiles;
    }

    /** Returns the samples at which a layer's own maps differ from those in an earlier source. */
    private List<Region> editsOf(Layer layer, TerrainSource before) {
        List<Region> edits = new ArrayList<>();
        for (StoredMap key : layer.storedMaps()) {
            TiledMap<?> map = source.map(key);
            for (int index : map.changedSince(before.map(key))) {
                edits.add(samplesOf(key.channel(), map.tiling().region(index)));
            }
        }
        return edits;
    }

    private void mark(Region samples, BitSet tiles) {
        int block = channel.block(source.grid());
        Region values = new Region(
                samples.x0() / block,
                samples.y0() / block,
                (samples.x1() + block - 1) / block,
                (samples.y1() + block - 1) / block);
        IntStream.of(channel.tiling(source.grid()).touching(values)).forEach(tiles::set);
    }

    /** Returns the samples that a region of a channel's values covers. */
    private Region samplesOf(Channel<?, ?> owner, Region values) {
        int block = owner.block(source.grid());
        return new Region(values.x0() * block, values.y0() * block, values.x1() * block, values.y1() * block)
                .intersection(source.grid().samples().all());
    }
}
