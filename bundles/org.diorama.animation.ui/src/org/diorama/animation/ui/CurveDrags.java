package org.diorama.animation.ui;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import org.diorama.animation.ui.TimelineDrag.MouseState;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.curves.TrackPlot;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.keys.Revaluing;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;

/** Makes the curve editor's drags, which change values as well as times. */
record CurveDrags(TimeDrags times, CurveSheet sheet, MouseState pressed) {
    /** The pixels within which a drag along one axis leaves the other alone. */
    private static final int SLACK = 4;

    /** Moves the selected keys. With Ctrl they go only along the axis on which the pointer has gone further. */
    TimelineDrag moveKeys() {
        Key held = (Key) times.hit().items().get(0);
        List<Key> keys = shownKeys();
        Set<EObject> items = new HashSet<>(keys);
        Retiming retiming = times.retiming(items);
        Revaluing revaluing = new Revaluing(keys);
        Snapper snapper = times.snapper(items);
        TrackPlot plot = plot((Track) held.eContainer());
        double value = held.getValue();
        BiFunction<MouseState, TimelineLayout, RetimeDrag.Plan> planner = (pointer, layout) -> {
            Snapper.Snapped snapped = times.snap(List.of(times.hit().time()), snapper, pointer, layout);
            int across = Math.abs(pointer.x() - pressed.x());
            int up = Math.abs(pointer.y() - pressed.y());
            boolean isLocked = (pointer.keys() & SWT.MOD1) != 0;
            boolean keepsTime = isLocked ? across < up : across < SLACK;
            double shift = keepsTime ? 0 : retiming.allowedShift(snapped.shift());
            double rise = (isLocked ? up <= across : up < SLACK) ? 0 : rise(pointer);
            double reached = Numbers.clamp(
                    value + rise * plot.unit(),
                    plot.curve().least(),
                    plot.curve().most());
            return new RetimeDrag.Plan(
                    Preview.shifted(items, shift, rise),
                    keepsTime ? OptionalDouble.empty() : snapped.edge(),
                    times.readout(shift) + "   " + Numbers.rounded(reached, 3),
                    () -> {
                        retiming.shift(shift);
                        revaluing.apply(1, track -> rise * plot(track).unit());
                    });
        };
        return new RetimeDrag(times.timeline(), "Move Keys", planner, retiming::drop);
    }

    /** Scales the selected keys in time, about the other side of their box. */
    TimelineDrag scaleTimes() {
        CurveSheet.Box box = sheet.box().orElseThrow();
        return times.scale(new HashSet<>(shownKeys()), times.hit().grip() == Grip.END ? box.start() : box.end());
    }

    /** Scales the selected keys' values about the other side of their box. Dragging past that side flips them. */
    TimelineDrag scaleValues() {
        CurveSheet.Box box = sheet.box().orElseThrow();
        double pivot = times.hit().grip() == Grip.END ? box.low() : box.high();
        double height = box.low() + box.high() - 2 * pivot;
        Revaluing revaluing = new Revaluing(shownKeys());
        EditDrag.Step step = (pointer, layout) -> {
            double exact = 1 + rise(pointer) / height;
            double factor = pointer.isFree() ? exact : Math.rint(100 * exact) / 100;
            revaluing.apply(factor, track -> plot(track).value(pivot) * (1 - factor));
            return DragFeedback.saying(Numbers.rounded(100 * factor, 1) + "%");
        };
        return new EditDrag(times.timeline(), "Scale Keys", step);
    }

    /** Moves a handle. With Ctrl it parts from the key's other one. */
    TimelineDrag moveHandle() {
        Key key = (Key) times.hit().items().get(0);
        boolean isAfter = times.hit().grip() == Grip.END;
        TrackPlot plot = plot((Track) key.eContainer());
        KeyHandles.Tip tip = KeyHandles.tip(key, isAfter, plot.curve()).orElseThrow();
        EditDrag.Step step = (pointer, layout) -> {
            if ((pointer.keys() & SWT.MOD1) != 0) {
                KeyHandles.setKind(key, Handles.FREE);
            }
            KeyHandles.moveTip(
                    key,
                    isAfter,
                    new KeyHandles.Tip(
                            tip.time() + layout.timeAt(pointer.x()) - times.grabbedAt(),
                            tip.value() + rise(pointer) * plot.unit()));
            double slope = isAfter || key.getHandles() != Handles.FREE ? key.getSlope() : key.getSlopeIn();
            return DragFeedback.saying(Numbers.rounded(slope, 3) + " a second");
        };
        return new EditDrag(times.timeline(), "Move Handle", step);
    }

    private List<Key> shownKeys() {
        return sheet.keys().stream()
                .filter(times.timeline().model().selected()::contains)
                .toList();
    }

    private TrackPlot plot(Track track) {
        return sheet.plotOf(track).orElseThrow();
    }

    /** Returns how far the pointer has risen on the axis, in round steps of less than a pixel. */
    private double rise(MouseState pointer) {
        double step = Ruler.roundStep(sheet.axis().perPixel() / 3);
        return Math.rint((pressed.y() - pointer.y()) * sheet.axis().perPixel() / step) * step;
    }
}
