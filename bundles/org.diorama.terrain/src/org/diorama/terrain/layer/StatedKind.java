package org.diorama.terrain.layer;

import java.util.List;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.LayerKind;

/** A kind of layer that states its facts in one place. */
abstract class StatedKind implements LayerKind {
    private final String id;
    private final String label;
    private final String description;
    private final Tier tier;
    private final Drawing drawing;
    private final List<Channel<?, ?>> channels;

    StatedKind(String id, String label, String description, Tier tier, Drawing drawing, Channel<?, ?>... channels) {
        this.id = id;
        this.label = label;
        this.description = description;
        this.tier = tier;
        this.drawing = drawing;
        this.channels = List.of(channels);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final Tier tier() {
        return tier;
    }

    @Override
    public final Drawing drawing() {
        return drawing;
    }

    @Override
    public final List<Channel<?, ?>> channels() {
        return channels;
    }
}
