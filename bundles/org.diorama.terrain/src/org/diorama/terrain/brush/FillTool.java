package org.diorama.terrain.brush;

import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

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
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        TerrainSource filled = target.paint(
                seen -> FloodFill.fill(seen, target.source().grid().scale(), first.x(), first.z(), brush.template()),
                Progress.NONE);
        return (x, z, seconds) -> filled;
    }
}
