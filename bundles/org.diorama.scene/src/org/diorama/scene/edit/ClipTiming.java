package org.diorama.scene.edit;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.EObject;

/**
 * The start and length that a clip has now, in seconds, and the means to change them.
 *
 * @param retimer always works from this start and length, so that a drag can go to and fro without drift
 */
record ClipTiming(double start, double length, Retimer retimer) {
    private static final double SHORTEST = 0.001;
    static final double LONGEST = 3600;

    @FunctionalInterface
    interface Retimer {
        void set(double start, double length);
    }

    /** Returns nothing for an object that is not a clip. */
    static Optional<ClipTiming> of(EObject object) {
        if (object instanceof Clip clip && clip.getAnimator() != null) {
            return Optional.of(ofAnimator(clip));
        }
        return object instanceof ActorClip clip ? Optional.of(ofActor(clip)) : Optional.empty();
    }

    /** Stretching an animator's clip scales every leg and hold. */
    private static ClipTiming ofAnimator(Clip clip) {
        List<Leg> legs = List.copyOf(clip.getAnimator().getLegs());
        double[] durations = legs.stream().mapToDouble(Leg::getDuration).toArray();
        double[] holds = legs.stream().mapToDouble(Leg::getHold).toArray();
        double before = Scenes.duration(clip.getAnimator());
        return new ClipTiming(clip.getDelay(), before, (start, length) -> {
            clip.setDelay(start);
            // A mere move changes no bit of a leg, and so keeps the bake.
            double factor = length / before;
            for (int i = 0; i < legs.size(); i++) {
                legs.get(i).setDuration(factor == 1 ? durations[i] : allowed(durations[i] * factor, SHORTEST));
                legs.get(i).setHold(factor == 1 ? holds[i] : allowed(holds[i] * factor, 0));
            }
        });
    }

    /** Stretching an actor's clip plays more of its animation, at the same speed. */
    private static ClipTiming ofActor(ActorClip clip) {
        double before = clip.getLength();
        return new ClipTiming(clip.getStart(), before, (start, length) -> {
            clip.setStart(start);
            clip.setLength(length == before ? before : allowed(length, SHORTEST));
        });
    }

    private static double allowed(double seconds, double least) {
        return Numbers.clamp(KeyTimes.tidyTime(seconds), least, LONGEST);
    }
}
