package org.diorama.terrain.layer;

import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;

/**
 * A template that is laid wherever the layer's mask allows. That reads the finished heights, so the rule stays live.
 */
final class RuleKind extends StatedKind {
    private record Covering(int template) implements Piece {
        @Override
        public Coat coat(Plot plot) {
            return Coat.full(template);
        }
    }

    RuleKind() {
        super(
                "rule",
                "Texture rule",
                "Lays a template wherever its mask fits the ground, also after later edits.",
                Tier.RULES,
                Drawing.NONE,
                Channel.TEXTURES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(GroundParameters.TEMPLATE);
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return blank.with(GroundParameters.TEMPLATE, Math.max(0, LayerKinds.indexOf(Template.ROCK, terrain)))
                .withMask(Mask.of(FieldKind.SLOPE, Values.DEFAULTS));
    }

    @Override
    public Effect effect(LayerInput input) {
        Optional<Piece> covering = Optional.of(new Covering(input.get(GroundParameters.TEMPLATE)));
        return input.get(GroundParameters.TEMPLATE) < 0 ? Effect.NONE : Effect.of(tile -> covering);
    }
}
