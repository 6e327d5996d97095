package org.diorama.terrain.io.mesh;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.terrain.io.map.MapImage;

/** Writes a simplified terrain as binary glTF: one mesh in metres, with one colour image. */
public final class GlbWriter {
    /** A generous guess at the memory that writing takes. */
    public static final int BYTES_PER_TRIANGLE = 64;

    private static final int VERTEX_BYTES = 32;

    private static final String JSON = """
            {"asset":{"version":"2.0","generator":"Diorama"},"scene":0,"scenes":[{"nodes":[0]}],
            "nodes":[{"name":"Terrain","mesh":0}],
            "meshes":[{"name":"Terrain","extras":{"maximumError":%s},
            "primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2},"indices":3,"material":0}]}],
            "materials":[{"name":"Ground",
            "pbrMetallicRoughness":{"baseColorTexture":{"index":0},"metallicFactor":0,"roughnessFactor":0.9}}],
            "textures":[{"source":0,"sampler":0}],"images":[{"bufferView":2,"mimeType":"image/png"}],
            "samplers":[{"magFilter":9729,"minFilter":9987,"wrapS":33071,"wrapT":33071}],
            "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","min":[%s],"max":[%s],"count":%d},
            {"bufferView":0,"byteOffset":12,"componentType":5126,"type":"VEC3","count":%<d},
            {"bufferView":0,"byteOffset":24,"componentType":5126,"type":"VEC2","count":%<d},
            {"bufferView":1,"componentType":5125,"type":"SCALAR","count":%d}],
            "bufferViews":[{"buffer":0,"byteStride":32,"target":34962,"byteLength":%d},
            {"buffer":0,"target":34963,"byteOffset":%<d,"byteLength":%d},
            {"buffer":0,"byteOffset":%d,"byteLength":%d}],"buffers":[{"byteLength":%d}]}""";

    private final ByteBuffer vertices;
    private final ByteBuffer indices;
    private final Bounds bounds;

    public GlbWriter(TriangleMesh mesh) {
        bounds = mesh.bounds();
        indices = buffer(Integer.BYTES * mesh.indices().length);
        indices.asIntBuffer().put(mesh.indices());
        vertices = buffer(VERTEX_BYTES * mesh.vertices());
        FloatBuffer numbers = vertices.asFloatBuffer();
        for (int i = 0; i < mesh.vertices(); i++) {
            numbers.put(mesh.positions(), 3 * i, 3)
                    .put(mesh.normals(), 3 * i, 3)
                    .put(mesh.uvs(), 2 * i, 2);
        }
    }

    /** @param error in metres, which the file states in the mesh's extras */
    public void write(MapImage colours, double error, OutputStream out, Progress progress) throws IOException {
        ByteArrayOutputStream image = new ByteArrayOutputStream();
        colours.writePng(image, progress);
        int geometryBytes = vertices.capacity() + indices.capacity();
        int binaryBytes = geometryBytes + image.size() + (-image.size() & 3);
        String json = String.format(
                Locale.ROOT,
                JSON,
                Numbers.exact(error),
                list(bounds.minX(), bounds.minY(), bounds.minZ()),
                list(bounds.maxX(), bounds.maxY(), bounds.maxZ()),
                vertices.capacity() / VERTEX_BYTES,
                indices.capacity() / Integer.BYTES,
                vertices.capacity(),
                indices.capacity(),
                geometryBytes,
                image.size(),
                binaryBytes);
        json += " ".repeat(-json.length() & 3);
        ByteBuffer head = buffer(28 + json.length());
        head.put(ascii("glTF")).putInt(2).putInt(head.capacity() + binaryBytes);
        head.putInt(json.length()).put(ascii("JSON" + json));
        out.write(head.putInt(binaryBytes).put(ascii("BIN\0")).array());
        out.write(vertices.array());
        out.write(indices.array());
        image.writeTo(out);
        out.write(new byte[-image.size() & 3]);
    }

    private static String list(double... numbers) {
        return String.join(",", Arrays.stream(numbers).mapToObj(Numbers::exact).toList());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
