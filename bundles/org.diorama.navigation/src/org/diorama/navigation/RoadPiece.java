package org.diorama.navigation;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;

/** A straight piece of a road in world space. It marks the ground or the bridge at its height, and nothing below. */
record RoadPiece(Segment segment) implements Ingredient {
    @Override
    public Bounds bounds() {
        return segment.bounds(0);
    }

    @Override
    public long hash() {
        Hash hash = new Hash("road");
        for (SplinePoint end : List.of(segment.from(), segment.to())) {
            hash.addAll(end.x(), end.y(), end.z(), end.width(), end.roll());
        }
        return hash.value();
    }

    @Override
    public void mark(TileCells cells) {
        // Paths hug the inside of bends, and the agent should be on the road there too.
        double margin = Math.min(2 * cells.agent.radius(), segment.halfWidth() / 2);
        double reach = Math.max(1, cells.agent.height() / 2);
        cells.forColumns(bounds(), (column, row, x, z) -> {
            if (segment.beyondEdge(x, z) < -margin) {
                double surface = segment.surfaceAt(x, z);
                cells.mark(column, row, TileCells.ROAD, (anyX, y, anyZ) -> Math.abs(y - surface) < reach);
            }
        });
    }
}
