package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import de.javagl.jgltf.model.GltfConstants;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A binary glTF file that is being put together: the arrays of its JSON, and the pieces of its buffer. Elements are
 * Jackson's trees and not JglTF's classes, which hold a transform in floats and so would move a far node.
 */
final class GlbContainer {
    private static final int MOST_SHORT_INDICES = 65_535;
    private static final Map<Integer, String> TYPES = Map.of(1, "SCALAR", 2, "VEC2", 3, "VEC3", 4, "VEC4", 16, "MAT4");

    /** The most bytes that a reader can address with 32 bits and a sign. */
    private static final long LARGEST_FILE = Integer.MAX_VALUE;

    /** The content of an accessor. Equal content for the same purpose is stored once. */
    private record Stored(ByteBuffer bytes, String purpose) {}

    /** The times or values of a curve. The array is the tree's own, since keys can be most of a file. */
    private record Keys(float[] numbers, int size, boolean areTimes) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Keys keys
                    && size == keys.size
                    && areTimes == keys.areTimes
                    && Arrays.equals(numbers, keys.numbers);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(numbers);
        }
    }

    private final Path file;
    private final ObjectNode root = object();
    private final Set<String> extensions = new TreeSet<>();
    private final Set<String> required = new TreeSet<>();
    private final Map<Stored, Integer> accessors = new HashMap<>();
    private final List<byte[]> views = new ArrayList<>();

    /** The accessors of all curves, which share one buffer view at the end of the buffer. */
    private final Map<Keys, Integer> keys = new LinkedHashMap<>();

    private long viewBytes;
    private long keyBytes;
    private long textBytes;
    private int keyView = -1;

    /** Starts an empty file. The path is named in messages. */
    GlbContainer(Path file, String credit) {
        this.file = file;
        ObjectNode asset = root.putObject("asset").put("version", "2.0").put("generator", "Diorama");
        if (!credit.isEmpty()) {
            asset.put("copyright", credit);
        }
        root.put("scene", 0);
    }

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** Refuses a file of so many bytes if it would not fit the format or the memory. */
    static void requireRoom(Path file, long bytes) throws InputException {
        if (bytes > LARGEST_FILE) {
            throw new InputException(
                    file, "it would be larger than 2 GB. Hide some animators, or ask for less accuracy");
        }
        Limits.requireMemory(file, bytes);
    }

    /** Refuses to go on if what has been added does not fit the format or the memory. */
    void requireRoom() throws InputException {
        requireRoom(file, viewBytes + keyBytes + textBytes);
        Limits.requireMemory(file, viewBytes + keyBytes + 3 * textBytes);
    }

    /**
     * Appends an element to an array, and returns its index there. The element is kept as text, which takes a fraction
     * of the memory.
     *
     * @param array a JSON pointer, such as "/nodes"
     */
    int add(String array, ObjectNode element) {
        String text = CompactJson.text(element);
        textBytes += text.length();
        return root.withArray(array).addRawValue(new RawValue(text)).size() - 1;
    }

    /** Declares an extension as used, and returns its empty object in the owner. */
    ObjectNode extension(ObjectNode owner, String name) {
        extensions.add(name);
        return owner.withObjectProperty("extensions").putObject(name);
    }

    /** Declares that the file looks wrong to a reader that does not know an extension. */
    void require(String extension) {
        required.add(extension);
    }

    /** Adds an animation that has only its name. Its samplers and channels are added through the returned pointer. */
    String addAnimation(String name) {
        ArrayNode animations = root.withArrayProperty("animations");
        animations.addObject().put("name", name);
        return "/animations/" + (animations.size() - 1);
    }

    /** Returns the accessor of values that belong to no vertex, with so many numbers in each. */
    int accessor(float[] values, int size) {
        return accessors.computeIfAbsent(new Stored(bytes(values), TYPES.get(size)), stored -> {
            ObjectNode accessor = accessor(GltfConstants.GL_FLOAT, size, values.length);
            return add("/accessors", accessor.put("bufferView", view(stored.bytes.array(), 0)));
        });
    }

    int vertexAccessor(Attribute attribute, float[] values) {
        boolean isWhole = attribute == Attribute.JOINTS;
        ByteBuffer bytes = isWhole ? buffer(Short.BYTES * values.length) : bytes(values);
        for (int i = 0; isWhole && i < values.length; i++) {
            bytes.putShort(Short.BYTES * i, (short) values[i]);
        }
        return accessors.computeIfAbsent(new Stored(bytes, attribute.name()), stored -> {
            int type = isWhole ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_FLOAT;
            ObjectNode accessor = accessor(type, attribute.size(), values.length)
                    .put("bufferView", view(bytes.array(), GltfConstants.GL_ARRAY_BUFFER));
            if (attribute == Attribute.POSITION) {
                Bounds box = Bounds.of(values);
                putExact(accessor, "min", box.minX(), box.minY(), box.minZ());
                putExact(accessor, "max", box.maxX(), box.maxY(), box.maxZ());
            }
            return add("/accessors", accessor);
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
        int type = isShort ? GltfConstants.GL_UNSIGNED_SHORT : GltfConstants.GL_UNSIGNED_INT;
        return accessors.computeIfAbsent(new Stored(bytes.rewind(), "indices " + type), stored -> {
            int view = view(bytes.array(), GltfConstants.GL_ELEMENT_ARRAY_BUFFER);
            return add("/accessors", accessor(type, 1, mesh.indices().length).put("bufferView", view));
        });
    }

    /** Returns the accessor of a curve's rising times, or of its values with so many numbers in each. */
    int keyAccessor(float[] values, int size, boolean areTimes) {
        return keys.computeIfAbsent(new Keys(values, size, areTimes), absent -> {
            keyView = keyView < 0 ? add("/bufferViews", object()) : keyView;
            ObjectNode accessor = accessor(GltfConstants.GL_FLOAT, size, values.length)
                    .put("bufferView", keyView)
                    .put("byteOffset", keyBytes);
            if (areTimes) {
                putExact(accessor, "min", values[0]);
                putExact(accessor, "max", values[values.length - 1]);
            }
            keyBytes += (long) Float.BYTES * values.length;
            return add("/accessors", accessor);
        });
    }

    /** Adds bytes as a buffer view, and returns its index. The target is OpenGL's, or 0 for none. */
    int view(byte[] bytes, int target) {
        ObjectNode view = viewAtEnd(bytes.length);
        views.add(bytes);
        viewBytes += bytes.length + (-bytes.length & 3);
        return add("/bufferViews", target == 0 ? view : view.put("target", target));
    }

    /** Ends the file and writes it. */
    void writeTo(OutputStream out, Progress progress) throws IOException {
        requireRoom();
        long binaryBytes = viewBytes + keyBytes;
        if (keyView >= 0) {
            root.withArrayProperty("bufferViews").set(keyView, viewAtEnd(keyBytes));
        }
        if (binaryBytes > 0) {
            add("/buffers", object().put("byteLength", binaryBytes));
        }
        extensions.forEach(name -> root.withArrayProperty("extensionsUsed").add(name));
        required.forEach(name -> root.withArrayProperty("extensionsRequired").add(name));
        byte[] json = CompactJson.text(root).getBytes(StandardCharsets.UTF_8);
        int padding = -json.length & 3;
        long length = 20L + json.length + padding + (binaryBytes > 0 ? 8 + binaryBytes : 0);
        out.write(buffer(12).put(ascii("glTF")).putInt(2).putInt((int) length).array());
        out.write(buffer(8).putInt(json.length + padding).put(ascii("JSON")).array());
        out.write(json);
        out.write(ascii(" ".repeat(padding)));
        if (binaryBytes > 0) {
            out.write(buffer(8).putInt((int) binaryBytes).put(ascii("BIN\0")).array());
        }
        long written = 0;
        for (byte[] view : views) {
            progress.step((double) written / binaryBytes);
            out.write(view);
            out.write(new byte[-view.length & 3]);
            written += view.length;
        }
        for (Keys each : keys.keySet()) {
            progress.step((double) written / binaryBytes);
            out.write(bytes(each.numbers).array());
            written += (long) Float.BYTES * each.numbers.length;
        }
        progress.step(1);
    }

    private ObjectNode viewAtEnd(long length) {
        return object().put("buffer", 0).put("byteOffset", viewBytes).put("byteLength", length);
    }

    private static ObjectNode accessor(int componentType, int size, int numbers) {
        return object().put("componentType", componentType)
                .put("type", TYPES.get(size))
                .put("count", numbers / size);
    }

    /** Writes numbers with every digit, so that a reader's doubles equal the stored floats. */
    private static void putExact(ObjectNode owner, String name, double... numbers) {
        ArrayNode array = owner.putArray(name);
        Arrays.stream(numbers).forEach(number -> array.add(BigDecimal.valueOf(number)));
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
