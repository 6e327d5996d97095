package org.diorama.terrain.brush;

import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/** Gives the selected template to the connected area of one template around a click. */
record FillTool(String id, String label, String description) implements Tool {
    @Override
    public Channel<?, ?> channel() {
        return Channel.TEXTURES;
    }

    @Override
    public boolean isBrush() {
        return false;
    }

    @Override
    public Stroke start(Brush brush, Composition before, Footprint first) {
        TerrainSource source = before.source();
        TerrainSource filled = source.withPainted(
                FloodFill.fill(source.painted(), source.grid().scale(), first.x(), first.z(), brush.template()));
        return (x, z, seconds) -> filled;
    }
}
