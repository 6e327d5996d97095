package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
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
    public static final int MOST_LAYERS = 1000;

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
        } else if (layers.isEmpty() || layers.size() > MOST_LAYERS) {
            throw new IllegalArgumentException("a terrain has 1 to " + Numbers.count(MOST_LAYERS) + " layers");
        }
        Map<StoredMap, TiledMap<?>> maps = new HashMap<>();
        layers.forEach(layer -> layer.storedMaps().forEach(key -> maps.put(key, mapOf.apply(key))));
        return new TerrainSource(settings, layers, maps);
    }

    /** Returns a source whose layers are the very maps of a finished terrain. */
    public static TerrainSource flattened(Terrain terrain) {
        List<Layer> layers = Stream.of(MapKind.values())
                .filter(kind -> kind.channels().stream()
                        .anyMatch(channel -> Channel.DENSE.contains(channel) || !channel.isBlank(terrain.map(channel))))
                .sorted(Comparator.comparing(MapKind::tier))
                .map(MapKind::firstLayer)
                .toList();
        TerrainSource source =
                of(terrain.settings().withLandmarks(Landmarks.NONE), layers, key -> terrain.map(key.channel()));
        FixedKind fixed = FixedKind.FIXED;
        return terrain.landmarks().equals(Landmarks.NONE)
                ? source
                : source.adding(FixedKind.layer(fixed.id(), fixed.label(), terrain.landmarks()));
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

    public Optional<Layer> layer(String id) {
        return layers.stream().filter(layer -> layer.id().equals(id)).findFirst();
    }

    /** Returns this source with one layer changed, if it has that layer. */
    public TerrainSource withLayer(String id, UnaryOperator<Layer> change) {
        return withLayers(layers.stream()
                .map(layer -> layer.id().equals(id) ? change.apply(layer) : layer)
                .toList());
    }

    /** Returns this source with one more layer at the top of its tier, under a name that no other has. */
    public TerrainSource adding(Layer layer) {
        int at = layers.size();
        while (at > 0 && tierOf(layers.get(at - 1)).compareTo(tierOf(layer)) > 0) {
            at--;
        }
        return inserting(at, layer);
    }

    /** Returns this source with one more layer at an index, under a name that no other has. */
    public TerrainSource inserting(int index, Layer layer) {
        List<String> names = layers.stream().map(Layer::name).toList();
        String name = layer.name();
        for (int number = 2; names.contains(name); number++) {
            name = layer.name().replaceFirst(" \\d+$", "") + " " + number;
        }
        List<Layer> all = new ArrayList<>(layers);
        all.add(index, layer.named(name));
        return withLayers(all);
    }

    /** Returns this source with a copy of a layer and its maps right above it. */
    public TerrainSource duplicating(Layer layer, String id) {
        TerrainSource copied = inserting(layers.indexOf(layer) + 1, layer.withId(id));
        for (StoredMap key : layer.storedMaps()) {
            copied = copied.withMap(new StoredMap(id, key.channel()), map(key));
        }
        return copied;
    }

    /** Returns this source with a layer so many places higher in the stack, as far as it can go. */
    public TerrainSource raising(Layer layer, int places) {
        List<Layer> all = new ArrayList<>(layers);
        all.remove(layer);
        all.add(Numbers.clamp(layers.indexOf(layer) + places, 0, all.size()), layer);
        return withLayers(all);
    }

    public TerrainSource without(Layer layer) {
        return withLayers(layers.stream().filter(other -> !other.equals(layer)).toList());
    }

    /** Returns an id for a new layer. It is random, so that a scene never takes the layer for one that was deleted. */
    public static String newId(LayerKind kind) {
        return kind.id() + "-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Paint that hides all below it is a ground for rules to lie on. */
    private static LayerKind.Tier tierOf(Layer layer) {
        return MapKind.isOpaque(layer) ? LayerKind.Tier.RELIEF : layer.kind().tier();
    }

    /** Returns this source with other voids. Their layer is the lowest, and exists only if there are any. */
    public TerrainSource withVoids(VoidMap voids) {
        List<Layer> kept = new ArrayList<>(layers);
        kept.removeIf(layer -> layer.kind() == MapKind.VOIDS);
        if (!Channel.VOIDS.isBlank(voids)) {
            kept.add(0, MapKind.VOIDS.firstLayer());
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
}
