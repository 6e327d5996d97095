package org.diorama.examples.mannequin;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.actor.Outfit;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.SafeFiles;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes a rigged mannequin as GLB, with its mask and its grey maps beside it. */
public final class Mannequin {
    /** Of its files, relative to the examples. */
    public static final String STEM = "meshes/mannequin";

    /** In metres a second, at which its feet keep up with the ground. */
    public static final double WALKING_SPEED = 1.2;

    private static final int AROUND = 20;
    private static final int PER_RING = 3;
    private static final int KEYS = 32;
    private static final int FLOAT = 5126;
    private static final int SHORT = 5123;
    private static final Map<String, Integer> SIZES = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final ByteBuffer binary = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
    private final List<Object> accessors = new ArrayList<>();
    private final List<Object> views = new ArrayList<>();

    private Mannequin() {}

    public static void write(Path folder) throws IOException {
        List<Limb> limbs = Body.limbs();
        SafeFiles.write(folder.resolve(STEM + ".glb"), new Mannequin().glb(limbs));
        ImageFiles.writePng(Outfit.STANDARD_MASK, folder.resolve(STEM + "-mask.png"));
        ImageFiles.writePng(GreyMaps.diffuse(limbs), folder.resolve(STEM + "-diffuse.png"));
        ImageFiles.writePng(GreyMaps.cavity(limbs), folder.resolve(STEM + "-cavity.png"));
        ImageFiles.writePng(GreyMaps.accessibility(limbs), folder.resolve(STEM + "-accessibility.png"));
    }

    private byte[] glb(List<Limb> limbs) throws IOException {
        List<Object> nodes = new ArrayList<>();
        List<Double> inverseBinds = new ArrayList<>();
        for (Bone bone : Bone.values()) {
            String name = bone.name().charAt(0)
                    + bone.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
            Map<String, Object> node = new HashMap<>(
                    Map.of("name", name, "translation", List.of((float) bone.offset().x, (float) bone.offset().y, 0)));
            List<Integer> children = Arrays.stream(Bone.values())
                    .filter(other -> other.parent == bone)
                    .map(Bone::ordinal)
                    .toList();
            if (!children.isEmpty()) {
                node.put("children", children);
            }
            nodes.add(node);
            add(inverseBinds, new Matrix4d().translation(-bone.x, -bone.y, 0).get(new double[16]));
        }
        List<Integer> joints = IntStream.range(0, nodes.size()).boxed().toList();
        nodes.add(Map.of("name", "Mannequin", "mesh", 0, "skin", 0));
        Map<String, Object> json = new HashMap<>(Map.of(
                "asset", Map.of("version", "2.0", "generator", "Diorama"),
                "scene", 0,
                "scenes", List.of(Map.of("nodes", List.of(0, joints.size()))),
                "nodes", nodes,
                "meshes", List.of(Map.of("name", "Mannequin", "primitives", List.of(primitive(limbs)))),
                "skins",
                        List.of(Map.of("joints", joints, "inverseBindMatrices", accessor(inverseBinds, "MAT4", FLOAT))),
                "animations", Arrays.stream(Move.values()).map(this::animation).toList(),
                "accessors", accessors,
                "bufferViews", views));
        json.put("buffers", List.of(Map.of("byteLength", binary.position())));
        String text = new ObjectMapper()
                .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(json);
        text += " ".repeat(-text.length() & 3);
        ByteBuffer file =
                ByteBuffer.allocate(28 + text.length() + binary.position()).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("glTF"))
                .putInt(2)
                .putInt(file.capacity())
                .putInt(text.length())
                .put(ascii("JSON" + text));
        return file.putInt(binary.position())
                .put(ascii("BIN\0"))
                .put(binary.flip())
                .array();
    }

    private Object primitive(List<Limb> limbs) {
        Map<Attribute, List<Double>> values = new EnumMap<>(Attribute.class);
        Function<Attribute, List<Double>> list =
                attribute -> values.computeIfAbsent(attribute, none -> new ArrayList<>());
        List<Double> indices = new ArrayList<>();
        int vertex = 0;
        for (Limb limb : limbs) {
            int rows = PER_RING * limb.last();
            for (int i = 0; i < (rows + 1) * (AROUND + 1); i++, vertex++) {
                int row = i / (AROUND + 1);
                double along = (double) row / PER_RING;
                double around = (double) (i % (AROUND + 1)) / AROUND;
                Vector3d point = limb.point(along, around);
                Vector3d normal = limb.normal(along, around);
                add(list.apply(Attribute.POSITION), point.x, point.y, point.z);
                add(list.apply(Attribute.NORMAL), normal.x, normal.y, normal.z);
                add(list.apply(Attribute.UV), limb.uv(along, around).x, limb.uv(along, around).y);
                add(list.apply(Attribute.SECOND_UV), limb.maskUv(along, around).x, limb.maskUv(along, around).y);
                Map<Bone, Double> weights = limb.weights(point.y);
                add(
                        list.apply(Attribute.JOINTS),
                        Arrays.copyOf(
                                weights.keySet().stream()
                                        .mapToDouble(Bone::ordinal)
                                        .toArray(),
                                4));
                add(
                        list.apply(Attribute.WEIGHTS),
                        Arrays.copyOf(
                                weights.values().stream()
                                        .mapToDouble(weight -> weight)
                                        .toArray(),
                                4));
                int above = vertex - AROUND - 1;
                if (around > 0 && row > 1) {
                    add(indices, above - 1, vertex, above);
                }
                if (around > 0 && row > 0 && row < rows) {
                    add(indices, above - 1, vertex - 1, vertex);
                }
            }
        }
        Map<String, Integer> attributes = new HashMap<>();
        values.forEach((attribute, numbers) -> attributes.put(
                attribute.gltfName(),
                accessor(numbers, "VEC" + attribute.size(), attribute == Attribute.JOINTS ? SHORT : FLOAT)));
        return Map.of("attributes", attributes, "indices", accessor(indices, "SCALAR", SHORT));
    }

    private Object animation(Move move) {
        List<Object> channels = new ArrayList<>();
        List<Object> samplers = new ArrayList<>();
        int times = accessor(
                IntStream.rangeClosed(0, KEYS)
                        .mapToObj(key -> move.seconds * key / KEYS)
                        .toList(),
                "SCALAR",
                FLOAT);
        for (int bone = -1; bone < Bone.values().length; bone++) {
            List<Double> numbers = new ArrayList<>();
            for (int key = 0; key <= KEYS; key++) {
                double phase = (double) (key % KEYS) / KEYS;
                if (bone < 0) {
                    add(numbers, move.hips(phase).x, move.hips(phase).y, move.hips(phase).z);
                } else {
                    Quaterniond turn = move.rotation(Bone.values()[bone], phase);
                    add(numbers, turn.x, turn.y, turn.z, turn.w);
                }
            }
            channels.add(Map.of(
                    "sampler",
                    samplers.size(),
                    "target",
                    Map.of("node", Math.max(0, bone), "path", bone < 0 ? "translation" : "rotation")));
            samplers.add(Map.of("input", times, "output", accessor(numbers, bone < 0 ? "VEC3" : "VEC4", FLOAT)));
        }
        return Map.of("name", move.label, "channels", channels, "samplers", samplers);
    }

    private int accessor(List<Double> numbers, String type, int componentType) {
        int start = binary.position();
        int size = SIZES.get(type);
        double[] least = new double[size];
        double[] most = new double[size];
        for (int i = 0; i < numbers.size(); i++) {
            float number = numbers.get(i).floatValue();
            least[i % size] = i < size ? number : Math.min(least[i % size], number);
            most[i % size] = i < size ? number : Math.max(most[i % size], number);
            if (componentType == SHORT) {
                binary.putShort((short) number);
            } else {
                binary.putFloat(number);
            }
        }
        views.add(Map.of("buffer", 0, "byteOffset", start, "byteLength", binary.position() - start));
        binary.position(binary.position() + 3 & ~3);
        accessors.add(Map.of(
                "bufferView",
                views.size() - 1,
                "componentType",
                componentType,
                "type",
                type,
                "count",
                numbers.size() / size,
                "min",
                least,
                "max",
                most));
        return accessors.size() - 1;
    }

    private static void add(List<Double> list, double... numbers) {
        Arrays.stream(numbers).forEach(list::add);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
