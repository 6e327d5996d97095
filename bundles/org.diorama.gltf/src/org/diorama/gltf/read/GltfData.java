package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.codecs.Draco;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The accessors of a glTF file. JglTF's own model decodes every accessor at once and follows any address,
 * so they are read here, on demand and within limits.
 */
final class GltfData {
    private final Path file;
    private final GlTF gltf;
    private final MeshImport files;
    private final GltfBuffers buffers;

    /** The data of the accessors of the Draco primitive that was last decompressed, by their indices. */
    private final Map<Integer, ByteBuffer> decompressed = new HashMap<>();

    private @Nullable Draco draco;

    GltfData(GltfParser.Parsed parsed, MeshImport files) {
        file = files.file();
        gltf = parsed.gltf();
        this.files = files;
        buffers = new GltfBuffers(parsed, files);
    }

    GltfBuffers buffers() {
        return buffers;
    }

    /**
     * Returns an element of one of the file's arrays.
     *
     * @param what the kind of element, for the message if it is missing
     */
    <T> T element(@Nullable List<T> all, @Nullable Integer index, String what) throws InputException {
        return element(file, all, index, what);
    }

    static <T> T element(Path file, @Nullable List<T> all, @Nullable Integer index, String what) throws InputException {
        if (all == null || index == null || index < 0 || index >= all.size()) {
            throw new InputException(file, "it refers to " + what + " " + index + ", which it does not have");
        }
        return all.get(index);
    }

    /** JglTF gives null for an array that a file leaves out. */
    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    int count(@Nullable Integer accessor) throws InputException {
        return element(gltf.getAccessors(), accessor, "accessor").getCount();
    }

    /**
     * Gives the accessors of a primitive that Draco has compressed their data, and their true counts.
     *
     * @return three vertex indices for each triangle
     */
    double[] decompress(MeshPrimitive primitive) throws InputException {
        Map<?, ?> json = GltfExtensions.of(primitive, GltfExtensions.DRACO);
        decompressed.clear();
        try {
            Draco decoder = draco;
            decoder = decoder == null ? new Draco() : decoder;
            draco = decoder;
            decoder.decode(buffers.stored((Integer) json.get("bufferView")).read());
            for (Map.Entry<?, ?> attribute : ((Map<?, ?>) json.get("attributes")).entrySet()) {
                Integer index = primitive.getAttributes().get(attribute.getKey());
                if (index != null) {
                    Accessor accessor = element(gltf.getAccessors(), index, "accessor");
                    accessor.setCount(decoder.vertices());
                    Draco.Type type = Draco.Type.valueOf(
                            GltfConstants.stringFor(accessor.getComponentType()).substring("GL_".length()));
                    decompressed.put(index, decoder.attribute((Integer) attribute.getValue(), components(index), type));
                }
            }
            files.budget().spend(3.0 * Double.BYTES * decoder.triangles());
            return new Layout(GltfConstants.GL_UNSIGNED_INT, 1, false)
                    .readAll(decoder.corners(), 0, 3 * decoder.triangles(), 0);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    int components(@Nullable Integer accessor) throws InputException {
        return Accessors.getNumComponentsForAccessorType(
                element(gltf.getAccessors(), accessor, "accessor").getType());
    }

    /** Returns the values of an accessor, with normalised integers as fractions. Doubles hold every index exactly. */
    double[] values(@Nullable Integer index, int components) throws InputException {
        Accessor accessor = element(gltf.getAccessors(), index, "accessor");
        if (components(index) != components) {
            throw new InputException(file, "accessor " + index + " has the wrong type, " + accessor.getType());
        }
        long length = (long) accessor.getCount() * components;
        Limits.requireAtMost(file, length, 1 << 30, "numbers in one accessor");
        files.budget().spend(Double.BYTES * length);
        var layout = new Layout(accessor.getComponentType(), components, Boolean.TRUE.equals(accessor.isNormalized()));
        double[] values = decompressed.containsKey(index)
                ? layout.readAll(decompressed.get(index), 0, accessor.getCount(), 0)
                : accessor.getBufferView() == null
                        ? new double[(int) length]
                        : decode(accessor.getBufferView(), accessor.getByteOffset(), accessor.getCount(), layout);
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            Limits.requireAtMost(file, sparse.getCount(), accessor.getCount(), "changes in sparse accessor " + index);
            var where = sparse.getIndices();
            var what = sparse.getValues();
            Layout whole = new Layout(where.getComponentType(), 1, false);
            double[] places = decode(where.getBufferView(), where.getByteOffset(), sparse.getCount(), whole);
            double[] changes = decode(what.getBufferView(), what.getByteOffset(), sparse.getCount(), layout);
            for (int i = 0; i < places.length; i++) {
                if (places[i] >= accessor.getCount()) {
                    throw new InputException(file, "sparse accessor " + index + " changes a value beyond its end");
                }
                System.arraycopy(changes, i * components, values, (int) places[i] * components, components);
            }
        }
        return values;
    }

    /** Returns the values of an accessor as {@link #values} does, but as floats. */
    float[] floats(@Nullable Integer index, int components) throws InputException {
        double[] values = values(index, components);
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    private double[] decode(Integer viewIndex, @Nullable Integer offset, int count, Layout layout)
            throws InputException {
        ByteBuffer bytes = buffers.view(viewIndex);
        int stride =
                Objects.requireNonNullElse(gltf.getBufferViews().get(viewIndex).getByteStride(), 0);
        int start = offset == null ? 0 : offset;
        if (start + (count - 1L) * Math.max(stride, layout.bytes()) + layout.bytes() > bytes.limit()) {
            throw new InputException(file, "an accessor runs past the end of buffer view " + viewIndex);
        }
        return layout.readAll(bytes, start, count, stride);
    }

    private record Layout(int type, int components, boolean normalised) {
        int bytes() {
            return components * Accessors.getNumBytesForAccessorComponentType(type);
        }

        /** Reads so many elements. With a stride of 0 they are tightly packed. */
        double[] readAll(ByteBuffer bytes, int start, int count, int stride) {
            int step = Math.max(stride, bytes());
            int size = bytes() / components;
            double[] values = new double[count * components];
            for (int i = 0; i < values.length; i++) {
                values[i] = read(bytes, start + i / components * step + i % components * size);
            }
            return values;
        }

        private double read(ByteBuffer bytes, int at) {
            return switch (type) {
                case GltfConstants.GL_BYTE -> scaled(bytes.get(at), 127);
                case GltfConstants.GL_UNSIGNED_BYTE -> scaled(bytes.get(at) & 0xff, 255);
                case GltfConstants.GL_SHORT -> scaled(bytes.getShort(at), 32_767);
                case GltfConstants.GL_UNSIGNED_SHORT -> scaled(bytes.getShort(at) & 0xffff, 65_535);
                case GltfConstants.GL_FLOAT -> bytes.getFloat(at);
                default -> Integer.toUnsignedLong(bytes.getInt(at));
            };
        }

        private double scaled(int value, double largest) {
            return normalised ? Math.max(-1, value / largest) : value;
        }
    }
}
