package org.diorama.animation.routine;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Spring;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Score;
import org.diorama.animation.flight.ScoreBuilder;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;

/**
 * All that a person decides about an animator's motion.
 *
 * @param effects in the order in which they apply
 * @param delay the time of the scene at which the first leg begins
 * @param end the time of the scene up to which the effects go on
 */
public record Routine(FlightPlan plan, List<AppliedEffector> effects, double delay, double end) {
    /** Each spring multiplies the cost of all before it. */
    public static final int MOST_SPRINGS = 2;

    /** The bounds are estimated from about this many transforms. */
    private static final int TRANSFORMS_FOR_BOUNDS = 1_000_000;

    /**
     * A motion with its place in the scene's time.
     *
     * @param bounds holds every instance of a flight over all time. For other motions it is an estimate.
     * @param failure what an effector has done wrong, or empty
     */
    public record Performed(Motion motion, double start, Bounds bounds, String failure) {}

    /** Returns the routine of instances that stay in one formation. */
    public static Routine still(Formation formation) {
        return new Routine(new FlightPlan(0, formation, List.of()), List.of(), 0, 0);
    }

    /** Returns the paths of the images that it needs among its inputs. */
    public Set<String> images() {
        Set<String> paths = new HashSet<>(plan.images());
        effects.forEach(effect ->
                effect.field().images().filter(path -> !path.isEmpty()).forEach(paths::add));
        return paths;
    }

    /** Returns the routine for so many pieces of a model. */
    public Routine forPieces(int pieces) {
        return new Routine(plan.forPieces(pieces), effects, delay, end);
    }

    /** Returns the routine with effects that go on at least up to a time of the scene. */
    public Routine lasting(double time) {
        return effects.isEmpty() ? this : new Routine(plan, effects, delay, Math.max(end, time));
    }

    public boolean letsGo() {
        return plan.legs().stream().anyMatch(FlightPlan.Leg::isSimulated);
    }

    public int springs() {
        return (int) effects.stream()
                .filter(effect -> effect.kind() == BuiltInEffector.SPRING)
                .count();
    }

    /**
     * Makes the motion.
     *
     * @param unfallen the plan's score with no landings, which serves unless something is let go
     * @param mesh the bounds of what the instances show
     */
    public Performed perform(Score unfallen, FormationInputs inputs, Bounds mesh, Falls falls) {
        Score score = letsGo()
                ? ScoreBuilder.build(plan, inputs, (guide, leg) -> falls.of(release(guide, leg, inputs)))
                : unfallen;
        if (effects.isEmpty() && score.isFlight()) {
            Flight<Tween> flight = score.flight();
            Motion motion = score.isPainted() ? new Choreography(score, effects, inputs, 0, flight.duration()) : flight;
            return new Performed(motion, delay, flight.bounds(mesh), "");
        }
        double duration = Math.max(delay + score.flight().duration(), effects.isEmpty() ? 0 : end);
        Choreography motion = new Choreography(score, effects, inputs, delay, duration);
        Bounds bounds = estimate(motion, mesh).union(score.flight().bounds(mesh));
        return new Performed(motion, 0, bounds, motion.failure());
    }

    private Falls.Release release(Score guide, int leg, FormationInputs inputs) {
        FlightPlan.Leg falling = plan.legs().get(leg);

        double first = delay
                + plan.legs().stream()
                        .limit(leg)
                        .map(each -> each.duration() + each.hold())
                        .reduce(0.0, Double::sum);
        Motion motion = new Choreography(guide, effects, inputs, delay, first + falling.duration());
        return falling.kind() == FlightPlan.Kind.RISE
                ? new Falls.Release(leg, motion, first + falling.duration(), first)
                : new Falls.Release(leg, motion, first, first + falling.duration());
    }

    private Bounds estimate(Motion motion, Bounds mesh) {
        int steps =
                (int) Numbers.clamp(TRANSFORMS_FOR_BOUNDS / Math.pow(Spring.POSES, springs()) / motion.count(), 1, 64);
        Transforms pose = new Transforms(motion.count());
        Bounds bounds = Bounds.EMPTY;
        for (int step = 0; step <= steps; step++) {
            motion.poseInParallel(motion.duration() * step / steps, pose);
            bounds = bounds.union(pose.bounds(mesh));
        }
        return bounds;
    }
}
