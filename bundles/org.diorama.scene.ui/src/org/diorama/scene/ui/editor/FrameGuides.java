package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.diorama.ui.Colours;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.graphics.Point;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Shows which part of a viewport a camera's picture takes: the largest of its shape that fits. */
final class FrameGuides {
    private static final double OUTSIDE_OPACITY = 0.7;
    private static final int LINES = 0xc8ccd2;

    /** The share of the width and height within which titles are safe, after EBU R 95. */
    private static final double TITLE_SAFE = 0.9;

    private FrameGuides() {}

    /** @param hasLines whether it also shows the thirds and the area that is safe for titles */
    static List<Mark> marks(Point size, double aspect, boolean hasLines) {
        double width = Math.min(size.x, size.y * aspect);
        double height = width / aspect;
        double left = Math.rint((size.x - width) / 2);
        double top = Math.rint((size.y - height) / 2);
        List<Mark> marks = new ArrayList<>();
        if (left > 0 || top > 0) {
            double across = left > 0 ? left : size.x;
            double down = left > 0 ? size.y : top;
            marks.add(new Mark(box(0, 0, across, down), 0, OUTSIDE_OPACITY, 0));
            marks.add(new Mark(box(size.x - across, size.y - down, across, down), 0, OUTSIDE_OPACITY, 0));
        }
        if (hasLines) {
            marks.add(lines(left + width / 3, top, width / 3, height));
            marks.add(lines(left, top + height / 3, width, height / 3));
            double margin = (1 - TITLE_SAFE) / 2;
            marks.add(lines(left + margin * width, top + margin * height, TITLE_SAFE * width, TITLE_SAFE * height));
        }
        marks.add(new Mark(
                box(left + 1, top + 1, size.x - 2 * left - 2, size.y - 2 * top - 2),
                2,
                0,
                Colours.rgb(Colours.accent())));
        return marks;
    }

    private static Mark lines(double left, double top, double width, double height) {
        return new Mark(
                box(Math.floor(left) + 0.5, Math.floor(top) + 0.5, Math.rint(width), Math.rint(height)), 1, 0, LINES);
    }

    private static List<Vector2dc> box(double left, double top, double width, double height) {
        return List.of(
                new Vector2d(left, top),
                new Vector2d(left + width, top),
                new Vector2d(left + width, top + height),
                new Vector2d(left, top + height),
                new Vector2d(left, top));
    }
}
