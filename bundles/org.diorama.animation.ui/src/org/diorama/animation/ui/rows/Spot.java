package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/**
 * What lies under the pointer.
 *
 * @param items the bar's lane, the keys or the marker there; on a name, all of its row's
 * @param time of the key, the marker, or the end of the bar or range that a drag would take hold of
 */
public record Spot(Kind kind, Optional<Row> row, List<? extends EObject> items, double time) {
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
        /** In the lanes, beside everything. */
        SPACE
    }

    public static Spot of(Kind kind, double time) {
        return new Spot(kind, Optional.empty(), List.of(), time);
    }

    public Optional<Bar> bar() {
        return row.stream()
                .flatMap(own -> own.bars().stream())
                .filter(bar -> items.contains(bar.lane()))
                .findFirst();
    }
}
