package org.diorama.scene.ui.overlay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.Rectangle;

/** Deals out the screen to things that must not cover each other. Those that ask first get their room. */
final class Room {
    private static final int CELL = 64;

    private final Map<Long, List<Rectangle>> taken = new HashMap<>();

    /** Takes an area and returns true, unless some of it is taken. */
    boolean take(Rectangle area) {
        boolean isFree = isFree(area);
        if (isFree) {
            fill(area);
        }
        return isFree;
    }

    boolean isFree(Rectangle area) {
        for (Long cell : cellsOf(area)) {
            for (Rectangle other : taken.getOrDefault(cell, List.of())) {
                if (other.intersects(area)) {
                    return false;
                }
            }
        }
        return true;
    }

    void fill(Rectangle area) {
        cellsOf(area)
                .forEach(cell ->
                        taken.computeIfAbsent(cell, empty -> new ArrayList<>()).add(area));
    }

    private static List<Long> cellsOf(Rectangle area) {
        List<Long> cells = new ArrayList<>();
        for (long row = Math.floorDiv(area.y, CELL); row <= Math.floorDiv(area.y + area.height, CELL); row++) {
            for (long column = Math.floorDiv(area.x, CELL);
                    column <= Math.floorDiv(area.x + area.width, CELL);
                    column++) {
                cells.add((row << 16) + column);
            }
        }
        return cells;
    }
}
