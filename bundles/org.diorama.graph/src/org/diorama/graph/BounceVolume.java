package org.diorama.graph;

import org.diorama.base.Vec3;
import org.joml.Matrix4dc;

/**
 * A box around the origin of its own space, in which light bounces.
 *
 * @param strength multiplies the bounced light
 */
public record BounceVolume(
        String id, Matrix4dc transform, Vec3 size, Quality quality, int bounces, double strength, boolean reflections)
        implements Content {
    @Override
    public BounceVolume withTransform(Matrix4dc other) {
        return new BounceVolume(id, other, size, quality, bounces, strength, reflections);
    }

    @Override
    public BounceVolume withId(String other) {
        return new BounceVolume(other, transform, size, quality, bounces, strength, reflections);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.volume(this);
    }
}
