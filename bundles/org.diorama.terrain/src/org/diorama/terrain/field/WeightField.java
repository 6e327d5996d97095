package org.diorama.terrain.field;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** Gives each place on a terrain a weight from 0 to 1. */
public record WeightField(FieldKind kind, Values values) {
    public static final Parameter<Boolean> INVERTED =
            Parameter.toggle("inverted", "Invert", false).describedAs("Takes all the other ground.");
    public static final Parameter<Boolean> ADDS = Parameter.toggle("adds", "Add", false)
            .describedAs("Adds its ground to that of the fields before it. Otherwise it narrows theirs.");

    /** Returns the kind's parameters, and then those of every field. */
    public List<Parameter<?>> parameters() {
        return Stream.concat(kind.parameters().stream(), Stream.of(INVERTED, ADDS))
                .toList();
    }

    public WeightField withValues(Values newValues) {
        return new WeightField(kind, newValues);
    }

    float[] weigh(Site site) {
        float[] weights = kind.weigh(values, site);
        if (values.get(INVERTED)) {
            for (int i = 0; i < weights.length; i++) {
                weights[i] = 1 - weights[i];
            }
        }
        return weights;
    }
}
