package org.diorama.graph.export;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.runtime.motion.Transforms;
import org.joml.Quaterniond;

/**
 * A node's transform within its parent over time, as glTF takes it.
 *
 * @param end the time up to which repeats and noise are followed
 */
public record NodeKeys(SceneNode node, double end) {
    /** How often a curve is looked at for its extremes, in Hz. */
    private static final double RATE = 4;

    /** Returns position, rotation and scale, in the order of {@link Transforms}. */
    public double[] pose(double time) {
        LocalTransform local = node.localAt(time);
        Vec3 place = local.position();
        Quaterniond turn = local.quaternion();
        Vec3 size = local.scale();
        return new double[] {
            place.x(), place.y(), place.z(), turn.x, turn.y, turn.z, turn.w, size.x(), size.y(), size.z()
        };
    }

    /** Returns the largest number that the position or the scale has at any time. */
    public double largest(int firstPlane) {
        Set<Double> times = new HashSet<>(Set.of(0.0));
        node.drivers().forEach(driver -> driver.addSampleTimes(RATE, end, times));
        return times.stream()
                .flatMapToDouble(time -> Arrays.stream(pose(time), firstPlane, firstPlane + 3))
                .map(Math::abs)
                .max()
                .orElse(0);
    }

    /** Returns how far from its origin the node and all below it ever get, and at least 1. */
    public double reach(Function<SceneNode, List<SceneNode>> children) {
        double reach = node.content() instanceof SceneObject object
                ? Math.max(1, object.localBounds().reach())
                : 1;
        for (SceneNode child : children.apply(node)) {
            NodeKeys keys = new NodeKeys(child, end);
            reach = Math.max(
                    reach,
                    Math.sqrt(3) * keys.largest(Transforms.POSITION)
                            + keys.largest(Transforms.SCALE) * keys.reach(children));
        }
        return reach;
    }

    /** Returns the curves of the node's motion, fitted by a {@link KeyFitter} with that accuracy and reach. */
    public List<PoseCurve> curves(double accuracy, DoubleSupplier reach) {
        if (node.drivers().stream().noneMatch(NodeDriver::moves)) {
            return List.of();
        }
        KeyFitter fitter = new KeyFitter(accuracy, reach.getAsDouble());
        Set<Double> corners = new TreeSet<>();
        for (NodeDriver driver : node.drivers()) {
            if (driver instanceof TransformKeys keys) {
                keys.curves().forEach(curve -> curve.plain(end).knots().forEach(knot -> corners.add(knot.time())));
            } else if (driver.moves()) {
                corners.add(0.0);
                driver.addSampleTimes(RATE, end, corners);
            }
        }
        fitter.follow(this::pose, corners.stream().mapToDouble(time -> time).toArray());
        return FittedCurves.of(fitter.keys());
    }
}
