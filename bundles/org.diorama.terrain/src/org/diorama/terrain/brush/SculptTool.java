package org.diorama.terrain.brush;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.terrain.source.Worksite;

/**
 * A tool that shapes the heights dab by dab.
 *
 * @param onlyAdds whether a dab is the same on any ground
 */
record SculptTool(
        String id,
        String label,
        String description,
        List<Parameter<?>> ownParameters,
        Sculpting.Dab dab,
        boolean onlyAdds)
        implements Tool {

    @Override
    public boolean buildsUp() {
        return true;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        return Sculpting.stroke(brush, target, onlyAdds ? target.sculpture().alone() : target.sculpture(), first, dab);
    }
}
