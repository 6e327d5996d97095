package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.EObject;

/** Some or all legs of one clip. The others keep their lengths, and those that come later follow on. */
final class TimedLegs implements Timed {
    private record Before(
            Leg leg, boolean isChosen, double start, double duration, double hold, double releaseTime, double pace) {
        double end() {
            return start + duration + hold;
        }
    }

    private final Clip clip;
    private final double delay;
    private final double frameRate;
    private final List<Before> legs = new ArrayList<>();
    private final List<Before> chosen;

    TimedLegs(Clip clip, Predicate<Leg> isChosen, double frameRate) {
        this.clip = clip;
        this.frameRate = frameRate;
        delay = clip.getDelay();
        double time = delay;
        for (Leg leg : clip.getAnimator().getLegs()) {
            legs.add(new Before(
                    leg,
                    isChosen.test(leg),
                    time,
                    leg.getDuration(),
                    leg.getHold(),
                    leg.getReleaseTime(),
                    leg.getPace()));
            time += leg.getDuration() + leg.getHold();
        }
        chosen = legs.stream().filter(Before::isChosen).toList();
    }

    @Override
    public EObject owner() {
        return clip.getAnimator();
    }

    @Override
    public double start() {
        return chosen.isEmpty() ? delay : chosen.get(0).start;
    }

    @Override
    public double end() {
        return chosen.isEmpty() ? delay : chosen.get(chosen.size() - 1).end();
    }

    /** A chosen leg gets to its new start by the hold before it, as far as that can give way. */
    @Override
    public void map(TimeMap map) {
        double time = legs.isEmpty() || legs.get(0).isChosen ? map.start(delay) : delay;
        clip.setDelay(KeyTimes.tidyTime(time, frameRate));
        for (int i = 0; i < legs.size(); i++) {
            Before before = legs.get(i);
            double duration = before.duration;
            double hold = before.hold;
            if (before.isChosen) {
                double arrival = map.end(before.start + duration);
                hold = map.end(before.end()) - arrival;
                duration = Math.max(SHORTEST, arrival - map.start(before.start));
                scaleFall(before, map.scale());
            }
            if (i + 1 < legs.size() && legs.get(i + 1).isChosen) {
                hold = Math.max(0, map.start(before.end()) - time - duration);
            }
            before.leg.setDuration(Timed.length(duration, before.duration, SHORTEST));
            before.leg.setHold(Timed.length(hold, before.hold, 0));
            time += duration + hold;
        }
    }

    private static void scaleFall(Before before, double scale) {
        if (before.leg.getKind() == LegKind.LET_GO) {
            before.leg.setReleaseTime(Timed.times(before.releaseTime, scale));
            before.leg.setPace(Timed.times(before.pace, 1 / scale));
        }
    }
}
