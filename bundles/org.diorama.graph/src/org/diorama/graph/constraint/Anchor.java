package org.diorama.graph.constraint;

import java.util.Collection;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A place in the world over time, to which a constraint ties a node. Any thread may ask it. */
public interface Anchor {
    /** Returns a new transform from its space to the world's, which has no scale. */
    Matrix4d at(double time);

    boolean moves();

    boolean isSameAt(double time, double otherTime);

    /** Adds the times between which straight lines follow it, at a rate in Hz. */
    void addSampleTimes(double rate, double end, Collection<Double> times);

    /** Returns a new transform with the place and rotation of another. */
    static Matrix4d unscaled(Matrix4dc transform) {
        Quaterniond rotation = new Quaterniond();
        Transforms.decompose(transform, rotation, new Vector3d());
        return new Matrix4d()
                .translation(transform.getTranslation(new Vector3d()))
                .rotate(rotation);
    }
}
