package org.diorama.scene.place;

import java.util.Set;

/**
 * How a move snaps.
 *
 * @param turns whether what stands on a surface turns its own Y axis to the normal
 */
public record Snapping(Set<SnapTarget> targets, SnapGrid grid, boolean turns) {
    public boolean has(SnapTarget target) {
        return targets.contains(target);
    }

    /** Whether it needs a look at the scene. */
    public boolean searches() {
        return targets.stream().anyMatch(target -> target != SnapTarget.GRID);
    }
}
