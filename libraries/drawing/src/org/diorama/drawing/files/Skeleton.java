package org.diorama.drawing.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.runtime.level.Json;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The nodes of an actor's file, and their keys over the level's time. */
public final class Skeleton {
    private static final String WEIGHTS = "weights";

    /** The numbers of one property of a node, which are linear between their keys. */
    private record Keys(float[] times, float[] values, boolean isRotation) {
        float[] at(double time) {
            int size = values.length / times.length;
            int found = Arrays.binarySearch(times, (float) time);
            int before = Numbers.clamp(found < 0 ? -found - 2 : found, 0, times.length - 1);
            int after = Math.min(before + 1, times.length - 1);
            float span = times[after] - times[before];
            float share = span > 0 ? (float) Math.max(0, (time - times[before]) / span) : 0;
            float[] from = Arrays.copyOfRange(values, size * before, size * before + size);
            float[] to = Arrays.copyOfRange(values, size * after, size * after + size);
            if (isRotation) {
                Quaternionf turn = rotation(from).slerp(rotation(to), share).normalize();
                return new float[] {turn.x, turn.y, turn.z, turn.w};
            }
            for (int i = 0; i < size; i++) {
                from[i] += share * (to[i] - from[i]);
            }
            return from;
        }
    }

    private record Joint(int node, Matrix4f inverseBind) {}

    private final Glb glb;
    private final List<Map<String, Keys>> nodes = new ArrayList<>();
    private final int[] parents;

    /** The nodes, parents first. */
    private final List<Integer> order = new ArrayList<>();

    private final List<Joint> joints = new ArrayList<>();
    private final Map<Integer, Integer> firstJoints = new HashMap<>();

    Skeleton(Glb glb) throws InputException {
        this.glb = glb;
        List<Json> all = glb.all("nodes");
        parents = new int[all.size()];
        Arrays.fill(parents, -1);
        for (Json node : all) {
            for (double child : node.numbers("children", new double[0])) {
                parents[(int) child] = nodes.size();
            }
            nodes.add(new HashMap<>(Map.of(
                    "translation",
                    still(node.numbers("translation", new double[3])),
                    "rotation",
                    still(node.numbers("rotation", new double[] {0, 0, 0, 1})),
                    "scale",
                    still(node.numbers("scale", new double[] {1, 1, 1})),
                    WEIGHTS,
                    still(node.numbers(WEIGHTS, new double[0])))));
        }
        for (int next = -1; next < order.size(); next++) {
            int parent = next < 0 ? -1 : order.get(next);
            IntStream.range(0, parents.length)
                    .filter(node -> parents[node] == parent)
                    .forEach(order::add);
        }
        glb.json.require(order.size() == parents.length, "a node lies within itself");
        for (Json animation : glb.all("animations")) {
            List<Json> samplers = animation.objects("samplers", "sampler");
            for (Json channel : animation.objects("channels", "channel")) {
                Json sampler = samplers.get((int) channel.number("sampler"));
                String path = channel.object("target").text("path");
                Map<String, Keys> node =
                        nodes.get((int) channel.object("target").number("node"));
                Keys keys =
                        new Keys(glb.floats(sampler, "input"), glb.floats(sampler, "output"), path.equals("rotation"));
                int size = path.equals(WEIGHTS) ? 0 : keys.isRotation ? 4 : 3;
                channel.require(
                        keys.times.length > 0 && keys.values.length >= size * keys.times.length, "keys are missing");
                node.put(path, keys);
            }
        }
    }

    public int joints() {
        return joints.size();
    }

    /** Returns for each joint the transform of the vertices that hang on it. */
    public List<Matrix4f> pose(double time) {
        Matrix4f[] spaces = new Matrix4f[parents.length];
        for (int node : order) {
            spaces[node] = (parents[node] < 0 ? new Matrix4f() : new Matrix4f(spaces[parents[node]]))
                    .translate(new Vector3f(valueOf(node, "translation", time)))
                    .rotate(rotation(valueOf(node, "rotation", time)))
                    .scale(new Vector3f(valueOf(node, "scale", time)));
        }
        return joints.stream()
                .map(joint -> spaces[joint.node].mul(joint.inverseBind, new Matrix4f()))
                .toList();
    }

    /** Returns the weights of a node's morphs. */
    public float[] weights(Model.Morphs morphs, double time) {
        return Arrays.copyOf(valueOf(morphs.node(), WEIGHTS, time), morphs.count());
    }

    /** Hangs a node's vertices on this skeleton's joints: those of its skin, or else one that is the node itself. */
    void bind(int node, int vertices, Map<Attribute, float[]> attributes) throws InputException {
        Json json = glb.all("nodes").get(node);
        boolean isSkinned = json.has("skin") && attributes.containsKey(Attribute.JOINTS);
        int key = isSkinned ? (int) json.number("skin") : -1 - node;
        if (firstJoints.putIfAbsent(key, joints.size()) == null) {
            joints.addAll(
                    isSkinned ? skin(glb.element("skins", json, "skin")) : List.of(new Joint(node, new Matrix4f())));
        }
        float[] own = isSkinned ? attributes.getOrDefault(Attribute.JOINTS, new float[0]) : new float[4 * vertices];
        float[] weights = new float[4 * vertices];
        for (int i = 0; i < own.length; i++) {
            own[i] += firstJoints.getOrDefault(key, 0);
            weights[i] = i % 4 == 0 ? 1 : 0;
            json.require(own[i] >= 0 && own[i] < joints.size(), "a vertex names a joint that is not there");
        }
        attributes.put(Attribute.JOINTS, own);
        attributes.merge(Attribute.WEIGHTS, weights, (given, whole) -> isSkinned ? given : whole);
    }

    private List<Joint> skin(Json skin) throws InputException {
        float[] matrices = glb.floats(skin, "inverseBindMatrices");
        double[] bones = skin.numbers("joints");
        return IntStream.range(0, bones.length)
                .mapToObj(i -> new Joint(
                        Objects.checkIndex((int) bones[i], parents.length), new Matrix4f().set(matrices, 16 * i)))
                .toList();
    }

    private float[] valueOf(int node, String property, double time) {
        return Objects.requireNonNull(nodes.get(node).get(property)).at(time);
    }

    private static Keys still(double[] numbers) {
        float[] values = new float[numbers.length];
        IntStream.range(0, values.length).forEach(i -> values[i] = (float) numbers[i]);
        return new Keys(new float[1], values, false);
    }

    private static Quaternionf rotation(float[] numbers) {
        return new Quaternionf(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
