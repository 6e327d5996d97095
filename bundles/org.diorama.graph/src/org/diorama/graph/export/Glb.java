package org.diorama.graph.export;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;

/** A binary glTF file that is being put together in memory. */
final class Glb {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int VERTICES = 34_962;
    private static final int INDICES = 34_963;
    private static final int MOST_SHORT_INDICES = 65_535;
    private static final List<String> TYPES = List.of("SCALAR", "VEC2", "VEC3", "VEC4");

    /** What readers address with 32 bits and a sign. */
    private static final long LARGEST_FILE = Integer.MAX_VALUE;

    /** Bytes that are the same for the same purpose are stored once. */
    private record Stored(ByteBuffer bytes, String purpose) {}

    private final Path file;
    private final Map<String, List<String>> arrays = new TreeMap<>();
    private final Set<String> extensions = new TreeSet<>();
    private final Map<Stored, Integer> accessors = new HashMap<>();
    private final List<byte[]> views = new ArrayList<>();

    /** They share the last buffer view. */
    private final List<byte[]> keys = new ArrayList<>();

    private long viewBytes;
    private long keyBytes;
    private long textBytes;
    private int keyView = -1;

    /** @param file is named in messages */
    Glb(Path file) {
        this.file = file;
    }

    /** Adds to one of the file's arrays, such as "nodes", and returns the index there. */
    int add(String array, Json element) {
        List<String> elements = arrays.computeIfAbsent(array, absent -> new ArrayList<>());
        String text = element.toString();
        elements.add(text);
        textBytes += text.length();
        return elements.size() - 1;
    }

    /** Declares an extension as used, and returns its name. */
    String use(String extension) {
        extensions.add(extension);
        return extension;
    }

    int matrixAccessor(float[] values) {
        return accessors.computeIfAbsent(
                new Stored(bytes(values), "MAT4"),
                stored -> add(
                        "accessors",
                        new Json()
                                .put("componentType", FLOAT)
                                .put("type", "MAT4")
                                .put("count", values.length / 16)
                                .put("bufferView", view(stored.bytes.array(), 0))));
    }

    int vertexAccessor(Attribute attribute, float[] values) {
        boolean isWhole = attribute == Attribute.JOINTS;
        ByteBuffer bytes = isWhole ? buffer(Short.BYTES * values.length) : bytes(values);
        for (int i = 0; isWhole && i < values.length; i++) {
            bytes.putShort(Short.BYTES * i, (short) values[i]);
        }
        return accessors.computeIfAbsent(new Stored(bytes, attribute.name()), stored -> {
            Json accessor = accessor(isWhole ? UNSIGNED_SHORT : FLOAT, attribute.size(), values.length)
                    .put("bufferView", view(stored.bytes.array(), VERTICES));
            if (attribute == Attribute.POSITION) {
                Bounds box = Bounds.of(values);
                accessor.put("min", exact(box.minX(), box.minY(), box.minZ()))
                        .put("max", exact(box.maxX(), box.maxY(), box.maxZ()));
            }
            return add("accessors", accessor);
        });
    }

    int indexAccessor(TriangleMesh mesh) {
        boolean isShort = mesh.vertices() <= MOST_SHORT_INDICES;
        ByteBuffer bytes = buffer(mesh.indices().length * (isShort ? Short.BYTES : Integer.BYTES));
        for (int index : mesh.indices()) {
            if (isShort) {
                bytes.putShort((short) index);
            } else {
                bytes.putInt(index);
            }
        }
        int type = isShort ? UNSIGNED_SHORT : UNSIGNED_INT;
        return accessors.computeIfAbsent(
                new Stored(bytes.rewind(), "indices " + type),
                stored -> add(
                        "accessors",
                        accessor(type, 1, mesh.indices().length).put("bufferView", view(bytes.array(), INDICES))));
    }

    /** @param size numbers for each key; with 1 they are rising times */
    int keyAccessor(float[] values, int size) {
        return accessors.computeIfAbsent(new Stored(bytes(values), TYPES.get(size - 1)), stored -> {
            keyView = keyView < 0 ? add("bufferViews", new Json()) : keyView;
            Json accessor = accessor(FLOAT, size, values.length)
                    .put("bufferView", keyView)
                    .put("byteOffset", keyBytes);
            if (size == 1) {
                accessor.put("min", exact(values[0])).put("max", exact(values[values.length - 1]));
            }
            keys.add(stored.bytes.array());
            keyBytes += stored.bytes.capacity();
            return add("accessors", accessor);
        });
    }

    /** @param target 0 for none */
    int view(byte[] bytes, int target) {
        Json view = new Json().put("buffer", 0).put("byteOffset", viewBytes).put("byteLength", bytes.length);
        views.add(bytes);
        viewBytes += bytes.length + (-bytes.length & 3);
        return add("bufferViews", view.putIf(target != 0, "target", target));
    }

    /** Refuses to go on if the file, with that many more bytes, would not fit the memory or the format. */
    void requireRoom(long more) throws InputException {
        long bytes = viewBytes + keyBytes + textBytes + more;
        if (bytes > LARGEST_FILE) {
            throw new InputException(
                    file, "it would be larger than 2 GB. Hide some animators, or ask for less accuracy");
        }
        Limits.requireMemory(file, bytes + 2 * textBytes);
    }

    /** Ends the file. The animation is made of the arrays "channels" and "keySamplers", and "lights" are KHR's. */
    void writeTo(OutputStream out, Progress progress) throws IOException {
        requireRoom(0);
        long binaryBytes = viewBytes + keyBytes;
        if (keyView >= 0) {
            Json view = new Json().put("buffer", 0).put("byteOffset", viewBytes).put("byteLength", keyBytes);
            arrays.get("bufferViews").set(keyView, view.toString());
        }
        if (binaryBytes > 0) {
            add("buffers", new Json().put("byteLength", binaryBytes));
        }
        byte[] json = json().getBytes(StandardCharsets.UTF_8);
        int padding = -json.length & 3;
        long length = 20L + json.length + padding + (binaryBytes > 0 ? 8 + binaryBytes : 0);
        out.write(buffer(20)
                .put(ascii("glTF"))
                .putInt(2)
                .putInt((int) length)
                .putInt(json.length + padding)
                .put(ascii("JSON"))
                .array());
        out.write(json);
        out.write(ascii(" ".repeat(padding)));
        if (binaryBytes > 0) {
            out.write(buffer(8).putInt((int) binaryBytes).put(ascii("BIN\0")).array());
        }
        long written = 0;
        for (List<byte[]> pieces : List.of(views, keys)) {
            for (byte[] piece : pieces) {
                progress.step((double) written / binaryBytes);
                out.write(piece);
                out.write(new byte[-piece.length & 3]);
                written += piece.length;
            }
        }
        progress.step(1);
    }

    private String json() {
        StringJoiner members = new StringJoiner(",", "{", "}");
        members.add("\"asset\":{\"version\":\"2.0\",\"generator\":\"Diorama\"},\"scene\":0");
        if (arrays.containsKey("lights")) {
            members.add("\"extensions\":{\"KHR_lights_punctual\":{\"lights\":" + take("lights") + "}}");
        }
        if (arrays.containsKey("channels")) {
            members.add("\"animations\":[{\"name\":\"Scene\",\"channels\":" + take("channels") + ",\"samplers\":"
                    + take("keySamplers") + "}]");
        }
        if (!extensions.isEmpty()) {
            members.add("\"extensionsUsed\":[\"" + String.join("\",\"", extensions) + "\"]");
        }
        List.copyOf(arrays.keySet()).forEach(name -> members.add('"' + name + "\":" + take(name)));
        return members.toString();
    }

    private String take(String array) {
        return "[" + String.join(",", arrays.remove(array)) + "]";
    }

    private static Json accessor(int componentType, int size, int numbers) {
        return new Json()
                .put("componentType", componentType)
                .put("type", TYPES.get(size - 1))
                .put("count", numbers / size);
    }

    /** With every digit, so that a reader's doubles equal the stored floats. */
    private static List<BigDecimal> exact(double... numbers) {
        return Arrays.stream(numbers).mapToObj(BigDecimal::valueOf).toList();
    }

    private static ByteBuffer bytes(float[] values) {
        ByteBuffer bytes = buffer(Float.BYTES * values.length);
        bytes.asFloatBuffer().put(values);
        return bytes;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
