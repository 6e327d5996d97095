package org.diorama.graph.light;

import org.diorama.base.Vec3;
import org.joml.Matrix4dc;

/**
 * A box around the origin of its own space, in which light bounces.
 *
 * @param strength multiplies the bounced light
 */
public record VoxelVolume(
        String id, Matrix4dc transform, Vec3 size, Quality quality, int bounces, double strength, boolean reflections) {
    public VoxelVolume withTransform(Matrix4dc other) {
        return new VoxelVolume(id, other, size, quality, bounces, strength, reflections);
    }

    public VoxelVolume with(Change change) {
        return new VoxelVolume(id, transform, size, quality, bounces, change.of("strength", strength), reflections);
    }
}
