package org.diorama.animation.ui;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.model.scene.Conductor;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;

/** A drag that shifts times, with snapping, as one undo step. */
final class TimeDrag implements TimelineDrag {
    private final Timeline timeline;
    private final String label;
    private final List<Double> held;
    private final double grabbedAt;
    private final DoubleConsumer shifter;
    private final BiConsumer<EditGesture, Boolean> released;
    private final Snapper snapper;
    private final EditGesture gesture;

    /**
     * @param held the times under the pointer, which snap
     * @param still says which clips, keys and markers can be snapped to
     */
    private TimeDrag(
            Timeline timeline,
            String label,
            List<Double> held,
            double grabbedAt,
            Predicate<EObject> still,
            DoubleConsumer shifter,
            BiConsumer<EditGesture, Boolean> released) {
        this.timeline = timeline;
        this.label = label;
        this.held = held;
        this.grabbedAt = grabbedAt;
        this.shifter = shifter;
        this.released = released;
        NavigableSet<Double> edges =
                Snapper.times(timeline.model().rows(), timeline.model().markers(), still);
        edges.add(timeline.document().playback().time());
        snapper = new Snapper(timeline.ruler(), edges);
        gesture = new EditGesture(timeline.document().history());
    }

    /** Moves or stretches the selection. */
    static TimeDrag ofSelection(Timeline timeline, TimelineHit hit, double grabbedAt, Runnable clicked) {
        Retiming.Grip grip = hit.grip();
        Set<EObject> items = Set.copyOf(timeline.model().selected());
        Retiming retiming = new Retiming(items, grip, timeline.ruler().frameRate());
        List<Double> held = hit.bar()
                .filter(bar -> grip == Retiming.Grip.WHOLE)
                .map(bar -> List.of(bar.start(), bar.end()))
                .orElse(List.of(hit.time()));
        BiConsumer<EditGesture, Boolean> released = (gesture, moved) -> {
            if (moved) {
                gesture.edit(retiming.label(), retiming::drop);
            } else {
                clicked.run();
            }
        };
        return new TimeDrag(
                timeline, retiming.label(), held, grabbedAt, item -> !items.contains(item), retiming::apply, released);
    }

    /** Moves the loop range, or one of its ends. */
    static TimeDrag ofLoop(Timeline timeline, TimelineHit hit, double grabbedAt) {
        PlayRange range = timeline.document().playback().range();
        Conductor conductor = timeline.conductor();
        DoubleConsumer shifter = shift -> TimeEdits.shiftLoop(conductor, range, hit.grip(), shift);
        List<Double> held =
                hit.kind() == TimelineHit.Kind.LOOP ? List.of(range.start(), range.end()) : List.of(hit.time());
        return new TimeDrag(timeline, "Set Loop Range", held, grabbedAt, item -> true, shifter, (gesture, moved) -> {});
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        double wanted = layout.timeAt(pointer.x()) - grabbedAt;
        Snapper.Snapped snapped = pointer.isFree()
                ? new Snapper.Snapped(wanted, OptionalDouble.empty())
                : snapper.snap(held, wanted, layout.pixelsPerSecond());
        gesture.edit(label, () -> shifter.accept(snapped.shift()));
        double shift = Math.max(snapped.shift(), -held.get(0));
        Ruler ruler = timeline.ruler();
        String readout = ruler.label(held.get(0) + shift) + "  (" + (shift < 0 ? "" : "+") + ruler.number(shift) + ")";
        return new DragFeedback(Optional.empty(), snapped.edge(), readout);
    }

    @Override
    public void release(boolean moved) {
        released.accept(gesture, moved);
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }
}
