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
        List<Long> cells = new ArrayList<>();
        for (long row = Math.floorDiv(area.y, CELL); row <= Math.floorDiv(area.y + area.height, CELL); row++) {
            for (long column = Math.floorDiv(area.x, CELL); column <= Math.floorDiv(area.x + area.width, CELL); column++) {
                cells.add((row << 16) + column);
            }
        }
        for (Long cell : cells) {
            if (taken.getOrDefault(cell, List.of()).stream().anyMatch(area::intersects)) {
                return false;
            }
        }
        cells.forEach(cell -> taken.computeIfAbsent(cell, empty -> new ArrayList<>()).add(area));
        return true;
    }
}
