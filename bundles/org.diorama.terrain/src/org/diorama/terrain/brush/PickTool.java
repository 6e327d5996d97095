package org.diorama.terrain.brush;

import java.util.Optional;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Worksite;

/** Selects the template under the cursor, and changes nothing. */
record PickTool(String id, String label, String description) implements Tool {
    @Override
    public Channel<?, ?> channel() {
        return Channel.TEXTURES;
    }

    @Override
    public boolean isBrush() {
        return false;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        return (x, z, seconds) -> target.source();
    }

    @Override
    public Optional<Brush> pick(Brush brush, Terrain terrain, double x, double z) {
        return Optional.of(new Brush(this, brush.values(), terrain.templateAt(x, z)));
    }
}
