package org.diorama.scene.ui.assets;

import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Equal tiles in rows, which share out a width. Lengths are in points, and places count from the first tile.
 *
 * @param leastWidth of a tile
 */
record TileLayout(int count, int width, int leastWidth, int tileHeight) {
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
