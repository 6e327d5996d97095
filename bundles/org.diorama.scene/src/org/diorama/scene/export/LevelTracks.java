package org.diorama.scene.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.Progress;
import org.diorama.graph.LampLight;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.export.NodeKeys;
import org.diorama.graph.keys.Visibility;
import org.diorama.runtime.motion.Transforms;

/**  Describes for level.json all that can change over time: the nodes' poses, their lamps and lenses, and the light. */
final class LevelTracks {

    /** It parts a node's id from the name of its value, and no id holds it. */
    static final String OF = "\t";

    /** It comes before the name of something whose keys are left out, and is sampled only to tell the user. */
    static final String NOT_CARRIED = "not carried ";

    private final SceneGraph scene;
    private final Map<SceneNode, List<SceneNode>> children = new IdentityHashMap<>();

    /** By the ids of their nodes. Those of the whole level are under an empty one. */
    private final Map<String, Map<String, Object>> values = new HashMap<>();

    private final Set<String> frozen = new TreeSet<>();
    private final double end;

    LevelTracks(SceneGraph scene, Progress progress) {
        this.scene = scene;
        end = scene.duration();
        values.put("", new TreeMap<>(Map.of("air", LevelLight.air(scene))));
        for (SceneNode node : scene.nodes()) {
            if (node.shown() && node.parent() != SceneNode.NO_PARENT) {
                children.computeIfAbsent(scene.nodes().get(node.parent()), parent -> new ArrayList<>())
                        .add(node);
            }
        }
        ValueSamples.of(scene, LevelTracks::addValues, progress).forEach((key, samples) -> {
            String[] idAndName = key.split(OF, 2);
            ValueSamples keys = samples.keys();
            float[] numbers = floats(
                    keys.values().stream().flatMapToDouble(Arrays::stream).toArray());
            boolean changes = keys.times().size() > 1;
            if (idAndName[1].startsWith(NOT_CARRIED)) {
                if (changes) {
                    frozen.add(idAndName[1].substring(NOT_CARRIED.length()).split(OF, -1)[0]);
                }
                return;
            } else if (!changes && idAndName[1].startsWith(LevelMaterials.PREFIX)) {
                return;
            }
            values.computeIfAbsent(idAndName[0], id -> new TreeMap<>())
                    .put(idAndName[1], keys.times().size() == 1 ? numbers : track(keys.times(), numbers));
        });
    }

    /** Returns a sentence about the keyed values that stay as they are, if there are any. */
    Optional<String> loss() {
        return frozen.isEmpty()
                ? Optional.empty()
                : Optional.of("Some keyed values of these stay as at time 0: " + String.join("; ", frozen) + ".");
    }

    Map<String, Object> ofLevel() {
        return values.getOrDefault("", Map.of());
    }

    void describe(SceneNode node, Map<String, Object> json) {
        NodeKeys keys = new NodeKeys(node, end);
        double[] pose = keys.pose(0);
        for (PoseCurve.Target part : PoseCurve.Target.TRANSFORM) {
            json.put(nameOf(part), Arrays.copyOfRange(pose, part.first(), part.first() + part.size()));
        }
        double accuracy = ExportOptions.DEFAULT.accuracy();
        if (node.drivers().stream().anyMatch(NodeDriver::moves)) {
            keys.curves(accuracy / stretchAbove(node), () -> keys.reach(each -> children.getOrDefault(each, List.of())))
                    .forEach(curve -> json.put(nameOf(curve.target()), track(curve.times(), curve.values())));
        }
        node.driver(Visibility.class)
                .map(visibility -> visibility.flips(end))
                .filter(flips -> !flips.isEmpty())
                .ifPresent(flips -> json.put("flips", flips));
        if (values.containsKey(node.id())) {
            json.put("values", values.get(node.id()));
        }
    }

    /** Returns the most by which the nodes above one ever enlarge it, and at least 1. */
    private double stretchAbove(SceneNode node) {
        if (node.parent() == SceneNode.NO_PARENT) {
            return 1;
        }
        SceneNode parent = scene.nodes().get(node.parent());
        return Math.max(1, stretchAbove(parent) * new NodeKeys(parent, end).largest(Transforms.SCALE));
    }

    private static void addValues(SceneGraph now, Map<String, double[]> values) {
        LevelLight.addValues(now, (name, value) -> values.put(OF + name, value));
        LevelMaterials.addValues(now, (name, value) -> values.put(OF + name, value));
        for (LampLight lamp : now.illumination().lamps()) {
            String key = lamp.id() + OF;
            values.put(key + "colour", lamp.colour().linear().toArray());
            values.put(key + "intensity", new double[] {lamp.gives().isDirect() ? lamp.intensity() : 0});
            values.put(key + "range", new double[] {lamp.range()});
            values.put(key + "angle", new double[] {lamp.angle()});
            values.put(key + "softness", new double[] {lamp.softness()});
            values.put(key + "shadows", new double[] {lamp.shadows() ? 1 : 0});
        }
        now.cameras()
                .forEach(camera -> values.put(
                        camera.id() + OF + "fieldOfView",
                        new double[] {camera.viewpoint().fieldOfView()}));
    }

    private static String nameOf(PoseCurve.Target part) {
        return part == PoseCurve.Target.TRANSLATION ? "position" : part.gltfName();
    }

    private static Map<String, Object> track(Object times, float[] numbers) {
        return new TreeMap<>(Map.of("times", times, "values", numbers));
    }

    private static float[] floats(double[] numbers) {
        float[] result = new float[numbers.length];
        IntStream.range(0, numbers.length).forEach(i -> result[i] = (float) numbers[i]);
        return result;
    }
}
