package org.diorama.render.internal.terrain;

import java.util.stream.IntStream;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.VertexArray;

/** The one grid that every patch draws, with a wall below each edge. A vertex is (column, row, 1 at a wall's foot). */
final class PatchGrid extends CompoundResource {
    /** The edges of a patch, seen from above with its first sample at the top left. */
    enum Edge {
        TOP,
        RIGHT,
        BOTTOM,
        LEFT
    }

    private static final int CELLS = Patch.CELLS;
    private static final int SIDE = CELLS + 1;
    private static final int FOOT = SIDE * SIDE;
    private static final int SURFACE_INDICES = 6 * CELLS * CELLS;

    private final VertexArray geometry;

    PatchGrid(Device device) {
        float[] vertices = new float[3 * 2 * FOOT];
        for (int i = 0; i < 2 * FOOT; i++) {
            vertices[3 * i] = i % SIDE;
            vertices[3 * i + 1] = i % FOOT / SIDE;
            vertices[3 * i + 2] = i / FOOT;
        }
        IntStream.Builder indices = IntStream.builder();
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            int first = cell / CELLS * SIDE + cell % CELLS;
            quad(indices, first, first + SIDE, first + SIDE + 1, first + 1);
        }
        int[] corners = {0, CELLS, FOOT - 1, FOOT - SIDE, 0};
        for (Edge edge : Edge.values()) {
            int step = (corners[edge.ordinal() + 1] - corners[edge.ordinal()]) / CELLS;
            for (int i = 0, at = corners[edge.ordinal()]; i < CELLS; i++, at += step) {
                quad(indices, at, at + step, at + step + FOOT, at + FOOT);
            }
        }
        geometry = own(new VertexArray(device, indices.build().toArray()).with(3, vertices));
    }

    private static void quad(IntStream.Builder indices, int a, int b, int c, int d) {
        indices.add(a).add(b).add(c).add(a).add(c).add(d);
    }

    void drawSurface() {
        geometry.bind();
        geometry.draw(0, SURFACE_INDICES, 1);
    }

    void drawWall(Edge edge) {
        geometry.bind();
        geometry.draw(SURFACE_INDICES + 6 * CELLS * edge.ordinal(), 6 * CELLS, 1);
    }
}
