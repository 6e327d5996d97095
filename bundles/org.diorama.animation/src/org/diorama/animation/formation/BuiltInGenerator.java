package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Parameter;

/** A generator whose names and parameters are fixed. */
abstract class BuiltInGenerator implements TransformGenerator {
    private final String id;
    private final String label;
    private final List<Parameter<?>> parameters;

    BuiltInGenerator(String id, String label, List<Parameter<?>> parameters) {
        this.id = id;
        this.label = label;
        this.parameters = parameters;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final List<Parameter<?>> parameters() {
        return parameters;
    }
}
