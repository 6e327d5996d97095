package org.diorama.runtime.terrain;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The water that a camera is in, which is drawn as a dense fog.
 *
 * @param surface its height in the world
 */
public record Murk(Rgb colour, double clarity, double surface) {
    /** Returns the water of a terrain in which a point of the world lies, unless that is under the ground. */
    public static Optional<Murk> around(Vector3dc eye, Terrain terrain, Matrix4dc toWorld) {
        Vector3d own = toWorld.invertAffine(new Matrix4d()).transformPosition(eye, new Vector3d());
        Bounds land = terrain.bounds();
        boolean isOver = own.x >= 0 && own.z >= 0 && own.x <= land.maxX() && own.z <= land.maxZ();
        if (!own.isFinite()
                || isOver
                        && terrain.hasGroundAt(own.x, own.z)
                        && own.y < terrain.heights().heightAt(own.x, own.z)) {
            return Optional.empty();
        }
        DoubleUnaryOperator inWorld = level -> toWorld.transformPosition(new Vector3d(own.x, level, own.z)).y;
        return Stream.concat(
                        terrain.landmarks().sheets().stream()
                                .map(sheet -> new Murk(
                                        sheet.look().colour(),
                                        sheet.look().clarity(),
                                        inWorld.applyAsDouble(sheet.levelAt(own.x, own.z)))),
                        terrain.waters().stream()
                                .filter(water -> water.isSea() || isOver && water.covers(own.x, own.z))
                                .map(water -> new Murk(
                                        water.colour(), water.clarity(), inWorld.applyAsDouble(water.level()))))
                .filter(water -> water.surface > eye.y())
                .findFirst();
    }

    /** Returns the uniform "fog" for a camera at a height. It thins upwards, so that it sums to the water above. */
    public Vector3d fog(double height) {
        return new Vector3d(1.5 / Math.max(1e-3, clarity), 1 / (surface - height + 2), height);
    }

    /** Returns the uniform "fogColour", which is that of deep water from above. */
    public Vector3d glowIn(Vector3dc light) {
        return new Vector3d(colour.linear().toArray()).mul(light).mul(0.7);
    }
}
