package org.diorama.runtime.terrain;

import java.util.List;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Segment;

/**
 * The finished line of a road, a river, a pad or a plain spline, in the terrain's metres. Scenes stand fences along it.
 *
 * @param id that of the layer that made it
 * @param course at the height of the road's or the water's surface
 *  @param strip the template whose images run along it, or {@link #NO_STRIP}
 */
public record Route(String id, String name, Course course, Use use, int strip) {
    /** What runs along a route. For a pad, it is the rim. */
    public enum Use {
        LINE,
        ROAD,
        RIVER,
        PAD
    }

    public static final int NO_STRIP = -1;

    public boolean isRoad() {
        return use == Use.ROAD;
    }

    /** Returns the pieces that lie on the ground, and not over it as a bridge does. */
    public List<Segment> solidSegments() {
        return course.segments().stream()
                .filter(segment -> !segment.from().isFree())
                .toList();
    }

    public Route withStrip(int template) {
        return new Route(id, name, course, use, template);
    }

    Route moved(GroundMove move) {
        return new Route(id, name, course.map(move::apply), use, strip);
    }
}
