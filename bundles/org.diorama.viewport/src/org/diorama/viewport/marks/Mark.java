package org.diorama.viewport.marks;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.graph.Viewpoint;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A flat shape over the picture. Lengths are in points, and places from the viewer's top left corner.
 *
 * @param corners two or more, joined in order; a filled shape also joins the last to the first
 * @param width the width of the line, which has round ends
 * @param fill the opacity of the inside, from 0 for a bare line to 1
 * @param rgb the colour, as 0xRRGGBB
 * @param picture an image that is centred on the first corner, pixel for pixel; the shape must be large enough to hold
 *     it
 */
public record Mark(
        List<Vector2dc> corners,
        double width,
        double fill,
        int rgb,
        @Nullable Pixels picture) {
    /** Lines are clipped at this distance in front of the eye, in metres. */
    private static final double NEAREST = 0.01;

    public Mark(List<Vector2dc> corners, double width, double fill, int rgb) {
        this(corners, width, fill, rgb, null);
    }

    public static Mark disc(Vector2dc centre, double diameter, int rgb, @Nullable Pixels picture) {
        return new Mark(List.of(centre, centre), diameter, 0, rgb, picture);
    }

    /** Returns a line in the world as a view of that size shows it, without the part behind the eye. */
    public static Optional<Mark> line(Viewpoint view, Point size, Vector3dc from, Vector3dc to, double width, int rgb) {
        double fromDepth = view.project(from, size.x, size.y).z;
        double toDepth = view.project(to, size.x, size.y).z;
        if (!(Math.max(fromDepth, toDepth) > NEAREST)) {
            return Optional.empty();
        }
        Vector3d cut = from.lerp(to, (NEAREST - fromDepth) / (toDepth - fromDepth), new Vector3d());
        Vector3d start = view.project(fromDepth < NEAREST ? cut : from, size.x, size.y);
        Vector3d end = view.project(toDepth < NEAREST ? cut : to, size.x, size.y);
        return Optional.of(
                new Mark(List.of(new Vector2d(start.x, start.y), new Vector2d(end.x, end.y)), width, 0, rgb));
    }

    /** Returns a chain of such lines as few marks, so that no outline shows at its joints. */
    public static List<Mark> lines(Viewpoint view, Point size, List<Vector3dc> chain, double width, int rgb) {
        List<Mark> marks = new ArrayList<>();
        List<Vector2dc> run = new ArrayList<>();
        for (int i = 1; i < chain.size(); i++) {
            Mark piece =
                    line(view, size, chain.get(i - 1), chain.get(i), width, rgb).orElse(null);
            if (piece != null) {
                if (run.isEmpty() || !run.get(run.size() - 1).equals(piece.corner(0))) {
                    run = new ArrayList<>(List.of(piece.corner(0)));
                    marks.add(new Mark(run, width, 0, rgb));
                }
                run.add(piece.corner(1));
            }
        }
        return marks;
    }

    public int sides() {
        return corners.size() - (fill > 0 ? 0 : 1);
    }

    /** Returns the distance from a place to the nearest part of the shape, which is 0 on it. */
    public double distance(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int side = 0; side < sides(); side++) {
            least = Math.min(least, distanceToSide(side, x, y));
        }
        return encloses(x, y) ? 0 : Math.max(0, least - width / 2);
    }

    public double distanceToSide(int side, double x, double y) {
        Vector2dc from = corner(side);
        Vector2dc to = corner(side + 1);
        return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), x, y);
    }

    /** Returns whether the place is inside a filled shape. */
    public boolean encloses(double x, double y) {
        boolean inside = false;
        for (int side = 0; fill > 0 && side < sides(); side++) {
            Vector2dc from = corner(side);
            Vector2dc to = corner(side + 1);
            if (from.y() > y != to.y() > y) {
                inside ^= x < from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
            }
        }
        return inside;
    }

    /** Returns a corner by its index. The corner after the last is the first. */
    public Vector2dc corner(int index) {
        return corners.get(index == corners.size() ? 0 : index);
    }
}
