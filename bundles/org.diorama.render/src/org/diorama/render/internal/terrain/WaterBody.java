package org.diorama.render.internal.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;

/**
 * A body of water to draw.
 *
 * @param box in the terrain's own space. That of a plane reaches down to the terrain's base, and that of a sea spans
 *     the terrain.
 * @param sheet the surface of a lake or a river
 */
public record WaterBody(
        PreparedTerrain ground, Form form, Rgb colour, double clarity, Bounds box, Optional<WaterSheet> sheet) {
    public enum Form {
        PLANE,
        SEA,
        LAKE,
        RIVER
    }

    /** A lake takes the mirror image from the sea when it is nearer than this many times its width. */
    private static final double SEA_REMOTENESS = 1.2;

    /** Returns the bodies of water in view: the level one that looks largest first, and the rivers last. */
    public static List<WaterBody> seen(List<PreparedTerrain> grounds, PassCamera camera) {
        List<WaterBody> waters = all(grounds);
        waters.removeIf(body -> body.form != Form.SEA && !camera.sees(body.bounds()));
        waters.sort(Comparator.comparingDouble(body -> body.remoteness(camera)));
        return waters;
    }

    /** Returns a new list of all the terrains' bodies of water. */
    public static List<WaterBody> all(List<PreparedTerrain> grounds) {
        List<WaterBody> waters = new ArrayList<>();
        for (PreparedTerrain ground : grounds) {
            Terrain terrain = ground.object().terrain();
            Bounds land = terrain.bounds();
            for (Water given : terrain.waters()) {
                Water water = given.bounded(land, 0);
                Bounds box = new Bounds(
                        water.x(),
                        Math.min(ground.base(), water.level()),
                        water.z(),
                        snapped(water.x() + water.sizeX(), land.maxX()),
                        water.level(),
                        snapped(water.z() + water.sizeZ(), land.maxZ()));
                waters.add(new WaterBody(
                        ground,
                        given.isSea() ? Form.SEA : Form.PLANE,
                        water.colour(),
                        water.clarity(),
                        box,
                        Optional.empty()));
            }
            for (WaterSheet sheet : terrain.landmarks().sheets()) {
                WaterSheet.Look look = sheet.look();
                waters.add(new WaterBody(
                        ground,
                        look.flows() ? Form.RIVER : Form.LAKE,
                        look.colour(),
                        look.clarity(),
                        sheet.bounds(),
                        Optional.of(sheet)));
            }
        }
        return waters;
    }

    /** Snaps an edge to the terrain's, because water that overhangs the terrain by a sliver would coat its side. */
    private static double snapped(double edge, double landEdge) {
        return edge > landEdge && edge < 1.01 * landEdge ? landEdge : edge;
    }

    /** Returns the box in world space. */
    public Bounds bounds() {
        return box.transformed(ground.object().transform());
    }

    /** Returns the surface's height in world space, or NaN for a river. */
    public double level() {
        return form == Form.RIVER ? Double.NaN : bounds().maxY();
    }

    private double remoteness(PassCamera camera) {
        return switch (form) {
            case SEA -> SEA_REMOTENESS;
            case RIVER -> Double.POSITIVE_INFINITY;
            case PLANE, LAKE ->
                Math.min(
                        Double.MAX_VALUE,
                        (1 + PassCamera.distance(camera.position(), bounds()))
                                / Math.sqrt(box.size().x * box.size().z));
        };
    }
}
