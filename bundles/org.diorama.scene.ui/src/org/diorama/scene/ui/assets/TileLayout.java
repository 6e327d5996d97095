package org.diorama.scene.ui.assets;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Equal tiles in rows, which share out a width. Lengths are in points, and places count from the first tile.
 *
 * @param leastWidth of a tile
 */
record TileLayout(int count, int width, int leastWidth, int tileHeight) {
    /**
     * Breaks a name into at most two lines, between words if it can. What is left out is from its middle, since the
     * pieces of a kit differ at the end.
     */
    static List<String> lines(String name, Predicate<String> fits) {
        int end = name.length();
        while (end > 0 && !fits.test(name.substring(0, end))) {
            end = name.offsetByCodePoints(end, -1);
        }
        if (end == name.length()) {
            return List.of(name);
        }
        String head = name.substring(0, end);
        int word = 1 + Math.max(head.lastIndexOf('_'), Math.max(head.lastIndexOf('-'), head.lastIndexOf(' ')));
        if (word > 0 && fits.test(name.substring(word))) {
            return List.of(name.substring(0, word), name.substring(word));
        }
        String tail = name.substring(end);
        while (end < name.length() && !fits.test(tail)) {
            end = name.offsetByCodePoints(end, 1);
            tail = "…" + name.substring(end);
        }
        return List.of(head, tail);
    }

    int columns() {
        return Math.max(1, width / leastWidth);
    }

    int height() {
        return (count + columns() - 1) / columns() * tileHeight;
    }

    Rectangle tile(int index) {
        return new Rectangle(index % columns() * tileWidth(), index / columns() * tileHeight, tileWidth(), tileHeight);
    }

    /** Returns the index of the tile at a place, or -1. */
    int indexAt(int x, int y) {
        int index = y / tileHeight * columns() + x / tileWidth();
        return x >= 0 && y >= 0 && x / tileWidth() < columns() && index < count ? index : -1;
    }

    /** Returns the indices of the tiles that reach into a band of some height. */
    IntStream within(int top, int height) {
        int endRow = (top + height + tileHeight - 1) / tileHeight;
        return IntStream.range(top / tileHeight * columns(), Math.min(count, endRow * columns()));
    }

    private int tileWidth() {
        return Math.max(1, width / columns());
    }
}
