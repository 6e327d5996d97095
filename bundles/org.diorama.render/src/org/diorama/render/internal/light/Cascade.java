package org.diorama.render.internal.light;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The square of the world, as the sun sees it, that one shadow map covers.
 *
 * @param toClip from world space
 * @param side in metres
 */
public record Cascade(Matrix4dc toClip, double side) {
    private static final double REACH_RATIO = 3;
    /** The finest cascade reaches at least so many metres from the camera. */
    private static final double SHORTEST_REACH = 10;

    private static final int MOST_STEPS = 6;

    /** A cascade follows the camera in jumps of its side divided by this, so that most frames can keep its map. */
    private static final int STOPS = 16;

    /**
     * Returns the cascades that do not depend on the camera: one over every caster, and one over a box if that is much
     * smaller.
     *
     * @param casters in world space, like the box, which may be empty
     */
    public static List<Cascade> fixed(Vector3dc toSun, Bounds casters, Bounds box, int resolution) {
        Matrix4d toLight = toLight(toSun);
        Bounds all = casters.transformed(toLight);
        List<Cascade> cascades = new ArrayList<>(List.of(covering(all, toLight, resolution)));
        addFiner(cascades, all, box.transformed(toLight), toLight, resolution);
        return cascades;
    }

    /**
     * Returns the fixed cascades followed by some that follow the camera. Each further one covers less, nearer the
     * camera.
     *
     * @param each a box for every caster, or for a part of it that is near the camera
     */
    public static List<Cascade> fit(
            List<Cascade> fixed, Vector3dc toSun, Bounds casters, List<Bounds> each, PassCamera camera, int most) {
        Matrix4d toLight = toLight(toSun);
        Bounds all = casters.transformed(toLight);
        List<Cascade> cascades = new ArrayList<>(fixed);
        double nearest = PassCamera.distance(camera.position(), casters);
        double reach = nearest + casters.size().length();
        if (camera.isParallel()) {
            // Every depth is seen at one scale, so a single cascade over the whole view serves.
            if (cascades.size() < most) {
                addFiner(cascades, all, frustum(camera, nearest, reach, toLight), toLight, STOPS);
            }
            return cascades;
        }
        // However large the scene, the last step arrives at the nearest object.
        double focus = each.stream()
                .mapToDouble(box -> box.centre().distance(camera.position()))
                .filter(Double::isFinite)
                .min()
                .orElse(reach);
        // It goes in steps, so that the maps can be kept while the camera moves.
        double finest = Math.max(SHORTEST_REACH, Math.scalb(1.0, Math.getExponent(2.8 * focus)));
        double ratio = Math.max(REACH_RATIO, Math.pow(reach / finest, 1.0 / Math.max(1, most - 1)));
        for (int step = 0; step < MOST_STEPS && cascades.size() < most; step++) {
            reach /= ratio;
            if (reach < nearest || !addFiner(cascades, all, frustum(camera, 0, reach, toLight), toLight, STOPS)) {
                break;
            }
        }
        return cascades;
    }

    private static Matrix4d toLight(Vector3dc toSun) {
        Vector3d up = Math.abs(toSun.y()) > 0.99 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
        return new Matrix4d().lookAlong(toSun.negate(new Vector3d()), up);
    }

    /**
     * Adds a cascade over the wanted part if that is much finer than the last. Returns whether any caster lies in the
     * wanted part.
     */
    private static boolean addFiner(List<Cascade> cascades, Bounds all, Bounds wanted, Matrix4dc toLight, int stops) {
        Bounds shared = new Bounds(
                Math.max(all.minX(), wanted.minX()),
                Math.max(all.minY(), wanted.minY()),
                all.minZ(),
                Math.min(all.maxX(), wanted.maxX()),
                Math.min(all.maxY(), wanted.maxY()),
                all.maxZ());
        if (shared.isEmpty() || shared.minY() > shared.maxY()) {
            return false;
        }
        Cascade finer = covering(shared, toLight, stops);
        if (finer.side < 0.55 * cascades.get(cascades.size() - 1).side) {
            cascades.add(finer);
        }
        return true;
    }

    /**
     * Returns a cascade that covers a box. Its size goes in steps and its place in whole texels, so that shadow edges
     * hold still as things move.
     *
     * @param stops the places that it can take along its own side. The map's resolution is a multiple of that.
     */
    private static Cascade covering(Bounds box, Matrix4dc toLight, int stops) {
        double needed = (1.04 + 1.0 / stops) * Math.max(1e-3, Math.max(box.size().x, box.size().y));
        double side = Math.pow(2, Math.ceil(3 * Math.log(needed) / Math.log(2)) / 3);
        double step = side / stops;
        double x = Math.rint(box.centre().x / step) * step;
        double y = Math.rint(box.centre().y / step) * step;
        double margin = 0.02 * (side + box.size().z);
        Matrix4d toClip = new Matrix4d()
                .ortho(
                        x - side / 2,
                        x + side / 2,
                        y - side / 2,
                        y + side / 2,
                        -box.maxZ() - margin,
                        margin - box.minZ());
        return new Cascade(toClip.mul(toLight), side);
    }

    private static Bounds frustum(PassCamera camera, double from, double to, Matrix4dc toLight) {
        Bounds box = Bounds.EMPTY;
        for (int corner = 0; corner < 8; corner++) {
            Vector3d point = camera.pointAt((corner & 1) * 2 - 1, (corner & 2) - 1, corner < 4 ? from : to);
            toLight.transformPosition(point.add(camera.position()));
            box = box.union(Bounds.at(point));
        }
        return box;
    }
}
