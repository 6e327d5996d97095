package org.diorama.scene.props;

import java.util.stream.IntStream;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.model.scene.Prop;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How the plants of a species stand. Each one's turn and scale come from a place alone, which is part of the format.
 *
 * @param turn the range of turns, in degrees
 * @param alignment from upright at 0 to square to the ground at 1
 * @param sink the share of the mesh's height that lies under the ground
 */
public record Stance(double smallest, double largest, double turn, double alignment, double sink) {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    public static Stance of(Prop species) {
        return new Stance(
                species.getSmallest(),
                species.getLargest(),
                species.getTurn(),
                species.getAlignment(),
                species.getSink());
    }

    /** Returns the height in a mesh that stands on the ground. */
    public double foot(Bounds mesh) {
        return mesh.minY() + sink * mesh.size().y;
    }

    /**
     * Stands plants on the ground. Those beyond its edge and in its holes are left out.
     *
     * @param looks for each place, the one from which it takes its turn and scale
     */
    public Transforms stand(long[] places, long[] looks, Surface.Ground terrain, Bounds mesh) {
        HeightField ground = terrain.heights();
        Bounds area = ground.bounds();
        int[] inside = IntStream.range(0, places.length)
                .filter(i -> PropPlaces.isOver(places[i], area, 0)
                        && !terrain.isHole(PropPlaces.x(places[i]), PropPlaces.z(places[i])))
                .toArray();
        Transforms result = new Transforms(inside.length);
        double foot = foot(mesh);
        Vector3d up = new Vector3d(UP);
        Vector3d position = new Vector3d();
        Vector3d scale = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        for (int i = 0; i < inside.length; i++) {
            double x = PropPlaces.x(places[inside[i]]);
            double z = PropPlaces.z(places[inside[i]]);
            long look = looks[inside[i]];
            if (alignment > 0) {
                UP.lerp(ground.normalAt(x, z), alignment, up).normalize();
            }
            scale.set(smallest + (largest - smallest) * SeededRandom.unit(look, 0));
            rotation.rotationTo(UP, up).rotateY(Math.toRadians(turn) * (SeededRandom.unit(look, 1) - 0.5));
            result.set(i, position.set(x, ground.heightAt(x, z), z).fma(-foot * scale.x, up), rotation, scale);
        }
        return result;
    }
}
