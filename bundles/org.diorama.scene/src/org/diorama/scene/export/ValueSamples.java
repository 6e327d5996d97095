package org.diorama.scene.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.export.CutCamera;
import org.diorama.graph.keys.ValueKeys;

/** The frames of one value, without those that equal both their neighbours. */
public record ValueSamples(List<Double> times, List<double[]> values) {

    /** The share of its largest value by which a track may be off. */
    private static final double TOLERANCE = 0.001;

    /** Samples named values on every frame, if the scene has keyed values at all. */
    public static Map<String, ValueSamples> of(
            SceneGraph scene, BiConsumer<SceneGraph, Map<String, double[]>> values, Progress progress) {
        Map<String, ValueSamples> samples = new TreeMap<>();
        boolean hasKeys = scene.nodes().stream()
                .anyMatch(node -> node.driver(ValueKeys.class).isPresent());
        for (double time : CutCamera.frames(scene, hasKeys)) {
            progress.step(time / (scene.duration() + 1));
            Map<String, double[]> now = new HashMap<>();
            values.accept(scene.at(time).withAllVisible(), now);
            now.forEach((name, value) -> samples.computeIfAbsent(
                            name, absent -> new ValueSamples(new ArrayList<>(), new ArrayList<>()))
                    .add(time, value));
        }
        return samples;
    }

    private void add(double time, double[] value) {
        int last = values.size() - 1;
        if (last > 0 && Arrays.equals(value, values.get(last)) && Arrays.equals(value, values.get(last - 1))) {
            times.set(last, time);
        } else {
            times.add(time);
            values.add(value);
        }
    }

    /** Returns the frames that straight lines must join. A still value has one. */
    public ValueSamples keys() {
        BitSet kept = new BitSet();
        kept.set(0);
        if (values.stream().anyMatch(value -> !Arrays.equals(value, values.get(0)))) {
            double largest = values.stream()
                    .flatMapToDouble(Arrays::stream)
                    .map(Math::abs)
                    .max()
                    .orElse(0);
            keep(0, values.size() - 1, TOLERANCE * largest, kept);
        }
        return new ValueSamples(
                kept.stream().mapToObj(times::get).toList(),
                kept.stream().mapToObj(values::get).toList());
    }

    private void keep(int from, int to, double tolerance, BitSet kept) {
        if (IntStream.range(from + 1, to).anyMatch(key -> error(from, key, to) > tolerance)) {
            keep(from, (from + to) / 2, tolerance, kept);
            keep((from + to) / 2, to, tolerance, kept);
        }
        kept.set(to);
    }

    private double error(int from, int key, int to) {
        double share = (times.get(key) - times.get(from)) / (times.get(to) - times.get(from));
        double error = 0;
        for (int i = 0; i < values.get(key).length; i++) {
            double line = values.get(from)[i] * (1 - share) + values.get(to)[i] * share;
            error = Math.max(error, Math.abs(line - values.get(key)[i]));
        }
        return error;
    }
}
