package org.diorama.animation.ui.rows;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Leg;
import org.diorama.scene.edit.LegEdits;

/**
 * Where dragged legs go if they are dropped: in the place of another leg, or between two.
 *
 * @param index of the leg in front of which they go, or with which they swap
 * @param from with to, the span of that leg for a swap, and otherwise both the time between the two
 */
public record LegDrop(int index, Optional<Leg> swapped, double from, double to) {
    /** The share of a leg, at either end, over which legs are dropped beside it. */
    private static final double EDGE = 0.2;

    /** Returns nothing where a drop would change nothing. */
    public static Optional<LegDrop> at(List<Bar.LegBlock> blocks, Collection<Leg> moved, double time) {
        int index = (int) Math.max(
                0, blocks.stream().filter(block -> block.start() <= time).count() - 1);
        Bar.LegBlock block = blocks.get(index);
        double share = (time - block.start()) / (block.end() - block.start());
        if (moved.contains(block.leg())) {
            return Optional.empty();
        } else if (share >= EDGE && share <= 1 - EDGE) {
            return Optional.of(new LegDrop(index, Optional.of(block.leg()), block.start(), block.end()));
        }
        int beside = share < EDGE ? index - 1 : index + 1;
        double edge = share < EDGE ? block.start() : block.end();
        return moved.size() == 1
                        && beside >= 0
                        && beside < blocks.size()
                        && moved.contains(blocks.get(beside).leg())
                ? Optional.empty()
                : Optional.of(new LegDrop(Math.max(index, beside), Optional.empty(), edge, edge));
    }

    public void apply(Animator animator, Collection<Leg> moved) {
        swapped.ifPresentOrElse(
                other -> LegEdits.swap(animator, moved, other), () -> LegEdits.move(animator, moved, index));
    }
}
