package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.Optional;
import org.diorama.scene.edit.Retiming;
import org.eclipse.emf.ecore.EObject;

/**
 * The part of the Timeline that lies under the pointer.
 *
 * @param items the clip, the keys or the marker there; on a row's name, everything in that row
 * @param time the time of the key or marker, or of the end of the bar or range that a drag would take hold of
 */
public record TimelineHit(Kind kind, Optional<TimelineRow> row, List<? extends EObject> items, double time) {
    public enum Kind {
        NOTHING,
        RULER,
        LOOP,
        LOOP_START,
        LOOP_END,
        MARKER,
        NAME,
        FOLD,
        MUTE,
        SOLO,
        KEY,
        BAR,
        BAR_START,
        BAR_END,
        /** The empty space in and below the rows. */
        SPACE
    }

    public static TimelineHit of(Kind kind, double time) {
        return new TimelineHit(kind, Optional.empty(), List.of(), time);
    }

    /** Returns the part of a bar, or of the loop range, that a drag from here takes hold of. */
    public Retiming.Grip grip() {
        return switch (kind) {
            case BAR_START, LOOP_START -> Retiming.Grip.START;
            case BAR_END, LOOP_END -> Retiming.Grip.END;
            default -> Retiming.Grip.WHOLE;
        };
    }

    public Optional<ClipBar> bar() {
        return row.stream()
                .flatMap(own -> own.bars().stream())
                .filter(bar -> items.contains(bar.lane()))
                .findFirst();
    }
}
