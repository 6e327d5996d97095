package org.diorama.terrain.source;

import java.util.Optional;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;

/**
 * What one layer does to one channel.
 *
 * @param bounds the samples that it may change
 * @param replacement the map that it puts in place of all that lies below, if it does so. Such a map is shared with the
 *     result, and the layers below are not computed.
 */
public record Effect<T extends Tile>(
        Channel<T, ?> channel, Region bounds, TileFunction<T> function, Optional<TiledMap<T>> replacement) {
    /** Turns a tile into a tile. Several threads call it at once. */
    @FunctionalInterface
    public interface TileFunction<T extends Tile> {
        /**
         * Returns the tile with the layer applied, or the very same tile if nothing changes. Of the layer's own maps it
         * may read only the values at the same place.
         *
         * @param below the result of the layers below
         * @param place the tile's region in the channel's map
         */
        T apply(T below, Region place);
    }

    public Effect(Channel<T, ?> channel, Region bounds, TileFunction<T> function) {
        this(channel, bounds, function, Optional.empty());
    }

    /** Returns the effect that shows a layer's own map of the channel, whatever lies below. */
    public static <T extends Tile> Effect<T> showingOwnMap(Channel<T, ?> channel, LayerKind.Input input) {
        TiledMap<T> map = input.map(channel);
        return new Effect<>(
                channel,
                input.grid().samples().all(),
                (below, place) -> map.tile(map.tiling().indexAt(place.x0(), place.y0())),
                Optional.of(map));
    }

    Tile applyTo(Tile below, Region place) {
        return function.apply(channel.codec().cast(below), place);
    }
}
