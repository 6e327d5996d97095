package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;

/** A generator with a count among its settings. */
abstract class CountedGenerator implements TransformGenerator {
    private final String id;
    private final String label;
    private final Parameter<Integer> count;
    private final List<Parameter<?>> parameters = new ArrayList<>();

    CountedGenerator(String id, String label, int usualCount, List<Parameter<?>> own) {
        this.id = id;
        this.label = label;
        count = TransformGenerator.countOf(usualCount);
        parameters.add(count);
        parameters.addAll(own);
        parameters.addAll(List.of(TURN, SIZE));
    }

    /** Adds at most the given number of places. */
    abstract void place(Values values, GeneratorContext context, int most, Placer placer);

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
        return List.copyOf(parameters);
    }

    @Override
    public final long count(Values values) {
        return values.get(count);
    }

    @Override
    public final Transforms generate(Values values, GeneratorContext context) {
        int most = values.get(count);
        Placer placer = new Placer(values, context, most);
        place(values, context, most, placer);
        return placer.places();
    }
}
