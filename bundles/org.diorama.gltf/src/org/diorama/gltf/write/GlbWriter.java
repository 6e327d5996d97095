package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfCamera;
import org.diorama.gltf.tree.GltfLight;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfSkin;
import org.diorama.gltf.tree.GltfTree;
import org.joml.Matrix4dc;

/**
 * Writes a tree as binary glTF that requires no extension, unless a node has instances. What is equal is stored once.
 */
public final class GlbWriter {
    private static final double[] UNMOVED = new BonePose().toArray();
    private static final String INSTANCING = "EXT_mesh_gpu_instancing";
    private static final String POINTER = "KHR_animation_pointer";
    private static final String LIGHTS = "KHR_lights_punctual";

    private final GlbContainer glb;
    private final GlbMeshes meshes;

    /** The index of each node in the file. The nodes are numbered first, since skins and parents refer to them. */
    private final Map<GltfNode, Integer> indices = new LinkedHashMap<>();

    /** Where the animations are in the file, by their names. */
    private final Map<String, String> animations = new HashMap<>();

    private GlbWriter(Path file, String credit, ImageStore images) {
        glb = new GlbContainer(file, credit);
        meshes = new GlbMeshes(glb, images);
    }

    /** Refuses a file of so many bytes if it would not fit the format or the memory. */
    public static void requireRoom(Path file, long bytes) throws InputException {
        GlbContainer.requireRoom(file, bytes);
    }

    /** Writes the file whole or not at all. */
    public static void write(GltfTree tree, Path file, Progress progress) throws InputException {
        SafeFiles.write(file, out -> write(tree, file, ImageStore.INSIDE, out, progress));
    }

    /** Writes to a stream, and names the file in messages. */
    public static void write(GltfTree tree, Path file, ImageStore images, OutputStream out, Progress progress)
            throws IOException {
        GlbWriter writer = new GlbWriter(file, tree.credit(), images);
        tree.roots().forEach(writer::number);
        // The keys come first, so that the index of their buffer view, which each of them repeats, is short.
        for (GltfAnimation animation : tree.animations()) {
            if (!animation.channels().isEmpty()) {
                writer.add(animation, progress.part(0, 0.3));
            }
        }
        int done = 0;
        for (GltfNode node : writer.indices.keySet()) {
            progress.step(0.3 + 0.5 * done++ / writer.indices.size());
            writer.add(node);
        }
        ObjectNode scene = GlbContainer.object();
        tree.roots().forEach(root -> scene.withArrayProperty("nodes").add(writer.indices.get(root)));
        writer.glb.add("/scenes", scene);
        writer.glb.writeTo(out, progress.part(0.8, 1));
    }

    /** Numbers a node after its children. */
    private void number(GltfNode node) {

        node.children.forEach(this::number);
        indices.put(node, indices.size());
    }

    private void add(GltfNode node) throws IOException {
        ObjectNode json = GlbContainer.object().put("name", node.name);
        CompactJson.putExtras(json, node.extras);
        GltfMesh mesh = node.mesh;
        if (mesh != null && node.hasTriangles()) {
            json.put("mesh", meshes.index(mesh));
            if (Arrays.stream(node.pose.weights).anyMatch(weight -> weight != 0)) {
                CompactJson.putNumbers(json, "weights", node.pose.weights);
            }
            putInstances(node.instances, json);
        }
        GltfSkin skin = node.skin;
        if (skin != null) {
            json.put("skin", add(skin));
        }
        GltfCamera camera = node.camera;
        if (camera != null) {
            json.put("camera", add(camera, node.name));
        }
        GltfLight light = node.light;
        if (light != null) {
            glb.extension(json, LIGHTS).put("light", add(light));
        }
        node.children.forEach(child -> json.withArrayProperty("children").add(indices.get(child)));
        putPose(node.pose.toArray(), json);
        glb.add("/nodes", json);
        glb.requireRoom();
    }

    private void putInstances(List<Matrix4dc> instances, ObjectNode json) {
        if (instances.isEmpty()) {
            return;
        }
        glb.require(INSTANCING);
        ObjectNode attributes = glb.extension(json, INSTANCING).putObject("attributes");
        List<double[]> poses = instances.stream()
                .map(each -> new BonePose().set(each).toArray())
                .toList();
        for (PoseCurve.Target target : PoseCurve.Target.TRANSFORM) {
            float[] values = new float[target.size() * poses.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) poses.get(i / target.size())[target.first() + i % target.size()];
            }
            attributes.put(target.name(), glb.accessor(values, target.size()));
        }
    }

    /** Writes the parts of a pose that move the node. Rounding must not take a quaternion's numbers beyond 1. */
    private static void putPose(double[] pose, ObjectNode json) {
        for (PoseCurve.Target target : PoseCurve.Target.TRANSFORM) {
            int end = target.first() + target.size();
            double limit = target == PoseCurve.Target.ROTATION ? 1 : Double.MAX_VALUE;
            if (IntStream.range(target.first(), end).anyMatch(i -> pose[i] != UNMOVED[i])) {
                Arrays.stream(pose, target.first(), end)
                        .map(value -> Numbers.clamp(value, -limit, limit))
                        .forEach(json.putArray(target.gltfName())::add);
            }
        }
    }

    private int add(GltfSkin skin) {
        ObjectNode json = GlbContainer.object().put("name", skin.name());
        ArrayNode joints = json.putArray("joints");
        float[] matrices = new float[16 * skin.joints().size()];
        for (GltfSkin.Joint joint : skin.joints()) {
            joint.inverseBind().get(matrices, 16 * joints.size());
            joints.add(indices.get(joint.node()));
        }
        return glb.add("/skins", json.put("inverseBindMatrices", glb.accessor(matrices, 16)));
    }

    private int add(GltfCamera camera, String name) {
        ObjectNode json = GlbContainer.object().put("name", name).put("type", "perspective");
        ObjectNode lens =
                json.putObject("perspective").put("yfov", camera.fieldOfView()).put("znear", camera.near());
        if (camera.far() > camera.near()) {
            lens.put("zfar", camera.far());
        }
        int index = glb.add("/cameras", json);
        if (!camera.keys().isEmpty()) {
            addLensKeys(camera.keys(), index);
        }
        return index;
    }

    private void addLensKeys(List<GltfCamera.Key> keys, int camera) {
        float[] times = new float[keys.size()];
        float[] values = new float[keys.size()];
        for (int i = 0; i < times.length; i++) {
            times[i] = keys.get(i).time();
            values[i] = keys.get(i).fieldOfView();
        }
        String animation = animations.computeIfAbsent(GltfAnimation.SCENE, glb::addAnimation);
        ObjectNode sampler = GlbContainer.object()
                .put("input", glb.keyAccessor(rising(times), 1, true))
                .put("output", glb.keyAccessor(values, 1, false));
        ObjectNode channel = GlbContainer.object().put("sampler", glb.add(animation + "/samplers", sampler));
        glb.extension(channel.putObject("target").put("path", "pointer"), POINTER)
                .put("pointer", "/cameras/" + camera + "/perspective/yfov");
        glb.add(animation + "/channels", channel);
    }

    private int add(GltfLight light) {
        ObjectNode json = GlbContainer.object().put("type", light.type().name().toLowerCase(Locale.ROOT));
        CompactJson.putNumbers(json, "color", light.colour().toArray());
        json.put("intensity", light.intensity());
        if (light.range() > 0) {
            json.put("range", light.range());
        }
        if (light.type() == GltfLight.Type.SPOT) {
            json.putObject("spot").put("innerConeAngle", light.innerCone()).put("outerConeAngle", light.outerCone());
        }
        return glb.add("/extensions/" + LIGHTS + "/lights", json);
    }

    /** Returns times that start at 0 or later and never repeat, as glTF demands and not every exporter heeds. */
    private static float[] rising(float[] times) {
        float[] result = times;
        for (int i = 0; i < times.length; i++) {
            float least = i == 0 ? 0 : Math.nextUp(result[i - 1]);
            if (result[i] < least) {
                result = result == times ? times.clone() : result;
                result[i] = least;
            }
        }
        return result;
    }

    private void add(GltfAnimation animation, Progress progress) throws InputException {
        String pointer = glb.addAnimation(animation.name());
        animations.putIfAbsent(animation.name(), pointer);
        String samplers = pointer + "/samplers";
        String channels = pointer + "/channels";
        for (GltfAnimation.Channel channel : animation.channels()) {
            PoseCurve curve = channel.curve();
            ObjectNode sampler = GlbContainer.object()
                    .put("input", glb.keyAccessor(rising(curve.times()), 1, true))
                    .put(
                            "output",
                            glb.keyAccessor(
                                    curve.values(), Math.max(1, curve.target().size()), false));
            if (curve.interpolation() != PoseCurve.Interpolation.LINEAR) {
                sampler.put("interpolation", curve.interpolation().name());
            }
            ObjectNode json = GlbContainer.object().put("sampler", glb.add(samplers, sampler));
            json.putObject("target")
                    .put("node", indices.get(channel.node()))
                    .put("path", curve.target().gltfName());
            progress.step(
                    (double) glb.add(channels, json) / animation.channels().size());
            glb.requireRoom();
        }
    }
}
