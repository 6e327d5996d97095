package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;

/** A generator with a count among its settings. */
abstract class CountedGenerator extends BuiltInGenerator {
    private final Parameter<Integer> count;

    CountedGenerator(String id, String label, int usualCount, List<Parameter<?>> own) {
        super(id, label, parameters(usualCount, own));
        count = TransformGenerator.countOf(usualCount);
    }

    private static List<Parameter<?>> parameters(int usualCount, List<Parameter<?>> own) {
        List<Parameter<?>> all = new ArrayList<>(List.of(TransformGenerator.countOf(usualCount)));
        all.addAll(own);
        all.addAll(List.of(TURN, SIZE));
        return List.copyOf(all);
    }

    /** Adds at most the given number of places. */
    abstract void place(Values values, GeneratorContext context, int most, Placer placer);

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
