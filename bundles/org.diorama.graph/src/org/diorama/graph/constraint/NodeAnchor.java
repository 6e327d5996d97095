package org.diorama.graph.constraint;

import java.util.Collection;
import org.diorama.base.Vec3;
import org.diorama.graph.WorldTrack;
import org.joml.Matrix4d;

/** @param point in the node's own space */
public record NodeAnchor(WorldTrack node, Vec3 point) implements Anchor {
    @Override
    public Matrix4d at(double time) {
        return Anchor.unscaled(node.apply(time).translate(point.x(), point.y(), point.z()));
    }

    @Override
    public boolean moves() {
        return node.moves();
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return node.isSameAt(time, otherTime);
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        node.addSampleTimes(rate, end, times);
    }
}
