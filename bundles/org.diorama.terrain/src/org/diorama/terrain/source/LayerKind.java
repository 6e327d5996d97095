package org.diorama.terrain.source;

import java.util.List;
import java.util.Map;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;

/**
 * Says what layers of one kind store, and what they do to a terrain. Files, drafts and undo keep a layer's values and
 * maps without further help.
 */
public interface LayerKind {
    /** All that a layer's effects may depend on, so that a tile is recomputed whenever it could change. */
    record Input(Values values, TerrainGrid grid, Map<Channel<?, ?>, TiledMap<?>> maps) {
        /** Returns the layer's own map of one of its stored channels. */
        public <T extends Tile, M extends TiledMap<T>> M map(Channel<T, M> channel) {
            return channel.cast(maps.get(channel));
        }
    }

    /** Returns the name of the kind in files, which must never change. */
    String id();

    default List<Parameter<?>> parameters() {
        return List.of();
    }

    /** Returns the channels of which a layer stores a map of its own, for brushes and operations to edit. */
    default List<Channel<?, ?>> storedChannels() {
        return List.of();
    }

    /** Returns what a layer does to each channel that it changes. It is called on every edit, and must be quick. */
    List<Effect<?>> effects(Input input);
}
