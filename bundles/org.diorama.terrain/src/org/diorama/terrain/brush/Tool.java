package org.diorama.terrain.brush;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Worksite;

/** What a stroke does to the ground. {@link Tools} lists them all. */
public interface Tool {
    /** Returns the name of the tool's command and icon. */
    String id();

    String label();

    /** Returns a sentence or two for the tooltip and the side panel. */
    String description();

    /** Returns the channel that the tool works on, which is the heights unless it says otherwise. */
    default Channel<?, ?> channel() {
        return Channel.HEIGHTS;
    }

    /** Returns the settings that the tool has beyond those of every brush. */
    default List<Parameter<?>> ownParameters() {
        return List.of();
    }

    /** Starts a stroke, which makes its first mark on the first {@link Stroke#moveTo}. */
    Stroke start(Brush brush, Worksite target, Footprint first);

    /** Returns the brush with settings taken from the ground at a point, if a click does that and makes no stroke. */
    default Optional<Brush> pick(Brush brush, Terrain terrain, double x, double z) {
        return Optional.empty();
    }

    /** Returns whether the tool has a size, a strength, a falloff and a shape. */
    default boolean isBrush() {
        return true;
    }

    /** Returns whether the brush does all or nothing, and so has neither a strength nor a falloff. */
    default boolean isHard() {
        return false;
    }

    /** Returns whether the tool keeps working while it rests. */
    default boolean buildsUp() {
        return false;
    }

    /** Returns whether the tool uses the brush's image whatever the brush's shape is. */
    default boolean printsImage() {
        return false;
    }

    default double defaultStrength() {
        return Brush.STRENGTH.defaultValue();
    }

    /** Returns whether the tool works with the selected template. */
    default boolean paints() {
        return channel() == Channel.TEXTURES;
    }

    /** Returns all settings that a form shows for the tool. */
    default List<Parameter<?>> parameters() {
        List<Parameter<?>> all = new ArrayList<>();
        if (isBrush()) {
            all.addAll(
                    isHard()
                            ? List.of(Brush.SIZE, Brush.SHAPE)
                            : List.of(Brush.SIZE, Brush.STRENGTH, Brush.FALLOFF, Brush.SHAPE));
        }
        all.addAll(ownParameters());
        return all;
    }
}
