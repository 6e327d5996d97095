package org.diorama.drawing;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.diorama.level.LevelNode;
import org.diorama.level.Track;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A point or spot light, in the world.
 *
 * @param light its colour times its intensity, with which it lights white at one metre
 * @param outer with inner, the angles from the direction between which a spot's edge lies, in radians. For a point
 *     light both are pi.
 */
public record Lamp(Vector3dc position, Vector3dc direction, Vector3dc light, double range, double inner, double outer) {
    public static Lamp point(Vector3dc position, Vector3dc light, double range) {
        return new Lamp(position, new Vector3d(0, -1, 0), light, range, Math.PI, Math.PI);
    }

    /** Returns the lamp of a node at a time. */
    public static Lamp of(LevelNode node, Matrix4dc toWorld, double time) {
        Map<String, Track> values = node.values();
        ToDoubleFunction<String> value =
                name -> values.containsKey(name) ? values.get(name).at(time) : 0;
        Track colour = values.get("colour");
        Vector3d light = colour == null || colour.size() < 3 ? new Vector3d() : colour.at(time, new Vector3d());
        boolean isSpot = value.applyAsDouble("angle") > 0 && value.applyAsDouble("angle") < 360;
        double outer = isSpot ? Math.toRadians(value.applyAsDouble("angle") / 2) : Math.PI;
        return new Lamp(
                toWorld.getTranslation(new Vector3d()),
                toWorld.transformDirection(new Vector3d(0, 0, -1)).normalize(),
                light.mul(node.isVisibleAt(time) ? value.applyAsDouble("intensity") : 0),
                value.applyAsDouble("range"),
                isSpot ? outer * (1 - value.applyAsDouble("softness")) : outer,
                outer);
    }

    public boolean isSpot() {
        return outer < Math.PI;
    }
}
