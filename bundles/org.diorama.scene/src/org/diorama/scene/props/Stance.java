package org.diorama.scene.props;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How the copies of a prop stand. Each one's turn and scale come from its place alone, which is part of the format.
 *
 * @param turn the range of turns, in degrees
 * @param alignment from upright at 0 to square to the ground at 1
 * @param sink the share of the mesh's height that lies under the ground
 */
public record Stance(double smallest, double largest, double turn, double alignment, double sink) {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);

    /** @param places as {@link PropPlaces} holds them; those beyond the ground's edge and in its holes are left out */
    public Transforms stand(List<int[]> places, Surface.Ground terrain, Bounds mesh) {
        HeightField ground = terrain.heights();
        Bounds area = ground.bounds();
        long[] inside = places.stream()
                .flatMapToLong(patch -> IntStream.range(0, patch.length / 2)
                        .filter(i -> patch[2 * i] >= 0 && patch[2 * i] / 100.0 <= area.maxX())
                        .filter(i -> patch[2 * i + 1] >= 0 && patch[2 * i + 1] / 100.0 <= area.maxZ())
                        .filter(i -> !terrain.isHole(patch[2 * i] / 100.0, patch[2 * i + 1] / 100.0))
                        .mapToLong(i -> (long) patch[2 * i] << 32 | patch[2 * i + 1]))
                .toArray();
        Transforms result = new Transforms(inside.length);
        double foot = mesh.minY() + sink * mesh.size().y;
        Vector3d up = new Vector3d(UP);
        Vector3d position = new Vector3d();
        Vector3d scale = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        for (int i = 0; i < inside.length; i++) {
            double x = (inside[i] >> 32) / 100.0;
            double z = (int) inside[i] / 100.0;
            if (alignment > 0) {
                UP.lerp(ground.normalAt(x, z), alignment, up).normalize();
            }
            scale.set(smallest + (largest - smallest) * SeededRandom.unit(inside[i], 0));
            rotation.rotationTo(UP, up).rotateY(Math.toRadians(turn) * (SeededRandom.unit(inside[i], 1) - 0.5));
            result.set(i, position.set(x, ground.heightAt(x, z), z).fma(-foot * scale.x, up), rotation, scale);
        }
        return result;
    }
}
