package org.diorama.animation.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.diorama.animation.ui.paint.Feedback;
import org.diorama.animation.ui.rows.Retiming;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.Spot;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.model.scene.Conductor;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;

/** A drag that shifts times, with snapping, as one undo step. */
final class TimeDrag implements Drag {
    private final Timeline timeline;
    private final String label;
    private final List<Double> held;
    private final double grabbedAt;
    private final DoubleConsumer shifter;
    private final Consumer<Boolean> released;
    private final Snapper snapper;
    private final long stateAtStart;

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
            Consumer<Boolean> released) {
        this.timeline = timeline;
        this.label = label;
        this.held = held;
        this.grabbedAt = grabbedAt;
        this.shifter = shifter;
        this.released = released;
        Set<Double> edges =
                Snapper.times(timeline.sheet().rows(), timeline.sheet().markers(), still);
        edges.add(timeline.document().playback().time());
        snapper = new Snapper(timeline.ruler(), edges);
        stateAtStart = timeline.document().history().state();
    }

    /** Moves or stretches the selection. */
    static TimeDrag ofSelection(Timeline timeline, Spot spot, double grabbedAt, Runnable clicked) {
        Retiming.Grip grip =
                switch (spot.kind()) {
                    case BAR_START -> Retiming.Grip.START;
                    case BAR_END -> Retiming.Grip.END;
                    default -> Retiming.Grip.WHOLE;
                };
        Set<EObject> items = Set.copyOf(timeline.sheet().selected());
        Retiming retiming = new Retiming(
                timeline.sheet().rows(), items, grip, timeline.ruler().frameRate());
        List<Double> held = spot.bar()
                .filter(bar -> grip == Retiming.Grip.WHOLE)
                .map(bar -> List.of(bar.start(), bar.end()))
                .orElse(List.of(spot.time()));
        SceneHistory history = timeline.document().history();
        long before = history.state();
        return new TimeDrag(
                timeline, retiming.label(), held, grabbedAt, item -> !items.contains(item), retiming::apply, moved -> {
                    if (moved) {
                        history.edit(retiming.label(), history.state() != before, retiming::drop);
                    } else {
                        clicked.run();
                    }
                });
    }

    /** Moves the loop range, or one of its ends. */
    static TimeDrag ofLoop(Timeline timeline, Spot spot, double grabbedAt) {
        PlayRange range = timeline.document().playback().range();
        Conductor conductor = timeline.conductor();
        int rate = timeline.ruler().frameRate();
        DoubleConsumer shifter = shift -> {
            double start = range.start() + shift;
            double end = range.end() + shift;
            switch (spot.kind()) {
                case LOOP_START ->
                    conductor.setLoopStart(KeyTimes.tidyTime(Math.min(start, range.end() - 1.0 / rate), rate));
                case LOOP_END ->
                    conductor.setLoopEnd(KeyTimes.tidyTime(Math.max(end, range.start() + 1.0 / rate), rate));
                default -> {
                    conductor.setLoopStart(KeyTimes.tidyTime(start, rate));
                    conductor.setLoopEnd(KeyTimes.tidyTime(end - Math.min(0, start), rate));
                }
            }
        };
        List<Double> held = spot.kind() == Spot.Kind.LOOP ? List.of(range.start(), range.end()) : List.of(spot.time());
        return new TimeDrag(timeline, "Set Loop Range", held, grabbedAt, item -> true, shifter, moved -> {});
    }

    @Override
    public Feedback move(Pointer pointer, TimelineLayout layout) {
        double wanted = layout.timeAt(pointer.x()) - grabbedAt;
        Snapper.Snapped snapped = pointer.isFree()
                ? new Snapper.Snapped(wanted, OptionalDouble.empty())
                : snapper.snap(held, wanted, layout.pixelsPerSecond());
        SceneHistory history = timeline.document().history();
        history.edit(label, history.state() != stateAtStart, () -> shifter.accept(snapped.shift()));
        double shift = Math.max(snapped.shift(), -held.get(0));
        Ruler ruler = timeline.ruler();
        String readout = ruler.label(held.get(0) + shift) + "  (" + (shift < 0 ? "" : "+") + ruler.number(shift) + ")";
        return new Feedback(Optional.empty(), snapped.edge(), readout);
    }

    @Override
    public void release(boolean moved) {
        released.accept(moved);
    }

    @Override
    public void cancel() {
        if (timeline.document().history().state() != stateAtStart) {
            timeline.document().history().undo();
        }
    }
}
