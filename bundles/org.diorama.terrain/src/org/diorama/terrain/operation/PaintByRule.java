package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Paintwork;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Paints a template wherever the finished ground fits a {@link Rule}. */
record PaintByRule(String id, String label, String description) implements Operation {
    @Override
    public List<Parameter<?>> parameters() {
        return Rule.PARAMETERS;
    }

    @Override
    public boolean paints() {
        return true;
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        Bounds ground = terrain.bounds();
        double blend = Math.max(10, Math.ceil((ground.maxY() - ground.minY()) / 10));
        return Values.DEFAULTS
                .with(Rule.HEIGHT_BLEND, blend)
                .with(Rule.LOWEST, Math.floor(ground.minY() - 3 * blend))
                .with(Rule.HIGHEST, Math.ceil(ground.maxY() + 3 * blend));
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        Paintwork work = before.narrowedBy(Rule.mask(values)).paintwork(Channel.TEXTURES);
        return work.coatAll(work.tiling().indices(), Paintwork.Paint.laying(values.get(TEMPLATE)), progress);
    }
}
