package org.diorama.graph.keys;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;

/**
 * Moves a node by its keys.
 *
 * @param curves nine: X, Y and Z of the position, of the rotation and of the scale
 */
public record TransformKeys(List<Curve> curves) implements NodeDriver {
    public static TransformKeys still(LocalTransform transform) {
        return new TransformKeys(Stream.of(transform.position(), transform.rotation(), transform.scale())
                .flatMap(part -> Arrays.stream(part.toArray()).mapToObj(Curve::constant))
                .toList());
    }

    public LocalTransform at(double time) {
        return new LocalTransform(vector(0, time), vector(3, time), vector(6, time));
    }

    @Override
    public boolean moves() {
        return true;
    }

    @Override
    public LocalTransform move(LocalTransform transform, double time) {
        return at(time);
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return Curve.areSameAt(curves, time, otherTime);
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        curves.forEach(curve -> curve.addSampleTimes(rate, end, times));
    }

    private Vec3 vector(int first, double time) {
        return new Vec3(
                curves.get(first).at(time),
                curves.get(first + 1).at(time),
                curves.get(first + 2).at(time));
    }
}
