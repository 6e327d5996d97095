package org.diorama.terrain.operation;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Something that is done to a whole terrain at once. {@link Operations} lists them all. */
public interface Operation {
    /** The seed of an operation that works at random. */
    Parameter<Integer> SEED = GroundParameters.SEED;

    /** The template of an operation that {@link #paints}. It comes from the selection, so no form lists it. */
    Parameter<Integer> TEMPLATE = Parameter.whole("template", "Template", 0, 0, Template.MAX_COUNT - 1);

    /** Returns the name of the operation's command. */
    String id();

    String label();

    /** Returns a sentence or two for the tooltip and the side panel. */
    String description();

    List<Parameter<?>> parameters();

    /** Throws an {@link IllegalArgumentException} that says why, if the values or the memory do not allow it. */
    TerrainSource apply(Worksite before, Values values, Progress progress);

    /** Returns values to start from that suit the terrain. */
    default Values suggestedValues(Terrain terrain) {
        return Values.DEFAULTS;
    }

    /** Returns a sentence on the result, if the values alone tell the user too little. */
    default Optional<String> outcome(Terrain terrain, Values values) {
        return Optional.empty();
    }

    /** Returns whether the operation works with the selected template. */
    default boolean paints() {
        return false;
    }

    /** Returns whether a filter can limit the operation to some of the ground. */
    default boolean takesFilter() {
        return true;
    }

    /** Returns the values that have the same effect on the smaller copy that a preview works on. */
    default Values forPreview(Values values, PreviewScale scale) {
        return values;
    }

    /** Returns whether a preview with at most so many samples a side is the very result. */
    default boolean isPreviewExact(Terrain terrain, Values values, int side) {
        return PreviewScale.fitting(terrain.grid().samples(), side).factor() == 1;
    }

    /** Applies the operation to a copy with at most so many samples a side, which is quick. */
    default Composition preview(Worksite before, Values values, int side, Progress progress) {
        Tiling samples = before.source().grid().samples();
        PreviewScale scale = PreviewScale.fitting(samples, side);
        Composition small = before.composition()
                .withSourceKeepingShadows(
                        Resampling.resize(before.source(), scale.shrink(samples), progress.part(0, 0.3)));
        Composition result = small.withSourceKeepingShadows(
                apply(before.in(small), forPreview(values, scale), progress.part(0.3, 1)));
        // The terrain's own shadows would not fit other heights.
        return result.terrain().castsSameShadows(before.terrain())
                ? result
                : result.withOcclusion(OcclusionMap.unbaked(
                        result.source().grid().samples(),
                        result.source().settings().inclination()));
    }
}
