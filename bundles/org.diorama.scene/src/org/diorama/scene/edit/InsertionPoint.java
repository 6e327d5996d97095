package org.diorama.scene.edit;

import java.util.Comparator;
import java.util.Optional;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a new node is to stand.
 *
 * @param position in world space, rounded so that the numbers in the file stay short
 * @param ground the terrain that lies there
 */
public record InsertionPoint(Vec3 position, Optional<Ground> ground) {
    public static final InsertionPoint ORIGIN = new InsertionPoint(Vec3.ZERO, Optional.empty());

    /** How far off, in metres, the plane Y = 0 may be for an object on it to be seen. */
    private static final double FURTHEST = 500;

    /** How far in front of the user, in metres, a node goes when there is nothing to stand on. */
    private static final double IN_FRONT = 10;

    /** @param distance from the eye, in metres */
    public record Ground(String nodeId, double distance) {}

    /**
     * Returns the point at which a ray meets a terrain, or else the plane Y = 0. In an empty scene it is the origin.
     *
     * @param scene as it is at the playhead
     * @param setback how far the ray starts behind the place where the user seems to stand, as in a parallel view
     */
    public static InsertionPoint along(SceneGraph scene, Ray ray, double setback) {
        if (scene.objects().isEmpty()) {
            return ORIGIN;
        }
        Optional<Ground> ground = groundAlong(scene, ray);
        double toPlane = -ray.origin().y() / ray.direction().y();
        double distance = ground.map(Ground::distance)
                .orElse(toPlane > 0 && toPlane < setback + FURTHEST ? toPlane : setback + IN_FRONT);
        return new InsertionPoint(toDecimetres(ray.at(distance)), ground);
    }

    /** Moves this onto a picked surface. The height is kept to a millimetre, so that a node rests on the surface. */
    public InsertionPoint onSurface(Vector3dc point) {
        return new InsertionPoint(toDecimetres(point).with(1, Math.round(point.y() * 1000) / 1000.0), ground);
    }

    static Vec3 toDecimetres(Vector3dc point) {
        Vector3d decimetres = point.mul(10, new Vector3d()).round();
        return new Vec3(decimetres.x / 10, decimetres.y / 10, decimetres.z / 10);
    }

    private static Optional<Ground> groundAlong(SceneGraph scene, Ray ray) {
        return scene.objects().stream()
                .filter(TerrainObject.class::isInstance)
                .map(TerrainObject.class::cast)
                .map(ground -> {
                    Ray local = ray.into(ground.transform());
                    return new Ground(
                            ground.id(), ground.terrain().heights().intersect(local.origin(), local.direction()));
                })
                .filter(ground -> Double.isFinite(ground.distance()))
                .min(Comparator.comparingDouble(Ground::distance));
    }
}
