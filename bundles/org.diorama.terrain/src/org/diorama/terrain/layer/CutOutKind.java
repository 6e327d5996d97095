package org.diorama.terrain.layer;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;

/** A hole within an outline. It takes the cells whose middles lie inside. */
final class CutOutKind extends StatedKind {
    private record Opening(Outline outline) implements Piece {
        @Override
        public Coat coat(Plot plot) {
            GridScale scale = plot.scale();
            float[] covers = outline.shifted(-scale.spacingX() / 2, -scale.spacingZ() / 2)
                    .distances(plot, scale.cell());
            for (int i = 0; i < covers.length; i++) {
                covers[i] = covers[i] < 0 ? 1 : 0;
            }
            return new Coat(new int[] {1}, covers);
        }
    }

    CutOutKind() {
        super(
                "cutout",
                "Hole outline",
                "Takes away the ground within an outline, for a cave or a cellar.",
                Tier.FINISH,
                Drawing.OUTLINE,
                Channel.HOLES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(Drawing.STRAIGHT);
    }

    @Override
    public List<Parameter<?>> pointParameters(int points) {
        return LayerKinds.PAD.pointParameters(points);
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return blank.with(Drawing.STRAIGHT, true);
    }

    @Override
    public Effect effect(LayerInput input) {
        if (input.layer().points().isEmpty()) {
            return Effect.NONE;
        }
        Outline outline = Outline.of(input);
        return Effect.within(outline.bounds(input.grid().scale().cell()), input.grid(), new Opening(outline));
    }
}
