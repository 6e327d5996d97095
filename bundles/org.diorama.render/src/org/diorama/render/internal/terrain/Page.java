package org.diorama.render.internal.terrain;

import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;

/**
 * A square of the maps as the GPU holds it. It takes samples as they are, without averaging, so that every level agrees
 * on the height of a vertex.
 *
 * @param x and y of its first sample
 * @param level its texels lie 2 to this power samples apart
 */
record Page(int x, int y, int level) {
    static final int CELLS = Tile.SIZE;
    /** The number of texels beyond each edge, for filtering, as in terrain_page.glsl. */
    static final int BORDER = 1;

    static final int SIDE = CELLS + 1 + 2 * BORDER;
    static final Region ALL = new Region(0, 0, SIDE, SIDE);

    int sampleX(int column) {
        return x + (column - BORDER << level);
    }

    int sampleY(int row) {
        return y + (row - BORDER << level);
    }

    /** Returns the texels that lie within the samples, with a margin of so many texels around them. */
    Region texelsOf(Region samples, int margin) {
        return new Region(
                        texelFrom(samples.x0() - x),
                        texelFrom(samples.y0() - y),
                        texelFrom(samples.x1() - x),
                        texelFrom(samples.y1() - y))
                .grown(margin)
                .intersection(ALL);
    }

    private int texelFrom(int offset) {
        return -(-offset >> level) + BORDER;
    }
}
