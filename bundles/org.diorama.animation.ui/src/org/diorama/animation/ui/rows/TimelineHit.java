package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.Optional;
import org.diorama.scene.edit.Retiming;
import org.eclipse.emf.ecore.EObject;

/**
 * The part of the Timeline that lies under the pointer.
 *
 * @param items what a click there selects
 * @param time of the key or marker, or of the end of the bar, box or range that a drag would take hold of
 */
public record TimelineHit(
        Kind kind,
        Retiming.Grip grip,
        Optional<TimelineRow> row,
        Optional<Bar> bar,
        List<? extends EObject> items,
        double time) {
    public enum Kind {
        NOTHING,
        RULER,
        LOOP,
        MARKER,
        NAME,
        FOLD,
        MUTE,
        SOLO,
        /** The switch of one curve beside a property's name. Its item is the track. */
        COMPONENT,
        KEY,
        BAR,
        /** Where a leg stops moving and starts to hold. */
        ARRIVAL,
        /** A beat of the sound whose bar is given. */
        BEAT,
        /** A place between those beats. */
        BETWEEN_BEATS,
        /** The left or right side of the box around the selection. */
        BOX,
        /** The lower or upper side of that box in the curve editor, as its start and its end. */
        VALUE_BOX,
        /** A key's handle: the one before it as its start, and the one after it as its end. */
        HANDLE,
        /** A curve between its keys. Its item is the track. */
        CURVE,
        /** The empty space in and below the rows. */
        SPACE
    }

    public static TimelineHit of(Kind kind, double time) {
        return of(kind, Retiming.Grip.WHOLE, List.of(), time);
    }

    public static TimelineHit of(Kind kind, Retiming.Grip grip, List<? extends EObject> items, double time) {
        return new TimelineHit(kind, grip, Optional.empty(), Optional.empty(), items, time);
    }

    static TimelineHit in(TimelineRow row, Kind kind, List<? extends EObject> items, double time) {
        return new TimelineHit(kind, Retiming.Grip.WHOLE, Optional.of(row), Optional.empty(), items, time);
    }

    /** Returns the bar under the pointer, if it is of a type. */
    public <T extends Bar> Optional<T> bar(Class<T> type) {
        return bar.filter(type::isInstance).map(type::cast);
    }
}
