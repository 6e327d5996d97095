package org.diorama.graph.keys;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.graph.RuntimeScene;
import org.joml.Matrix4dc;

/** A scene's key tracks, as a pure function of time. */
public interface SceneKeys {
    SceneKeys NONE = new SceneKeys() {
        @Override
        public RuntimeScene apply(RuntimeScene scene, double time) {
            return scene;
        }

        @Override
        public boolean isSameAt(double time, double otherTime) {
            return true;
        }

        @Override
        public double end() {
            return 0;
        }
    };

    /** The scene with every keyed value as it is at a time. What no track changes keeps its identity. */
    RuntimeScene apply(RuntimeScene scene, double time);

    boolean isSameAt(double time, double otherTime);

    /** The time of the last key, in seconds. */
    double end();

    /** The scene's frames a second. */
    default int frameRate() {
        return 30;
    }

    /** The nodes that have a transform track or are under one that has, by id. */
    default Map<String, KeyedNode> nodes() {
        return Map.of();
    }

    /** Names the keyed properties other than transforms, such as "Sun: Time of day". */
    default List<String> keyedValues() {
        return List.of();
    }

    default Set<String> movedIds() {
        return nodes().keySet();
    }

    /** Nothing for a node that no key moves. */
    default Optional<Matrix4dc> world(String id, double time) {
        return Optional.ofNullable(nodes().get(id)).map(node -> node.world(time));
    }

    /** Rising times from 0, between which straight lines follow a node's world transform. Still spans have none. */
    default double[] sampleTimes(String id, double rate) {
        SortedSet<Double> wanted = new TreeSet<>(Set.of(0.0));
        Optional.ofNullable(nodes().get(id))
                .ifPresent(node -> node.curves().forEach(curve -> curve.addSampleTimes(rate, wanted)));
        double[] times = new double[wanted.size()];
        int count = 0;
        for (double time : wanted) {
            if (count == 0 || time - times[count - 1] > Math.max(KeyCurve.SAME_TIME, Math.ulp((float) time))) {
                times[count++] = time;
            }
        }
        return Arrays.copyOf(times, count);
    }
}
