package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;

/** The places in which the parts or shards of a model make up its whole form. For copies of a mesh it is one place. */
public final class WholeGenerator extends BuiltInGenerator {
    public static final String ID = "whole";

    public WholeGenerator() {
        super(ID, "Whole Model", List.of());
    }

    @Override
    public long count(Values values) {
        return 1;
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        return context.whole().copy();
    }
}
