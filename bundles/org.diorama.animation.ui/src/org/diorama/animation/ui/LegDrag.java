package org.diorama.animation.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.LegDrop;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Leg;
import org.diorama.scene.formation.Legs;
import org.eclipse.swt.graphics.Rectangle;

/** Drags legs into another order within their clip. The model changes only when they are dropped. */
final class LegDrag implements TimelineDrag {
    private final Timeline timeline;
    private final Animator animator;
    private final List<Leg> moved;
    private final List<Bar.LegBlock> blocks;
    private final int row;
    private Optional<LegDrop> drop = Optional.empty();

    LegDrag(Timeline timeline, TimelineRow legs, List<Leg> moved) {
        this.timeline = timeline;
        this.moved = moved;
        animator = (Animator) legs.subject();
        blocks = legs.bars().stream().map(Bar.LegBlock.class::cast).toList();
        row = timeline.model().rows().indexOf(legs);
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        drop = LegDrop.at(blocks, moved, layout.timeAt(pointer.x()));
        String name = moved.size() == 1 ? "'" + Legs.label(moved.get(0)) + "'" : moved.size() + " legs";
        return drop.map(place -> new DragFeedback(
                        Optional.of(new Rectangle(
                                layout.x(place.from()) - 2,
                                layout.top(row) - 1,
                                layout.x(place.to()) - layout.x(place.from()) + 4,
                                layout.rowHeight())),
                        place.swapped().isPresent() ? OptionalDouble.empty() : OptionalDouble.of(place.from()),
                        place.swapped()
                                .map(other -> "Swap " + name + " with '" + Legs.label(other) + "'")
                                .orElse("Move " + name + " here")))
                .orElse(DragFeedback.saying(name));
    }

    @Override
    public void release(boolean hasMoved) {
        drop.ifPresent(place -> timeline.document()
                .edit(place.swapped().isPresent() ? "Swap Legs" : "Reorder Legs", () -> place.apply(animator, moved)));
    }
}
