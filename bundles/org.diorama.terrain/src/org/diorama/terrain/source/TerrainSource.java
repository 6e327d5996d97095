package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.runtime.terrain.Water;

/**
 * An immutable snapshot of what a person decides about a terrain. It is what is edited, undone, saved and drafted; a
 * {@link Composition} computes the finished {@link Terrain} from it.
 *
 * @param layers from the bottom up
 * @param maps those that the layers store
 */
public record TerrainSource(TerrainSettings settings, List<Layer> layers, Map<StoredMap, TiledMap<?>> maps) {
    public TerrainSource {
        layers = List.copyOf(layers);
        maps = Map.copyOf(maps);
        maps.forEach((key, map) -> {
            if (!key.channel().fits(map, settings.grid())) {
                throw new IllegalArgumentException("the " + key.channel() + " do not fit the terrain's grid");
            }
        });
    }

    /** Assembles a source, asking for each map that the layers store, from the bottom up. */
    public static TerrainSource of(
            TerrainSettings settings, List<Layer> layers, Function<StoredMap, TiledMap<?>> mapOf) {
        if (layers.stream().map(Layer::id).distinct().count() < layers.size()) {
            throw new IllegalArgumentException("two layers have the same id");
        }
        Map<StoredMap, TiledMap<?>> maps = new HashMap<>();
        layers.forEach(layer -> layer.storedMaps().forEach(key -> maps.put(key, mapOf.apply(key))));
        return new TerrainSource(settings, layers, maps);
    }

    /** Returns a source whose sculpted heights, painted textures and voids are the very maps of a finished terrain. */
    public static TerrainSource flattened(Terrain terrain) {
        List<Layer> layers = List.of(MapLayerKind.SCULPT.firstLayer(), MapLayerKind.PAINT.firstLayer());
        return of(terrain.settings(), layers, key -> terrain.map(key.channel())).withVoids(terrain.voids());
    }

    public TerrainGrid grid() {
        return settings.grid();
    }

    /** Lists the maps that the layers store, from the bottom up. */
    public List<StoredMap> storedMaps() {
        return layers.stream().flatMap(layer -> layer.storedMaps().stream()).toList();
    }

    public TiledMap<?> map(StoredMap key) {
        return maps.get(key);
    }

    /** Returns a layer's map, or a blank one if this source has no such layer. */
    public TiledMap<?> mapOrBlank(StoredMap key) {
        return maps.containsKey(key) ? map(key) : key.channel().blank(grid());
    }

    /** Identifies the map that brushes and operations edit in a channel, which is the topmost that a layer stores. */
    public StoredMap editedIn(Channel<?, ?> channel) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (layers.get(i).kind().storedChannels().contains(channel)) {
                return new StoredMap(layers.get(i).id(), channel);
            }
        }
        throw new IllegalArgumentException("no layer holds the " + channel);
    }

    /** Returns the heights that brushes and operations edit. */
    public HeightField sculpted() {
        return Channel.HEIGHTS.cast(map(editedIn(Channel.HEIGHTS)));
    }

    /** Returns the textures that brushes and operations edit. */
    public TextureMap painted() {
        return Channel.TEXTURES.cast(map(editedIn(Channel.TEXTURES)));
    }

    public TerrainSource withSculpted(HeightField heights) {
        return withMap(editedIn(Channel.HEIGHTS), heights);
    }

    public TerrainSource withPainted(TextureMap textures) {
        return withMap(editedIn(Channel.TEXTURES), textures);
    }

    /** Returns this source with other voids. Their layer is the lowest, and exists only if there are any. */
    public TerrainSource withVoids(VoidMap voids) {
        List<Layer> kept = new ArrayList<>(layers);
        kept.removeIf(layer -> layer.kind() == MapLayerKind.VOIDS);
        if (!Channel.VOIDS.isBlank(voids)) {
            kept.add(0, MapLayerKind.VOIDS.firstLayer());
        }
        return of(settings, kept, key -> key.channel() == Channel.VOIDS ? voids : map(key));
    }

    public TerrainSource withMap(StoredMap key, TiledMap<?> map) {
        Map<StoredMap, TiledMap<?>> changed = new HashMap<>(maps);
        return changed.put(key, map) == map ? this : new TerrainSource(settings, layers, changed);
    }

    /** Returns this source with other layers. One that is new starts with blank maps. */
    public TerrainSource withLayers(List<Layer> newLayers) {
        return of(settings, newLayers, this::mapOrBlank);
    }

    /** Returns this source with other settings on the same grid. */
    public TerrainSource withSettings(TerrainSettings newSettings) {
        return new TerrainSource(newSettings, layers, maps);
    }

    public TerrainSource withTemplates(List<Template> templates) {
        return withSettings(settings.withTemplates(templates));
    }

    public TerrainSource withWaters(List<Water> waters) {
        return withSettings(settings.withWaters(waters));
    }

    /** Returns what one of the layers does. */
    List<Effect<?>> effects(Layer layer) {
        Map<Channel<?, ?>, TiledMap<?>> own = new HashMap<>();
        layer.kind().storedChannels().forEach(stored -> own.put(stored, map(new StoredMap(layer.id(), stored))));
        return layer.kind().effects(new LayerKind.Input(layer.values(), grid(), own));
    }
}
