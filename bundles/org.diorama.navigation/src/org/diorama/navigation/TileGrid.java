package org.diorama.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.base.Bounds;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.terrain.Region;

/** Hands ingredients to the tiles that they reach, within one rectangle. */
final class TileGrid {
    private final class Square {
        final int column;
        final int row;
        final List<Ingredient> ingredients = new ArrayList<>();

        /** Holds the ingredients that fill something. */
        Bounds filled = Bounds.EMPTY;

        Square(int column, int row) {
            this.column = column;
            this.row = row;
        }

        /** Returns the box that its cells take up, between the heights of another. */
        Bounds reachAlong(Bounds heights) {
            return new Bounds(
                    column * side - reach,
                    heights.minY(),
                    row * side - reach,
                    (column + 1) * side + reach,
                    heights.maxY(),
                    (row + 1) * side + reach);
        }

        /** Whether it is open country under deep water, as most of a sea is. */
        boolean isSunk() {
            return ingredients.stream().noneMatch(Ingredient::isDetailed)
                    && ingredients.stream().anyMatch(each -> each.closesAll(reachAlong(filled), agent));
        }

        void fillWith(Ingredient ingredient, Bounds bounds) {
            ingredients.add(ingredient);
            filled = filled.union(bounds);
        }
    }

    private final Agent agent;
    private final double side;
    private final double reach;
    private final Region all;
    private final Square[] squares;

    TileGrid(Agent agent, Bounds covered) {
        this.agent = agent;
        side = agent.tileSide();
        reach = Grain.reach(agent);
        all = covered.isEmpty()
                ? Region.EMPTY
                : new Region(
                        index(covered.minX()),
                        index(covered.minZ()),
                        index(covered.maxX()) + 1,
                        index(covered.maxZ()) + 1);
        squares = new Square[all.area()];
        Arrays.setAll(squares, at -> new Square(all.x0() + at % all.width(), all.y0() + at / all.width()));
    }

    void add(PlacedTerrain land) {
        Bounds whole = land.bounds();
        forEachNear(
                whole,
                square -> LandPatch.within(land, square.reachAlong(whole), agent)
                        .ifPresent(patch -> square.fillWith(patch, patch.bounds())));
    }

    void addFilling(Ingredient solid) {
        Bounds bounds = solid.bounds();
        forEachNear(bounds, square -> square.fillWith(solid, bounds));
    }

    /** Adds an ingredient that only marks what those before it have filled. What lies above it is not its matter. */
    void addMarking(Ingredient ingredient) {
        Bounds bounds = ingredient.bounds();
        forEachNear(bounds, square -> {
            if (square.filled.minY() <= bounds.maxY() + reach + 1 + agent.height()) {
                square.ingredients.add(ingredient);
            }
        });
    }

    /** Returns the tiles that have something to stand on, row by row. Those wholly within the box do not know of it. */
    List<TilePlan> plans(Optional<Enclosure> box) {
        List<TilePlan> plans = new ArrayList<>();
        for (Square square : squares) {
            if (!square.filled.isEmpty() && !square.isSunk()) {
                box.filter(limit -> !limit.holds(square.reachAlong(square.filled.grown(reach))))
                        .ifPresent(square.ingredients::add);
                plans.add(new TilePlan(agent, square.column, square.row, square.ingredients, square.filled.minY()));
            }
        }
        return plans;
    }

    private void forEachNear(Bounds box, Consumer<Square> action) {
        int lastRow = Math.min(all.y1() - 1, index(box.maxZ() + reach));
        int lastColumn = Math.min(all.x1() - 1, index(box.maxX() + reach));
        for (int row = Math.max(all.y0(), index(box.minZ() - reach)); row <= lastRow; row++) {
            for (int column = Math.max(all.x0(), index(box.minX() - reach)); column <= lastColumn; column++) {
                action.accept(squares[all.offset(column, row)]);
            }
        }
    }

    private int index(double metres) {
        return (int) Math.floor(metres / side);
    }
}
