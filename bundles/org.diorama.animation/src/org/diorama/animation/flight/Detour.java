package org.diorama.animation.flight;

import org.diorama.animation.field.Block;
import org.diorama.animation.formation.Rail;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.LegPath;

/**
 * Leads the instances of a leg along a rail, in the animator's space.
 *
 * @param spread 0 to have them on the rail for the middle half of the way, and 1 to have them keep their distances
 */
public record Detour(Rail rail, double spread) {
    /** The share of the way over which they gather at the rail, and again leave it. */
    private static final double GATHERING = 0.25;

    /** Moves a block's instances, which lie on their straight ways at the given progress. */
    public void apply(Block block, LegPath path, float[] progress) {
        for (int i = 0; i < block.count(); i++) {
            double share = progress[i];
            if (share == 0 || share == 1) {
                continue;
            }
            double gathered = (1 - spread) * Numbers.smoothStep(Math.min(share, 1 - share) / GATHERING);
            pull(block, i, 0, (gathered - 1) * (1 - share));
            pull(block, i, 1, (gathered - 1) * share);
            pull(block, i, share, 1);
            for (int axis = 0; axis < 3; axis++) {
                double straight = (1 - share) * path.from().plane(axis)[block.first() + i]
                        + share * path.to().plane(axis)[block.first() + i];
                block.pose.plane(axis)[i] -= (float) (gathered * straight);
            }
        }
    }

    /** Adds a multiple of the point at a share of the rail to an instance's position. */
    private void pull(Block block, int i, double share, double factor) {
        rail.at(share * rail.length(), block.point, block.direction);
        for (int axis = 0; axis < 3; axis++) {
            block.pose.plane(axis)[i] += (float) (factor * block.point.get(axis));
        }
    }
}
