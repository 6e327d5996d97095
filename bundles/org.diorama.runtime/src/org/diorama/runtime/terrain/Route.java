package org.diorama.runtime.terrain;

import org.diorama.base.spline.Course;

/**
 * The finished line of a road, a river or a plain spline, in the terrain's metres. Scenes stand fences along it.
 *
 * @param id that of the layer that made it
 * @param course at the height of the road's or the water's surface
 * @param isRoad whether other roads join it, and fences leave it clear
 * @param strip the template whose images run along it, or {@link #NO_STRIP}
 */
public record Route(String id, String name, Course course, boolean isRoad, int strip) {
    public static final int NO_STRIP = -1;

    public Route withStrip(int template) {
        return new Route(id, name, course, isRoad, template);
    }

    Route moved(GroundMove move) {
        return new Route(id, name, course.map(move::apply), isRoad, strip);
    }
}
