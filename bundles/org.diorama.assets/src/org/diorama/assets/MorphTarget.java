package org.diorama.assets;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * A shape that a mesh can be blended towards.
 *
 * @param changes what a weight of 1 adds to each attribute that it changes, in that attribute's own layout
 */
public record MorphTarget(Map<Attribute, float[]> changes) {
    public static final MorphTarget NONE = new MorphTarget(Map.of());

    /** Returns a target with the same attributes, each of which the function makes from this one's. */
    public MorphTarget map(BiFunction<Attribute, float[], float[]> change) {
        Map<Attribute, float[]> changed = new EnumMap<>(Attribute.class);
        changes.forEach((attribute, values) -> changed.put(attribute, change.apply(attribute, values)));
        return new MorphTarget(changed);
    }

    /** Returns the changes of an attribute, which are zeros for so many vertices if the target has none. */
    public float[] changesOf(Attribute attribute, int vertices) {
        return changes.containsKey(attribute) ? changes.get(attribute) : new float[attribute.size() * vertices];
    }
}
