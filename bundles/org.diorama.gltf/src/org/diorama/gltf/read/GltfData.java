package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The buffers and accessors of a glTF file. JglTF's own model decodes every accessor at once and follows any address,
 * so they are read here, on demand and within limits.
 */
final class GltfData {
    private final Path file;
    private final GltfAssetV2 asset;
    private final GlTF gltf;
    private final MeshImport files;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();

    GltfData(GltfAssetV2 asset, MeshImport files) {
        file = files.file();
        this.asset = asset;
        this.gltf = asset.getGltf();
        this.files = files;
    }

    /**
     * Returns an element of one of the file's arrays.
     *
     * @param what the kind of element, for the message if it is missing
     */
    <T> T element(@Nullable List<T> all, @Nullable Integer index, String what) throws InputException {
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

    /** Returns whether an accessor has data of its own, which one of a compressed mesh lacks. */
    boolean isStored(@Nullable Integer accessor) throws InputException {
        return element(gltf.getAccessors(), accessor, "accessor").getBufferView() != null;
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
        double[] values = accessor.getBufferView() == null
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

    ByteBuffer view(@Nullable Integer index) throws InputException {
        BufferView view = element(gltf.getBufferViews(), index, "buffer view");
        ByteBuffer buffer = buffer(view.getBuffer());
        int offset = Objects.requireNonNullElse(view.getByteOffset(), 0);
        if ((long) offset + view.getByteLength() > buffer.limit()) {
            throw new InputException(file, "buffer " + view.getBuffer() + " ends early");
        }
        return buffer.slice(offset, view.getByteLength()).order(ByteOrder.LITTLE_ENDIAN);
    }

    static boolean isEmbedded(String uri) {
        return uri.startsWith("data:");
    }

    static byte[] embedded(String uri) {
        return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    }

    /** Undoes percent escapes. Some exporters write none, and their bare percent signs stay. */
    static String fileName(String uri) {
        String escaped = uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }

    private ByteBuffer buffer(Integer index) throws InputException {
        if (!buffers.containsKey(index)) {
            String uri = element(gltf.getBuffers(), index, "buffer").getUri();
            ByteBuffer data = uri == null
                    ? index == 0 ? asset.getBinaryData() : null
                    : ByteBuffer.wrap(isEmbedded(uri) ? embedded(uri) : outside(fileName(uri)));
            if (data == null) {
                throw new InputException(file, "buffer " + index + " has no data");
            }
            buffers.put(index, data);
        }
        return buffers.get(index);
    }

    private byte[] outside(String name) throws InputException {
        Path path = files.resolve(file, name);
        try {
            files.budget().spend(path.toFile().length());
            return FileBytes.read(path);
        } catch (InputException e) {
            throw new InputException(file, "its buffer " + name + " cannot be read: " + e.reason(), e);
        }
    }

    private double[] decode(Integer viewIndex, @Nullable Integer offset, int count, Layout layout)
            throws InputException {
        ByteBuffer bytes = view(viewIndex);
        int size = Accessors.getNumBytesForAccessorComponentType(layout.type);
        int packed = size * layout.components;
        Integer declared = gltf.getBufferViews().get(viewIndex).getByteStride();
        int stride = declared == null ? packed : Math.max(packed, declared);
        int start = offset == null ? 0 : offset;
        if (start + (count - 1L) * stride + packed > bytes.limit()) {
            throw new InputException(file, "an accessor runs past the end of buffer view " + viewIndex);
        }
        double[] values = new double[count * layout.components];
        for (int i = 0; i < values.length; i++) {
            values[i] = layout.read(bytes, start + i / layout.components * stride + i % layout.components * size);
        }
        return values;
    }

    private record Layout(int type, int components, boolean normalised) {
        double read(ByteBuffer bytes, int at) {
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
