package org.diorama.scene.export.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.export.CutCamera;
import org.diorama.graph.keys.ValueKeys;

/**
 * Samples every value but the transforms into keys that the page joins by straight lines. A still value has one key.
 */
final class WebTracks {
    /** The share of its largest value by which a track may be off. */
    private static final double TOLERANCE = 0.001;

    /** The frames of one value, without those that equal both their neighbours. */
    private record ValueSamples(List<Double> times, List<double[]> values) {
        void add(double time, double[] value) {
            int last = values.size() - 1;
            if (last > 0 && Arrays.equals(value, values.get(last)) && Arrays.equals(value, values.get(last - 1))) {
                times.set(last, time);
            } else {
                times.add(time);
                values.add(value);
            }
        }

        Map<String, Object> keys() {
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
            return Map.of(
                    "times", kept.stream().mapToObj(times::get).toList(),
                    "values",
                            kept.stream()
                                    .mapToObj(key -> Arrays.stream(values.get(key))
                                            .mapToObj(value -> (float) value)
                                            .toList())
                                    .toList());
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

    private WebTracks() {}

    static Map<String, Object> of(SceneGraph scene, WebMaterials materials, Progress progress) {
        Map<String, ValueSamples> samples = new HashMap<>();
        boolean hasKeys = scene.nodes().stream()
                .anyMatch(node -> node.driver(ValueKeys.class).isPresent());
        for (double time : CutCamera.frames(scene, hasKeys)) {
            progress.step(time / (scene.duration() + 1));
            SceneGraph now = scene.at(time).withAllVisible();
            Map<String, double[]> values = new HashMap<>();
            WebLight.addValues(now, values);
            materials.addValues(scene, now, values);
            now.cameras()
                    .forEach(camera -> values.put(
                            WebObjects.key(camera.id()) + " fieldOfView",
                            new double[] {camera.viewpoint().fieldOfView()}));
            values.forEach((name, value) -> samples.computeIfAbsent(
                            name, absent -> new ValueSamples(new ArrayList<>(), new ArrayList<>()))
                    .add(time, value));
        }
        Map<String, Object> tracks = new HashMap<>();
        samples.forEach((name, each) -> tracks.put(name, each.keys()));
        return tracks;
    }
}
