package org.diorama.scene.place;

import java.util.List;
import java.util.Set;
import org.diorama.scene.edit.TransformChange;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A move after snapping.
 *
 * @param used what it has snapped to
 * @param outlines chains of points in the world that show it. A chain of one point marks that point.
 * @param gridAxes the indices of the axes along which the grid has decided
 */
public record Snap(
        TransformChange.Put change, Set<SnapTarget> used, List<List<Vector3dc>> outlines, List<Integer> gridAxes) {
    /** Returns where the change takes a point. */
    public Vector3d moved(Vector3dc point) {
        return change.matrix().transformPosition(point, new Vector3d());
    }
}
