package org.diorama.scene.props;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.Region;
import org.joml.Vector2d;

/**
 * The places at which the plants of a layer can grow. They look random and keep their spacing, and depend on nothing
 * else, so an edit cannot move a plant. All cells of a square grid repeat one pattern, which is part of the format.
 */
record Lattice(double spacing, int seed) {
    /** The side of a cell, in spacings. */
    private static final int SIDE = 32;

    private static final int DARTS = 30_000;
    private static final List<Vector2d> PATTERN = throwDarts();

    static int placesInCell() {
        return PATTERN.size();
    }

    double cellSide() {
        return SIDE * spacing;
    }

    /** Returns the square of a cell, at every height. */
    Bounds cell(int column, int row) {
        return run(row, column, column + 1);
    }

    /** Returns the squares of a row from one column up to, but not including, another. */
    Bounds run(int row, int first, int end) {
        return new Bounds(
                first * cellSide(),
                -Double.MAX_VALUE,
                row * cellSide(),
                end * cellSide(),
                Double.MAX_VALUE,
                (row + 1) * cellSide());
    }

    /** Returns the cells that touch a box, as a region of columns and rows. */
    Region cellsUnder(Bounds box) {
        return box.isEmpty()
                ? Region.EMPTY
                : new Region(step(box.minX()), step(box.minZ()), step(box.maxX()) + 1, step(box.maxZ()) + 1);
    }

    LongStream places(int column, int row) {
        double shiftX = SIDE * SeededRandom.unit(seed, 0);
        double shiftZ = SIDE * SeededRandom.unit(seed, 1);
        return PATTERN.stream()
                .mapToLong(point -> PropPlaces.at(
                        (column * (double) SIDE + (point.x + shiftX) % SIDE) * spacing,
                        (row * (double) SIDE + (point.y + shiftZ) % SIDE) * spacing));
    }

    private int step(double metres) {
        return (int) Math.floor(metres / cellSide());
    }

    /** Throws darts at a square that wraps round, and keeps those that land at least 1 from all before (Cook, 1986). */
    private static List<Vector2d> throwDarts() {
        List<Vector2d> kept = new ArrayList<>();
        for (int dart = 0; dart < DARTS; dart++) {
            Vector2d point = new Vector2d(SeededRandom.unit(1, dart), SeededRandom.unit(2, dart)).mul(SIDE);
            boolean isFree = true;
            for (int i = 0; isFree && i < kept.size(); i++) {
                double x = Math.abs(kept.get(i).x - point.x);
                double y = Math.abs(kept.get(i).y - point.y);
                isFree = Vector2d.lengthSquared(Math.min(x, SIDE - x), Math.min(y, SIDE - y)) >= 1;
            }
            if (isFree) {
                kept.add(point);
            }
        }
        return kept;
    }
}
