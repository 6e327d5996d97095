package org.diorama.animation.flight;

import java.util.List;
import java.util.Optional;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.Motion;

/**
 * A flight, and what else happens in each of its stages.
 *
 * @param acts one for each stage
 */
public record Score(Flight<Tween> flight, State first, List<Act> acts) {
    /**
     * How the instances are at one end of a leg.
     *
     * @param paint the planes of {@link Paint}, or none
     * @param isHeld whether effectors move them, which they do not where they have fallen
     */
    public record State(float[][] paint, boolean isHeld) {}

    /**
     * A simulation that takes the place of a stage's own path.
     *
     * @param from with to, the times of the motion at which the stage begins and ends
     */
    public record Replay(Motion motion, double from, double to) {}

    /** @param progress that of every instance, also of one that the stage's own path does not move */
    public record Act(
            State from,
            State to,
            LegProgress progress,
            Optional<Detour> detour,
            Optional<Replay> replay,
            Optional<Excerpt> excerpt) {
        /** Returns the act of a leg that takes up this one's move. */
        Act resumed(FlightPlan.Share share) {
            return new Act(from, to, progress, detour, replay, excerpt.map(part -> new Excerpt(part.move(), share)));
        }

        /** Returns how the instances are when the leg ends, which may be short of its target. */
        State last() {
            return excerpt.filter(part -> part.share().to() < 1)
                    .map(part -> part.lastState(this))
                    .orElse(to);
        }
    }

    public boolean isPainted() {
        return first.paint.length > 0;
    }

    /** Returns whether the flight alone gives all transforms. */
    public boolean isFlight() {
        return acts.stream().allMatch(act -> act.detour.isEmpty() && act.replay.isEmpty() && act.excerpt.isEmpty());
    }
}
