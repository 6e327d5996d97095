package org.diorama.navigation;

import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.runtime.navigation.Agent;
import org.joml.Vector3dc;

/** A triangle of a water's surface, in world space. It closes what lies deeper than the agent wades. */
record Pool(Vector3dc a, Vector3dc b, Vector3dc c) implements Ingredient {
    @Override
    public Bounds bounds() {
        return Bounds.at(a).union(Bounds.at(b)).union(Bounds.at(c));
    }

    @Override
    public long hash() {
        return new Hash("water")
                .addAll(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z())
                .value();
    }

    @Override
    public boolean closesAll(Bounds box, Agent agent) {
        return IntStream.range(0, 4)
                .mapToDouble(i -> levelAt(i % 2 == 0 ? box.minX() : box.maxX(), i < 2 ? box.minZ() : box.maxZ()))
                .allMatch(level -> box.maxY() + agent.radius() < level - agent.wading());
    }

    @Override
    public void close(TileCells cells) {
        cells.forColumns(bounds(), (column, row, x, z) -> {
            double tooDeep = levelAt(x, z) - cells.agent.wading() - 1e-6;
            // A cave under the bed is dry.
            double bed = cells.groundAt(column, row) - cells.agent.height() / 2;
            if (bed < tooDeep) {
                cells.mark(column, row, TileCells.CLOSED, (anyX, y, anyZ) -> y < tooDeep && y > bed);
            }
        });
    }

    /** Returns the height of the surface at a place, or negative infinity beside it. */
    private double levelAt(double x, double z) {
        double area = turn(b, c, a.x(), a.z());
        double shareA = turn(b, c, x, z) / area;
        double shareB = turn(c, a, x, z) / area;
        return Math.min(Math.min(shareA, shareB), 1 - shareA - shareB) > -1e-9
                ? c.y() + shareA * (a.y() - c.y()) + shareB * (b.y() - c.y())
                : Double.NEGATIVE_INFINITY;
    }

    /** Returns twice the signed area between two corners and a place. */
    private static double turn(Vector3dc from, Vector3dc to, double x, double z) {
        return (from.x() - x) * (to.z() - z) - (from.z() - z) * (to.x() - x);
    }
}
