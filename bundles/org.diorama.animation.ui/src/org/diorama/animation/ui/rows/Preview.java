package org.diorama.animation.ui.rows;

import java.util.Set;
import org.diorama.scene.edit.Retiming.Grip;
import org.eclipse.emf.ecore.EObject;

/**
 * How far a drag has taken some items from where the model has them. They are painted as if they were there.
 *
 * @param grip the end of each clip that is shifted, or else all is scaled about the pivot and then shifted
 * @param rise on the curve editor's axis
 */
public record Preview(Set<EObject> moving, Grip grip, double pivot, double factor, double shift, double rise) {
    public static final Preview NONE = shifted(Set.of(), 0, 0);

    public static Preview shifted(Set<EObject> moving, double shift, double rise) {
        return new Preview(moving, Grip.WHOLE, 0, 1, shift, rise);
    }

    /** Returns what is left of this once the model has followed an earlier state of the same drag. */
    public Preview after(Preview done) {
        return new Preview(moving, grip, pivot, factor / done.factor, shift - done.shift, rise - done.rise);
    }

    /** Returns the time at which to paint a key, a marker or a cut. */
    public double time(EObject item, double time) {
        return grip == Grip.WHOLE && moving.contains(item) ? moved(time) : time;
    }

    /** Returns the layout in which a bar, painted as the model has it, shows where the drag has taken it. */
    public TimelineLayout layoutOf(Bar bar, TimelineRow row, TimelineLayout layout) {
        boolean isLeg = bar instanceof Bar.LegBlock;
        boolean moves = !moving.isEmpty()
                && (moving.containsAll(bar.items())
                        || isLeg && row.lanes().stream().anyMatch(moving::contains));
        if (!moves || grip != Grip.WHOLE && bar instanceof SoundBar) {
            return layout;
        } else if (grip == Grip.WHOLE) {
            return layout.warped(factor, moved(0));
        }
        double start = (isLeg ? row.bars().get(0) : bar).start();
        double end = (isLeg ? row.bars().get(row.bars().size() - 1) : bar).end();
        double stretch =
                end > start && !(bar instanceof Bar.Shot) ? 1 + (grip == Grip.END ? shift : -shift) / (end - start) : 1;
        return layout.warped(stretch, (grip == Grip.END ? start : end) * (1 - stretch));
    }

    private double moved(double time) {
        return pivot + (time - pivot) * factor + shift;
    }
}
