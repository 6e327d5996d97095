package org.diorama.animation.formation;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;

/** Places instances. The same values must give the same places in every release, since scenes save only the values. */
public interface TransformGenerator {
    Parameter<Vec3> TURN = Parameter.vector("turn", "Turn each", Vec3.ZERO, -1e5, 1e5)
            .in("°")
            .describedAs("Turns the mesh in every place.");
    Parameter<Double> SIZE =
            Parameter.number("size", "Scale each", 1, 0, 1000).describedAs("Scales the mesh in every place.");

    /** Returns the name under which scenes save the generator. */
    String id();

    String label();

    List<Parameter<?>> parameters();

    /** Returns the most places that {@link #generate} would give, without allocating them. */
    long count(Values values);

    /** Makes the places. It throws a {@link FormationException} if the context lacks something. */
    Transforms generate(Values values, GeneratorContext context);

    /** Returns the generated places, with their ids and with where each lies in the whole. */
    default Places places(Values values, GeneratorContext context) {
        Transforms generated = generate(values, context);
        return Places.of(generated, generated.cells());
    }

    /** Returns whether the places lie at random. Those keep their ids in a leg, whichever others are left out. */
    default boolean scatters() {
        return false;
    }

    /** Returns the name, without spaces, under which a scene saves that the place with an id is left out. */
    default String placeName(Values values, int id) {
        return Integer.toString(id);
    }

    static Parameter<Integer> countOf(int usual) {
        return Parameter.whole("count", "Count", usual, 1, Formation.MOST_PLACES);
    }
}
