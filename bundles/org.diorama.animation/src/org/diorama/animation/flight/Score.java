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
    public record Act(State from, State to, LegProgress progress, Optional<Detour> detour, Optional<Replay> replay) {}

    public boolean isPainted() {
        return first.paint.length > 0;
    }

    /** Returns whether the flight alone gives all transforms. */
    public boolean isFlight() {
        return acts.stream().allMatch(act -> act.detour.isEmpty() && act.replay.isEmpty());
    }
}
