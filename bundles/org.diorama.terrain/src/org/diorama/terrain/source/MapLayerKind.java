package org.diorama.terrain.source;

import java.util.List;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;

/**
 * A kind of layer that consists of maps, which hide all that lies below them.
 *
 * @param label the name that a new layer gets
 */
public record MapLayerKind(String id, String label, List<Channel<?, ?>> storedChannels) implements LayerKind {
    public static final MapLayerKind SCULPT = new MapLayerKind("sculpt", "Sculpted heights", List.of(Channel.HEIGHTS));
    public static final MapLayerKind PAINT = new MapLayerKind("paint", "Painted textures", List.of(Channel.TEXTURES));
    public static final MapLayerKind VOIDS = new MapLayerKind("voids", "Voids", List.of(Channel.VOIDS));

    /** Returns the layer of this kind that a new or imported terrain has. */
    Layer firstLayer() {
        return new Layer(id, label, this, Values.DEFAULTS);
    }

    @Override
    public List<Effect<?>> effects(Input input) {
        return storedChannels.stream()
                .<Effect<?>>map(channel -> Effect.showingOwnMap(channel, input))
                .toList();
    }
}
