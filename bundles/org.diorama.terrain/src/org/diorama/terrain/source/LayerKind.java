package org.diorama.terrain.source;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Terrain;

/**
 * Says what layers of one kind store, and what they do to a terrain. Files, drafts, undo, masks and the editor's list
 * deal with a layer without further help.
 */
public interface LayerKind {
    /** Where a new layer goes: above the topmost one of its own tier or a lower. */
    enum Tier {
        BASE,
        /** Layers that add to the heights, whatever lies below. Sculpting tools see them as one ground. */
        RELIEF,
        RULES,
        PAINT,
        LAKES,
        RIVERS,
        PADS,
        ROADS,
        FINISH
    }

    /** Returns the name of the kind in files, which must never change. */
    String id();

    /** Returns the name that a new layer gets. */
    String label();

    /** Returns a sentence or two for the tooltip and the side panel. */
    String description();

    Tier tier();

    /** Returns the channels that a layer changes: the heights, one other, or both. */
    List<Channel<?, ?>> channels();

    default List<Parameter<?>> parameters() {
        return List.of();
    }

    /** Returns the channels of which a layer stores a map of its own, for brushes and operations to edit. */
    default List<Channel<?, ?>> storedChannels(Values values) {
        return List.of();
    }

    default Drawing drawing() {
        return Drawing.NONE;
    }

    /** Returns those of the {@link PointParameters} that have an effect on a layer with so many points. */
    default List<Parameter<?>> pointParameters(int points) {
        return List.of();
    }

    /** Returns the width in metres of a layer's first point. */
    default double firstWidth(Terrain terrain) {
        return Math.max(
                PointParameters.WIDTH.defaultValue(),
                Math.ceil(terrain.grid().scale().cell()));
    }

    /** Returns a new layer of this kind with settings that suit a terrain. */
    default Layer suited(Layer blank, Terrain terrain) {
        return blank;
    }

    /** Returns the values that have the same effect on the same ground after a move. */
    default Values moved(Values values, GroundMove move) {
        return values;
    }

    /**
     * Works out what a layer does. It is called again whenever the layer changes, or anything that it asked the input
     * for.
     */
    Effect effect(LayerInput input);
}
