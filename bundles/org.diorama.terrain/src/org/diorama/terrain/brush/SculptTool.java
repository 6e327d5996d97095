package org.diorama.terrain.brush;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.terrain.source.Composition;

/** A tool that shapes the heights dab by dab. */
record SculptTool(String id, String label, String description, List<Parameter<?>> ownParameters, Sculpting.Dab dab)
        implements Tool {

    @Override
    public boolean buildsUp() {
        return true;
    }

    @Override
    public Stroke start(Brush brush, Composition before, Footprint first) {
        return Sculpting.stroke(brush, before.source(), first, dab);
    }
}
