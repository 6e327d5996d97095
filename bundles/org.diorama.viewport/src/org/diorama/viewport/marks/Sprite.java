package org.diorama.viewport.marks;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.base.Numbers;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.joml.Vector2dc;

/** One tile of anti-aliased marks, which stay sharp over a draft. Its alpha is not premultiplied. */
public final class Sprite {
    /** A faint dark rim, in points, keeps a mark readable on its own colour. */
    private static final double RIM = 1;

    private static final double RIM_OPACITY = 0.35;

    /** The side of a tile in points, which is a whole number of pixels at every usual zoom. */
    private static final int TILE = 48;

    private final Rectangle area;
    private final double scale;
    private final byte[] rgba;

    private Sprite(Rectangle area, double scale) {
        this.area = area;
        this.scale = scale;
        rgba = new byte[4 * area.width * area.height];
    }

    /**
     * Rasterises marks into those tiles that they touch. Later marks cover earlier ones.
     *
     * @param screen the screen's area in pixels
     * @param scale pixels per point
     */
    public static List<Sprite> of(List<Mark> marks, Rectangle screen, double scale) {
        int side = (int) Math.round(TILE * scale);
        Map<Point, Sprite> tiles = new LinkedHashMap<>();
        for (Mark mark : marks) {
            Rectangle box = around(mark.corners(), mark, scale, screen);
            for (int y = box.y / side * side; !box.isEmpty() && y < box.y + box.height; y += side) {
                for (int x = box.x / side * side; x < box.x + box.width; x += side) {
                    if (mark.distance((x + side / 2.0) / scale, (y + side / 2.0) / scale) < 0.8 * TILE) {
                        Rectangle area = new Rectangle(x, y, side, side).intersection(screen);
                        tiles.computeIfAbsent(new Point(x, y), corner -> new Sprite(area, scale))
                                .draw(mark);
                    }
                }
            }
        }
        return List.copyOf(tiles.values());
    }

    /** Returns where the tile lies on the screen, in pixels. */
    public Rectangle area() {
        return area;
    }

    public Pixels pixels() {
        return new Pixels(area.width, area.height, rgba);
    }

    private void draw(Mark mark) {
        Rectangle box = around(mark.corners(), mark, scale, area);
        double[] distances = new double[box.width * box.height];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int side = 0; side < mark.sides(); side++) {
            Rectangle near = around(List.of(mark.corner(side), mark.corner(side + 1)), mark, scale, box);
            for (int y = near.y; y < near.y + near.height; y++) {
                for (int x = near.x; x < near.x + near.width; x++) {
                    int at = (y - box.y) * box.width + x - box.x;
                    distances[at] = Math.min(distances[at], mark.distanceToSide(side, middle(x), middle(y)));
                }
            }
        }
        for (int at = 0; at < distances.length; at++) {
            int x = box.x + at % box.width;
            int y = box.y + at / box.width;
            double beyond = distances[at] - mark.width() / 2;
            if (mark.encloses(middle(x), middle(y))) {
                blend(x, y, mark.rgb(), Math.max(mark.fill(), coverage(beyond)));
            } else {
                blend(x, y, 0, RIM_OPACITY * coverage(beyond - RIM));
                blend(x, y, mark.rgb(), coverage(beyond));
            }
        }
        Pixels picture = mark.picture();
        if (picture != null) {
            stamp(picture, mark.corner(0));
        }
    }

    private void stamp(Pixels picture, Vector2dc centre) {
        int left = (int) Math.round(centre.x() * scale - picture.width() / 2.0);
        int top = (int) Math.round(centre.y() * scale - picture.height() / 2.0);
        Rectangle box = new Rectangle(left, top, picture.width(), picture.height()).intersection(area);
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                int argb = picture.argb(x - left, y - top);
                blend(x, y, argb, (argb >>> 24) / 255.0);
            }
        }
    }

    private double middle(int pixel) {
        return (pixel + 0.5) / scale;
    }

    private double coverage(double pointsBeyondEdge) {
        return Numbers.clamp(0.5 - pointsBeyondEdge * scale, 0, 1);
    }

    private void blend(int x, int y, int rgb, double opacity) {
        if (opacity > 0) {
            int at = 4 * ((y - area.y) * area.width + x - area.x);
            double below = (rgba[at + 3] & 255) / 255.0 * (1 - opacity);
            for (int channel = 0; channel < 3; channel++) {
                double sum = (rgb >> (16 - 8 * channel) & 255) * opacity + (rgba[at + channel] & 255) * below;
                rgba[at + channel] = (byte) Math.round(sum / (opacity + below));
            }
            rgba[at + 3] = (byte) Math.round(255 * (opacity + below));
        }
    }

    /** Returns the pixels within the limits that a line through some of a mark's corners can touch. */
    private static Rectangle around(List<Vector2dc> corners, Mark mark, double scale, Rectangle limits) {
        double margin = (mark.width() / 2 + RIM) * scale + 1;
        var xs = corners.stream().mapToDouble(corner -> corner.x() * scale).summaryStatistics();
        var ys = corners.stream().mapToDouble(corner -> corner.y() * scale).summaryStatistics();
        int left = (int) Numbers.clamp(xs.getMin() - margin, limits.x, limits.x + limits.width);
        int top = (int) Numbers.clamp(ys.getMin() - margin, limits.y, limits.y + limits.height);
        int right = (int) Numbers.clamp(xs.getMax() + margin + 1, left, limits.x + limits.width);
        int bottom = (int) Numbers.clamp(ys.getMax() + margin + 1, top, limits.y + limits.height);
        return new Rectangle(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }
}
