package org.diorama.graph.keys;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.base.Vec3;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/**
 * A node's transform over time. What has no track is a constant curve.
 *
 * @param keyed whether the node has a transform track of its own
 */
public record KeyedNode(
        @Nullable KeyedNode parent, KeyCurve position, KeyCurve rotation, KeyCurve scale, boolean keyed) {
    public Matrix4d world(double time) {
        KeyedNode above = parent;
        return appendTo(above == null ? new Matrix4d() : above.world(time), time);
    }

    /** The curves of this node and of those above it. */
    public List<KeyCurve> curves() {
        KeyedNode above = parent;
        List<KeyCurve> curves = above == null ? new ArrayList<>() : above.curves();
        curves.addAll(List.of(position, rotation, scale));
        return curves;
    }

    /** Multiplies a matrix by the node's transform within its parent, and returns that matrix. */
    public Matrix4d appendTo(Matrix4d outer, double time) {
        Vec3 place = position.at(time);
        Vec3 size = scale.at(time);
        return outer.translate(place.x(), place.y(), place.z())
                .rotate(Angles.toQuaternion(rotation.at(time)))
                .scale(size.x(), size.y(), size.z());
    }
}
