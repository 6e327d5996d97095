package org.diorama.animation.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.base.Numbers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;

/**
 * Makes the drags that change times, with snapping.
 *
 * @param hit what was pressed
 * @param grabbedAt the time under the pointer at the press
 */
record TimeDrags(Timeline timeline, TimelineHit hit, double grabbedAt) {
    /** The speeds, in percent, to which a scaling snaps. */
    private static final List<Integer> ROUND_SPEEDS =
            List.of(25, 50, 75, 80, 90, 100, 110, 120, 125, 150, 200, 300, 400);

    /** Applies a shift of the held time, and returns the readout. */
    @FunctionalInterface
    interface Shifter {
        String shift(double seconds, TimelineDrag.MouseState pointer);
    }

    /** Moves items. A clip snaps with both its ends, and a sound with the beat by which it is held too. */
    TimelineDrag move(Set<EObject> items) {
        Retiming retiming = retiming(items);
        List<Double> held = new ArrayList<>(hit.bar()
                .filter(bar -> !(bar instanceof Bar.Shot))
                .map(bar -> List.of(bar.start(), bar.end()))
                .orElse(List.of(hit.time())));
        hit.bar(SoundBar.class).flatMap(bar -> bar.beatNearest(grabbedAt)).ifPresent(held::add);
        Snapper snapper = snapper(items);
        Set<EObject> moving = expanded(items);
        return new RetimeDrag(
                timeline,
                "Move " + noun(items),
                (pointer, layout) -> {
                    Snapper.Snapped snapped = snap(held, snapper, pointer, layout);
                    double shift = retiming.allowedShift(snapped.shift());
                    return new RetimeDrag.Plan(
                            Preview.shifted(moving, shift, 0),
                            snapped.edge(),
                            readout(shift),
                            () -> retiming.shift(shift));
                },
                retiming::drop);
    }

    /** Moves the same end of each clip among the items. */
    TimelineDrag resize(Set<EObject> items) {
        Retiming retiming = retiming(items);
        Snapper snapper = snapper(items);
        return new RetimeDrag(
                timeline,
                "Stretch Clips",
                (pointer, layout) -> {
                    Snapper.Snapped snapped = snap(List.of(hit.time()), snapper, pointer, layout);
                    double shift = retiming.allowedResize(hit.grip(), snapped.shift());
                    return new RetimeDrag.Plan(
                            new Preview(items, hit.grip(), 0, 1, shift, 0),
                            snapped.edge(),
                            readout(shift),
                            () -> retiming.resize(hit.grip(), shift));
                },
                () -> {});
    }

    /** Scales items about the time at their other end. */
    TimelineDrag scale(Set<EObject> items, double pivot) {
        Retiming retiming = retiming(items);
        double length = hit.time() - pivot;
        Snapper snapper = snapper(items);
        Set<EObject> moving = expanded(items);
        ROUND_SPEEDS.forEach(speed -> snapper.edges().add(pivot + length * 100 / speed));
        return new RetimeDrag(
                timeline,
                "Change Speed",
                (pointer, layout) -> {
                    Snapper.Snapped snapped = snap(List.of(hit.time()), snapper, pointer, layout);
                    double factor = retiming.allowedFactor(pivot, 1 + snapped.shift() / length);
                    String readout = Numbers.rounded(100 / factor, 1) + "% speed, lasts "
                            + timeline.ruler().label(Math.abs(length) * factor);
                    return new RetimeDrag.Plan(
                            new Preview(moving, Grip.WHOLE, pivot, factor, 0, 0),
                            snapped.edge(),
                            readout,
                            () -> retiming.scale(pivot, factor));
                },
                retiming::drop);
    }

    /** Moves an edge of a leg. The legs after it follow on, and a fall keeps its pace. */
    TimelineDrag resizeLeg(Bar.LegBlock block, boolean isHold) {
        Leg leg = block.leg();
        Clip clip = Scenes.clipOf(timeline.document().scene(), (Animator) leg.eContainer())
                .orElseThrow();
        double duration = leg.getDuration();
        double hold = leg.getHold();
        double spare = Math.max(0, duration - 1 / timeline.ruler().frameRate());
        Shifter shifter = (shift, pointer) -> {
            if (hit.grip() == Grip.START) {
                double allowed = Numbers.clamp(shift, -block.start(), spare);
                clip.setDelay(KeyTimes.tidyTime(block.start() + allowed));
                leg.setDuration(KeyTimes.tidyTime(duration - allowed));
            } else if (isHold) {
                leg.setHold(KeyTimes.tidyTime(hold + shift));
            } else {
                leg.setDuration(KeyTimes.tidyTime(duration + Math.max(shift, -spare)));
            }
            return "Takes " + timeline.ruler().label(leg.getDuration())
                    + (leg.getHold() > 0 ? ", then holds " + timeline.ruler().label(leg.getHold()) : "");
        };
        return drag("Resize Leg", List.of(hit.time()), snapper(Set.of(leg)), shifter);
    }

    /** Moves the loop range, or one of its ends. */
    TimelineDrag loop() {
        PlayRange range = timeline.document().playback().range();
        Shifter shifter = (shift, pointer) -> {
            TimeEdits.shiftLoop(timeline.conductor(), range, hit.grip(), shift);
            return readout(Math.max(shift, -hit.time()));
        };
        List<Double> held = hit.grip() == Grip.WHOLE ? List.of(range.start(), range.end()) : List.of(hit.time());
        return drag("Set Loop Range", held, snapper(Set.of()), shifter);
    }

    /** Makes a drag of one thing, which the model follows at each move. */
    TimelineDrag drag(String label, List<Double> held, Snapper snapper, Shifter shifter) {
        return new EditDrag(timeline, label, (pointer, layout) -> {
            Snapper.Snapped snapped = snap(held, snapper, pointer, layout);
            return new DragFeedback(Optional.empty(), snapped.edge(), shifter.shift(snapped.shift(), pointer));
        });
    }

    /** @param held the times under the pointer, which snap */
    Snapper.Snapped snap(List<Double> held, Snapper snapper, TimelineDrag.MouseState pointer, TimelineLayout layout) {
        double wanted = layout.timeAt(pointer.x()) - grabbedAt;
        return pointer.isFree()
                ? new Snapper.Snapped(wanted, OptionalDouble.empty())
                : snapper.snap(held, wanted, layout.pixelsPerSecond());
    }

    /** Snaps to the playhead, and to all that stays still. A leg that moves takes its clip and the other legs along. */
    Snapper snapper(Set<EObject> moving) {
        Set<EObject> all = expanded(moving);
        Predicate<EObject> isOfAnimator = item -> item instanceof Leg || item instanceof Clip;
        Set<EObject> animators =
                all.stream().filter(isOfAnimator).map(Retiming::ownerOf).collect(Collectors.toSet());
        NavigableSet<Double> edges = Snapper.times(
                timeline.model().rows(),
                timeline.model().markers(),
                item -> isOfAnimator.test(item) ? !animators.contains(Retiming.ownerOf(item)) : !all.contains(item));
        edges.add(timeline.document().playback().time());
        return new Snapper(timeline.ruler(), edges);
    }

    Retiming retiming(Set<EObject> items) {
        return new Retiming(timeline.document().scene(), items);
    }

    /** Says where the held time has got to, and by how much. */
    String readout(double shift) {
        Ruler ruler = timeline.ruler();
        return ruler.label(hit.time() + shift) + "  (" + (shift < 0 ? "" : "+") + ruler.number(shift) + ")";
    }

    /** Returns the items, and if the scene is one of them all that it has. */
    private Set<EObject> expanded(Set<EObject> items) {
        Set<EObject> all = new HashSet<>(items);
        if (items.contains(timeline.document().scene())) {
            all.addAll(Retiming.itemsOf(timeline.document().scene()));
        }
        return all;
    }

    private static String noun(Set<EObject> items) {
        List<String> kinds = items.stream()
                .map(item -> item instanceof Lane ? "Clip" : item.eClass().getName())
                .distinct()
                .toList();
        return kinds.size() == 1 ? kinds.get(0) + "s" : "in Time";
    }
}
