package org.diorama.animation.formation;

import java.util.List;
import org.diorama.assets.solid.Interior;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;

/** Places that fill the inside of a mesh, from the bottom up. */
public final class FillGenerator extends BuiltInGenerator {
    public static final String ID = "fill";
    public static final Parameter<Integer> COUNT = Parameter.whole("count", "Count", 2000, 1, 2_000_000);

    public FillGenerator() {
        super(ID, "Fill Mesh", List.of(COUNT, Filling.RANDOM, Filling.FITS, TURN, SIZE));
    }

    @Override
    public long count(Values values) {
        return values.get(COUNT);
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        if (!(context.surface().orElse(null) instanceof Surface.Triangles surface)) {
            throw new FormationException("needs a mesh node to fill");
        }
        Interior inside = Interior.of(surface.meshes().stream()
                .map(mesh -> mesh.transformed(context.fromSurface()))
                .toList());
        return Filling.inside(inside, values.get(COUNT), values, context).places(1, values, context);
    }
}
