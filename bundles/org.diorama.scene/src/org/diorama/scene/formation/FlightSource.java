package org.diorama.scene.formation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Score;
import org.diorama.animation.flight.ScoreBuilder;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.Surface;
import org.diorama.animation.routine.Routine;
import org.diorama.assets.Pixels;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Flight;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.mesh.Cast;
import org.joml.Matrix4dc;

/** All that the live motion of an animator or of still copies is made from. */
public record FlightSource(FlightPlan plan, FormationInputs inputs) {
    /** @param score in which nothing falls */
    public record Built(Score score) {
        public Flight<Tween> flight() {
            return score.flight();
        }
    }

    /** @param failure says why nothing was built */
    private record Outcome(Optional<Built> built, String failure) {}

    /**
     * Loads the images that a routine names, and finds its surfaces.
     *
     * @param id of the node on which problems are reported
     */
    public static FlightSource load(
            String id,
            Routine routine,
            Cast.Compiled pieces,
            Function<String, Optional<Surface>> surfaces,
            Map<String, DoubleFunction<Matrix4dc>> places,
            CompileContext context) {
        FlightPlan plan = routine.plan();
        Map<String, Pixels> images = new HashMap<>();
        new TreeSet<>(routine.images())
                .forEach(path -> context.image(id, path).ifPresent(image -> images.put(path, image)));
        Map<String, Surface> used = new HashMap<>();
        plan.surfaces().forEach(node -> surfaces.apply(node).ifPresent(surface -> used.put(node, surface)));
        return new FlightSource(
                plan, new FormationInputs(pieces.room(), pieces.whole(), images, used, places, Soundtrack.SILENT));
    }

    public FlightSource hearing(Soundtrack sound) {
        return new FlightSource(plan, inputs.hearing(sound));
    }

    /** Builds the motion, unless the last compilation did so, or reports on the node why it cannot be built. */
    public Optional<Built> build(String id, String name, CompileContext context) {
        Outcome outcome = context.cached(Outcome.class, this, this::build);
        if (outcome.built.isEmpty()) {
            context.report(Problem.error(id, "'" + name + "' cannot be shown: " + outcome.failure));
        }
        return outcome.built;
    }

    private Outcome build() {
        String failure;
        try {
            String size = "with " + Numbers.count(plan.mostPlaces()) + " pieces it ";
            if (plan.mostPlaces() > Formation.MOST_PLACES) {
                failure = size + "is over the limit of " + Numbers.count(Formation.MOST_PLACES);
            } else if (!Limits.fitsInMemory(plan.bytesNeeded())) {
                failure = size + Limits.memoryAdvice(plan.bytesNeeded());
            } else {

                return new Outcome(
                        Optional.of(new Built(ScoreBuilder.build(plan, inputs, ScoreBuilder.Landings.NONE))), "");
            }
        } catch (FormationException e) {
            failure = e.getMessage();
        }
        return new Outcome(Optional.empty(), failure);
    }
}
