package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/** Reads and plays a GLB file by the rules of the glTF specification. */
final class GlbFile {
    final JsonNode json;
    private final ByteBuffer binary;

    GlbFile(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        assertEquals(bytes.capacity(), bytes.getInt(8));
        int length = bytes.getInt(12);
        json = new ObjectMapper().readTree(bytes.array(), 20, length);
        binary = bytes.position(Math.min(bytes.capacity(), 28 + length)).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    JsonNode named(String array, String name) {
        for (JsonNode element : json.path(array)) {
            if (element.path("name").asText().equals(name)) {
                return element;
            }
        }
        return json.path("missing");
    }

    JsonNode primitive(String node) {
        return json.get("meshes").get(named("nodes", node).get("mesh").asInt()).at("/primitives/0");
    }

    float[] floats(JsonNode accessorIndex) {
        JsonNode accessor = json.get("accessors").get(accessorIndex.asInt());
        int size = List.of("SCALAR", "VEC2", "VEC3", "VEC4")
                        .indexOf(accessor.get("type").asText())
                + 1;
        int start = json.get("bufferViews")
                        .get(accessor.get("bufferView").asInt())
                        .path("byteOffset")
                        .asInt()
                + accessor.path("byteOffset").asInt();
        float[] values = new float[size * accessor.get("count").asInt()];
        binary.position(start).asFloatBuffer().get(values);
        return values;
    }

    List<ByteBuffer> images() {
        List<ByteBuffer> images = new ArrayList<>();
        for (JsonNode image : json.path("images")) {
            JsonNode view = json.get("bufferViews").get(image.get("bufferView").asInt());
            byte[] bytes = new byte[view.get("byteLength").asInt()];
            binary.get(view.path("byteOffset").asInt(), bytes);
            images.add(ByteBuffer.wrap(bytes));
        }
        return images;
    }

    /** The world matrix of each node, by its name. */
    Map<String, Matrix4d> poses(double time) {
        Map<String, double[]> played = new HashMap<>();
        for (JsonNode channel : json.at("/animations/0/channels")) {
            JsonNode sampler =
                    json.at("/animations/0/samplers").get(channel.get("sampler").asInt());
            played.put(
                    channel.at("/target/node").asInt()
                            + channel.at("/target/path").asText(),
                    sample(sampler, time));
        }
        Map<String, Matrix4d> poses = new HashMap<>();
        json.at("/scenes/0/nodes").forEach(root -> visit(root.asInt(), new Matrix4d(), played, poses));
        return poses;
    }

    /** Returns the number that KHR_animation_pointer gives a property. */
    double pointedAt(String pointer, double time) {
        for (JsonNode channel : json.at("/animations/0/channels")) {
            if (channel.at("/target/extensions/KHR_animation_pointer/pointer")
                    .asText()
                    .equals(pointer)) {
                return sample(
                        json.at("/animations/0/samplers")
                                .get(channel.get("sampler").asInt()),
                        time)[0];
            }
        }
        return Double.NaN;
    }

    private void visit(int index, Matrix4d parent, Map<String, double[]> played, Map<String, Matrix4d> poses) {
        JsonNode node = json.get("nodes").get(index);
        double[] t = played.getOrDefault(index + "translation", numbers(node.path("translation"), 0, 0, 0));
        double[] r = played.getOrDefault(index + "rotation", numbers(node.path("rotation"), 0, 0, 0, 1));
        double[] s = played.getOrDefault(index + "scale", numbers(node.path("scale"), 1, 1, 1));
        Matrix4d world = new Matrix4d(parent)
                .translate(t[0], t[1], t[2])
                .rotate(new Quaterniond(r[0], r[1], r[2], r[3]).normalize())
                .scale(s[0], s[1], s[2]);
        poses.put(node.get("name").asText(), world);
        node.path("children").forEach(child -> visit(child.asInt(), world, played, poses));
    }

    private double[] sample(JsonNode sampler, double time) {
        float[] times = floats(sampler.get("input"));
        float[] values = floats(sampler.get("output"));
        int size = values.length / times.length;
        int key = 0;
        while (key + 1 < times.length && times[key + 1] <= time) {
            assertTrue(times[key] < times[++key], "times rise");
        }
        int next = Math.min(key + 1, times.length - 1);
        boolean holds = next == key
                || time < times[0]
                || sampler.path("interpolation").asText().equals("STEP");
        double share = holds ? 0 : (time - times[key]) / (times[next] - times[key]);
        double[] weights = {1 - share, share};
        if (size == 4) {
            double cosine = 0;
            for (int i = 0; i < 4; i++) {
                cosine += (double) values[4 * key + i] * values[4 * next + i];
            }
            assertTrue(cosine >= 0, "neighbouring quaternions keep their sign");
            double arc = Math.max(1e-9, Math.acos(Math.min(1, cosine)));
            Arrays.setAll(weights, i -> Math.sin(weights[i] * arc) / Math.sin(arc));
        }
        int first = key;
        return IntStream.range(0, size)
                .mapToDouble(i -> weights[0] * values[size * first + i] + weights[1] * values[size * next + i])
                .toArray();
    }

    static double[] numbers(JsonNode array, double... fallback) {
        return array.isMissingNode()
                ? fallback
                : IntStream.range(0, array.size())
                        .mapToDouble(i -> array.get(i).asDouble())
                        .toArray();
    }
}
