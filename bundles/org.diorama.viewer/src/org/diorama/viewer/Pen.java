package org.diorama.viewer;

import java.util.ArrayList;
import java.util.List;
import org.diorama.graph.Viewpoint;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;

/**
 * Draws an {@link Overlay} at places in the scene; what is drawn later lies on top. Widths are in SWT's points on the
 * screen, whatever the distance, from 0 to 1,000.
 */
public final class Pen {
    private final Viewpoint view;
    private final Point size;
    final List<Mark> marks = new ArrayList<>();

    Pen(Viewpoint view, Point size) {
        this.view = view;
        this.size = size;
    }

    /** Draws a straight line with round ends, less any part that is behind the camera. */
    public void line(Vector3 from, Vector3 to, RGB colour, double width) {
        int rgb = colour.red << 16 | colour.green << 8 | colour.blue;
        Mark.line(view, size, from.toJoml(), to.toJoml(), Checks.within(width, 0, 1000, "a width"), rgb)
                .ifPresent(marks::add);
    }

    /** Draws a disc whose diameter is the width. */
    public void dot(Vector3 centre, RGB colour, double width) {
        line(centre, centre, colour, width);
    }
}
