package org.diorama.runtime.shading;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.PlanIndex;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * The segments of a terrain's road strips, sorted into the cells of a grid as terrain_strips.glsl reads them.
 *
 * @param texels of four numbers. First come the start and the count of each cell's segments. A segment is its two ends;
 *     and then its two half widths, the length of the road before it, and 32 times its road plus its template. A half
 *     width is negative where a strip ends.
 * @param grid its corner's x and z, its cells per metre, and its cells along a side
 */
public record StripTable(float[] texels, Vector4dc grid) {
    private static final int SIDE = 256;

    /** The metres beyond a strip's edge in which a pixel may still blur it. */
    private static final double MARGIN = 1;

    public static StripTable of(List<Route> roads) {
        List<Bounds> boxes = new ArrayList<>();
        List<float[]> records = new ArrayList<>();
        for (int road = 0; road < roads.size(); road++) {
            Course course = roads.get(road).course();
            List<Segment> all = course.segments();
            for (int i = 0; i < all.size(); i++) {
                SplinePoint from = all.get(i).from();
                SplinePoint to = all.get(i).to();
                boolean starts =
                        i == 0 ? !course.isClosed() : all.get(i - 1).from().isFree();
                boolean ends = i == all.size() - 1 && !course.isClosed() || to.isFree();
                if (!from.isFree() && all.get(i).length() > 0) {
                    boxes.add(all.get(i).bounds(MARGIN));
                    records.add(new float[] {
                        (float) from.x(),
                        (float) from.z(),
                        (float) to.x(),
                        (float) to.z(),
                        (float) from.width() / (starts ? -2 : 2),
                        (float) to.width() / (ends ? -2 : 2),
                        (float) course.distanceTo(i),
                        road * Template.MAX_COUNT + roads.get(road).strip()
                    });
                }
            }
        }
        PlanIndex index = new PlanIndex(boxes, SIDE);
        int entries = IntStream.range(0, SIDE * SIDE)
                .map(cell -> index.inCell(cell).length)
                .sum();
        FloatBuffer values = FloatBuffer.allocate(4 * SIDE * SIDE + 8 * entries).position(4 * SIDE * SIDE);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            values.put(4 * cell, values.position() / 4).put(4 * cell + 1, index.inCell(cell).length);
            for (int segment : index.inCell(cell)) {
                values.put(records.get(segment));
            }
        }
        Bounds area = index.bounds().isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : index.bounds();
        return new StripTable(values.array(), new Vector4d(area.minX(), area.minZ(), 1 / index.cellSize(), SIDE));
    }
}
