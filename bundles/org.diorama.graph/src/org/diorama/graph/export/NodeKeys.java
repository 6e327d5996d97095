package org.diorama.graph.export;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.diorama.animation.Angles;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.graph.keys.SceneKeys;

/** A node of the hierarchy over time. */
record NodeKeys(ExportNode node, SceneKeys keys) {
    /** How often a curve is looked at for its extremes, in Hz. */
    private static final double RATE = 4;

    /** The pose at time 0. */
    double[] rest() {
        return keyed().map(curves -> pose(curves, 0)).orElseGet(node::pose);
    }

    /** Of the position or the scale over all time, the largest number. */
    double largest(int firstPlane) {
        List<double[]> poses = keyed().map(curves -> Arrays.stream(keys.sampleTimes(node.id(), RATE))
                        .mapToObj(time -> pose(curves, time))
                        .toList())
                .orElseGet(() -> List.of(node.pose()));
        return poses.stream()
                .flatMapToDouble(pose -> Arrays.stream(pose, firstPlane, firstPlane + 3))
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    /** See {@link KeyFitter}. */
    List<TransformCurve> channels(double accuracy, DoubleSupplier reach) {
        KeyedNode curves = keyed().orElse(null);
        if (curves == null) {
            return List.of();
        }
        KeyFitter fitter = new KeyFitter(accuracy, reach.getAsDouble());
        double[] times = Stream.of(curves.position(), curves.rotation(), curves.scale())
                .flatMap(curve -> curve.keys().stream())
                .mapToDouble(KeyCurve.Knot::time)
                .sorted()
                .distinct()
                .toArray();
        fitter.follow(time -> pose(curves, time), times);
        return FittedCurves.of(fitter.keys());
    }

    private Optional<KeyedNode> keyed() {
        return Optional.ofNullable(keys.nodes().get(node.id())).filter(KeyedNode::keyed);
    }

    private static double[] pose(KeyedNode curves, double time) {
        return ExportNode.pose(
                curves.position().at(time),
                Angles.toQuaternion(curves.rotation().at(time)),
                curves.scale().at(time));
    }
}
