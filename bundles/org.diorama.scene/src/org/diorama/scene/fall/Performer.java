package org.diorama.scene.fall;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.flight.Score;
import org.diorama.animation.routine.Falls;
import org.diorama.animation.routine.Routine;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Motion;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.formation.FlightSource;

/**
 * All that an animator's motion is made from, but for the simulations of its falls.
 *
 * @param score in which nothing falls
 * @param mesh the bounds of what the instances show
 */
public record Performer(Routine routine, FlightSource source, Score score, Bounds mesh) {
    /** @param next the first fall that was not given, if there is one */
    public record Performance(Routine.Performed result, Optional<Falls.Release> next) {}

    /** Makes the motion with its first few falls, unless the last compilation did so. In the others nothing moves. */
    public Performance perform(List<Motion> falls, CompileContext context) {
        return context.cached(Performance.class, List.of(routine, source, mesh, List.copyOf(falls)), () -> {
            List<Falls.Release> asked = new ArrayList<>();
            Routine.Performed result = routine.perform(score, source.inputs(), mesh, release -> {
                asked.add(release);
                return asked.size() <= falls.size() ? falls.get(asked.size() - 1) : release.unsimulated();
            });
            return new Performance(result, asked.stream().skip(falls.size()).findFirst());
        });
    }
}
