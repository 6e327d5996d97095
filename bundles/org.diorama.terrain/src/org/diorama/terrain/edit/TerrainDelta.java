package org.diorama.terrain.edit;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/**
 * What turns one state of a terrain into another: the target's settings and layers, the tiles of its layers that
 * differ, and the shadow tiles that would otherwise have to be baked again.
 */
final class TerrainDelta {
    private TerrainSettings settings;
    private final List<Layer> layers;
    private final Map<StoredMap, TileStore> maps = new HashMap<>();
    private final TileStore shadows;

    TerrainDelta(Composition from, Composition to) {
        TerrainSource source = to.source();
        settings = source.settings();
        layers = source.layers();
        source.maps()
                .forEach((key, map) ->
                        maps.put(key, new TileStore(key.channel(), map, changedTiles(from.source(), source, key))));
        OcclusionMap occlusion = to.terrain().occlusion();
        shadows = new TileStore(
                Channel.SHADOWS,
                occlusion,
                bakedOnlyIn(occlusion, from.terrain().occlusion()));
    }

    /** Returns whether two sources differ in more than the identity of their maps. */
    static boolean isNeeded(TerrainSource from, TerrainSource to) {
        return !from.settings().equals(to.settings())
                || !from.layers().equals(to.layers())
                || to.storedMaps().stream().anyMatch(key -> changedTiles(from, to, key).length > 0);
    }

    private static int[] changedTiles(TerrainSource from, TerrainSource to, StoredMap key) {
        TiledMap<?> map = to.map(key);
        return from.maps().containsKey(key)
                ? map.changedSince(from.map(key))
                : map.tiling().indices();
    }

    /** Returns the final tiles of a map that the other map lacks, or is about to replace. */
    private static int[] bakedOnlyIn(OcclusionMap map, OcclusionMap other) {
        BitSet tiles = other.staleTiles().get(0, map.tiling().count());
        for (int tile : map.changedSince(other)) {
            tiles.set(tile);
        }
        tiles.andNot(map.staleTiles());
        return tiles.stream().toArray();
    }

    boolean restoresSettingsOf(TerrainSource source) {
        return settings.equals(source.settings()) && layers.equals(source.layers());
    }

    Composition applyTo(Composition from) throws IOException {
        Map<StoredMap, TiledMap<?>> restored = new HashMap<>();
        for (var entry : maps.entrySet()) {
            StoredMap key = entry.getKey();

            TiledMap<?> current = from.source().maps().containsKey(key)
                    ? from.source().map(key)
                    : key.channel().blank(settings.grid());
            Map<Integer, Tile> stored = entry.getValue().load();
            List<Tile> tiles = IntStream.range(
                            0, key.channel().tiling(settings.grid()).count())
                    .mapToObj(i -> stored.containsKey(i) ? stored.get(i) : current.tile(i))
                    .toList();
            restored.put(key, key.channel().mapReusing(current, settings.grid(), tiles));
        }
        Composition to = from.withSource(new TerrainSource(settings, layers, restored));
        Map<Integer, PackedTile> baked = new HashMap<>();
        shadows.load()
                .forEach((index, tile) ->
                        baked.put(index, Channel.SHADOWS.codec().cast(tile)));
        return baked.isEmpty() ? to : to.withOcclusion(to.terrain().occlusion().withTiles(baked, false));
    }

    void relinkImages(UnaryOperator<ImageSource> move) {
        settings = TerrainImages.relinked(settings, move);
    }

    long bytes() {
        return stores().stream().mapToLong(TileStore::bytes).sum();
    }

    long bytesInMemory() {
        return stores().stream().mapToLong(TileStore::bytesInMemory).sum();
    }

    void spill() throws IOException {
        for (TileStore store : stores()) {
            store.spill();
        }
    }

    void discard() {
        stores().forEach(TileStore::discard);
    }

    private List<TileStore> stores() {
        return Stream.concat(maps.values().stream(), Stream.of(shadows)).toList();
    }
}
