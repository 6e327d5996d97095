package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.graph.Viewpoint;
import org.diorama.scene.place.Snap;
import org.diorama.scene.place.SnapGrid;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.graphics.Point;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Shows what a move has snapped to.
 *
 * @param origin where the point that the grid holds has come to lie
 */
record SnapFeedback(Snap snap, SnapGrid grid, Vector3dc origin) {
    static final int COLOUR = 0x35f0c0;
    private static final int GRID = 0xe8eef5;
    private static final int CELLS = 3;
    /** A grid whose step is shorter than this many points is not drawn. */
    private static final double FINEST = 10;

    /** Returns a square that marks a point, unless that is behind the eye. */
    static List<Mark> point(Viewpoint view, Point size, Vector3dc point, int rgb) {
        Vector3d at = view.project(point, size.x, size.y);
        List<Vector2dc> corners = IntStream.range(0, 4)
                .<Vector2dc>mapToObj(
                        corner -> new Vector2d(at.x + (corner % 3 == 0 ? -6 : 6), at.y + (corner < 2 ? -6 : 6)))
                .toList();
        return at.z > 0 ? List.of(new Mark(corners, 2, 0.25, rgb)) : List.of();
    }

    /** Returns the words that follow the amount of the move. */
    String text() {
        return snap.used().stream()
                .map(target -> switch (target) {
                    case VERTICES -> " · On a vertex";
                    case SURFACES -> "";
                    case BOUNDS -> " · Flush";
                    case GRID -> " · Grid " + SnapOptions.label(grid.step());
                })
                .collect(Collectors.joining());
    }

    List<Mark> marks(Viewpoint view, Point size) {
        List<Mark> marks = new ArrayList<>();
        if (grid.step() >= FINEST * view.heightAt(view.project(origin, size.x, size.y).z) / size.y) {
            gridLines().forEach(line -> marks.addAll(Mark.lines(view, size, line, 0.8, GRID)));
        }
        for (List<Vector3dc> chain : snap.outlines()) {
            marks.addAll(
                    chain.size() == 1
                            ? point(view, size, chain.get(0), COLOUR)
                            : Mark.lines(view, size, chain, 2, COLOUR));
        }
        return marks;
    }

    /** Returns a patch of the grid round the origin or, if only one axis is snapped, a ruler along that. */
    private List<List<Vector3dc>> gridLines() {
        List<Integer> axes = snap.gridAxes().size() == 3 ? List.of(0, 2) : snap.gridAxes();
        List<List<Vector3dc>> lines = new ArrayList<>();
        for (int axis : axes) {
            int other = axes.stream().filter(each -> each != axis).findFirst().orElse(axis == 0 ? 2 : 0);
            Vector3d across = grid.axis(other).mul(grid.step() * (axes.size() == 1 ? 0.3 : CELLS - 0.5));
            for (int cell = 1 - CELLS; cell < CELLS; cell++) {
                Vector3d middle = grid.axis(axis).mul(cell * grid.step()).add(origin);
                lines.add(List.of(new Vector3d(middle).sub(across), middle.add(across)));
            }
        }
        return lines;
    }
}
