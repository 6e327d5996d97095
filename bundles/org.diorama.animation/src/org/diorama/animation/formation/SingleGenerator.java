package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/** One place, at the origin. */
public final class SingleGenerator extends BuiltInGenerator {
    public static final String ID = "single";

    public SingleGenerator() {
        super(ID, "Single", List.of(TURN, SIZE));
    }

    @Override
    public long count(Values values) {
        return 1;
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        Placer placer = new Placer(values, context, 1);
        placer.add(new Vector3d(), Placer.UNTURNED);
        return placer.places();
    }
}
