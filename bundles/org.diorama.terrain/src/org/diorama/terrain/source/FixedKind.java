package org.diorama.terrain.source;

import java.util.List;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Landmarks;

/** The strips, lines and water that remain of layers which were merged or flattened. */
public enum FixedKind implements LayerKind {
    FIXED;

    static Layer layer(String id, String name, Landmarks kept) {
        return new Layer(id, name, FIXED, Values.DEFAULTS).keeping(kept);
    }

    @Override
    public String id() {
        return "fixed";
    }

    @Override
    public String label() {
        return "Roads and water";
    }

    @Override
    public String description() {
        return "The strip, the line or the water that remains after merging. It can no longer be moved.";
    }

    @Override
    public Tier tier() {
        return Tier.LAKES;
    }

    @Override
    public List<Channel<?, ?>> channels() {
        return List.of();
    }

    @Override
    public Effect effect(LayerInput input) {
        return Effect.NONE.with(input.layer().kept());
    }
}
