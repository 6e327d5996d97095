package org.diorama.render.internal.terrain;

import org.diorama.runtime.terrain.Region;

/**
 * A square of the drawn grid.
 *
 * @param x and y of its first sample
 * @param level its cells span 2 to this power samples
 */
record Patch(int x, int y, int level) {
    static final int CELLS = 16;
    /** Shading reads maps this many levels finer than the triangles. */
    private static final int FINER_SHADING = 2;

    int span() {
        return CELLS << level;
    }

    Region samples() {
        return new Region(x, y, x + span() + 1, y + span() + 1);
    }

    Page page() {
        int pageLevel = Math.max(0, level - FINER_SHADING);
        int mask = -(Page.CELLS << pageLevel);
        return new Page(x & mask, y & mask, pageLevel);
    }
}
