package org.diorama.scene.props;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;

/**
 * What the plants of a layer keep off.
 *
 * @param lines of roads, rivers and the rims of pads
 * @param pads by their rims
 * @param clearance in metres
 */
record Obstacles(
        List<Segment> lines, List<Course> pads, List<Water> waters, List<WaterSheet> sheets, double clearance) {
    static Obstacles of(TerrainSettings terrain, boolean offRoads, boolean offWater, double clearance) {
        List<Route> routes = terrain.landmarks().routes().stream()
                .filter(route -> route.use() == Route.Use.RIVER ? offWater : route.use() != Route.Use.LINE && offRoads)
                .toList();
        return new Obstacles(
                routes.stream()
                        .flatMap(route -> route.course().segments().stream())
                        .toList(),
                routes.stream()
                        .filter(route -> route.use() == Route.Use.PAD)
                        .map(Route::course)
                        .toList(),
                offWater ? terrain.waters() : List.of(),
                offWater ? terrain.landmarks().sheets() : List.of(),
                clearance);
    }

    /** Returns those that matter over a box. */
    Obstacles over(Bounds box) {
        return new Obstacles(
                lines.stream()
                        .filter(line -> overlap(line.bounds(clearance), box))
                        .toList(),
                pads.stream()
                        .filter(rim -> overlap(
                                rim.segments().stream()
                                        .map(line -> line.bounds(0))
                                        .reduce(Bounds.EMPTY, Bounds::union),
                                box))
                        .toList(),
                waters,
                sheets.stream()
                        .filter(sheet -> overlap(sheet.bounds().grown(clearance), box))
                        .toList(),
                clearance);
    }

    boolean block(double x, double z, HeightField ground) {
        for (Segment line : lines) {
            if (line.from().levelDistance(x, z) < line.length() + line.halfWidth() + clearance
                    && line.beyondEdge(x, z) < clearance) {
                return true;
            }
        }
        for (int side = 0; side < 5 && !(waters.isEmpty() && sheets.isEmpty()); side++) {
            if (isWet(
                    x + (side == 1 ? clearance : side == 2 ? -clearance : 0),
                    z + (side == 3 ? clearance : side == 4 ? -clearance : 0),
                    ground)) {
                return true;
            }
        }
        return pads.stream().anyMatch(rim -> encloses(rim.stations(), x, z));
    }

    private boolean isWet(double x, double z, HeightField ground) {
        double height = ground.heightAt(x, z);
        return waters.stream().anyMatch(water -> water.covers(x, z) && water.level() > height)
                || sheets.stream().anyMatch(sheet -> sheet.levelAt(x, z) > height);
    }

    /** Counts how often a ray from a place crosses a closed line. */
    private static boolean encloses(List<SplinePoint> rim, double x, double z) {
        boolean isInside = false;
        for (int i = 0; i < rim.size(); i++) {
            SplinePoint from = rim.get(i);
            SplinePoint to = rim.get((i + 1) % rim.size());
            isInside ^= from.z() > z != to.z() > z
                    && x < from.x() + (z - from.z()) / (to.z() - from.z()) * (to.x() - from.x());
        }
        return isInside;
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return one.minX() <= other.maxX()
                && one.maxX() >= other.minX()
                && one.minZ() <= other.maxZ()
                && one.maxZ() >= other.minZ();
    }
}
