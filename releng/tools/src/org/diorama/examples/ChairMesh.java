package org.diorama.examples;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Vec3;

/** A wooden chair as a glTF file: one unit box, and a node for each piece. */
final class ChairMesh {
    private static final String FILE = """
            {"asset": {"version": "2.0", "generator": "Diorama"},
             "scene": 0, "scenes": [{"nodes": %s}],
             "nodes": [
            %s],
             "materials": [{"name": "Oak", "pbrMetallicRoughness":
               {"baseColorFactor": [0.42, 0.21, 0.08, 1], "metallicFactor": 0, "roughnessFactor": 0.55}}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2, "material": 0}]}],
             "accessors": [
              {"bufferView": 0, "componentType": 5126, "count": %3$d, "type": "VEC3",
               "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]},
              {"bufferView": 1, "componentType": 5126, "count": %3$d, "type": "VEC3"},
              {"bufferView": 2, "componentType": 5125, "count": %4$d, "type": "SCALAR"}],
             "bufferViews": [
              {"buffer": 0, "byteLength": %5$d, "target": 34962},
              {"buffer": 0, "byteOffset": %5$d, "byteLength": %5$d, "target": 34962},
              {"buffer": 0, "byteOffset": %6$d, "byteLength": %7$d, "target": 34963}],
             "buffers": [{"byteLength": %8$d, "uri": "data:application/octet-stream;base64,%9$s"}]}
            """;

    /** The centre and the size of each piece, in metres. */
    private static final List<List<String>> PIECES = List.of(
            List.of("0, 0.44, 0", "0.44, 0.04, 0.44"),
            List.of("-0.19, 0.21, 0.19", "0.04, 0.42, 0.04"),
            List.of("0.19, 0.21, 0.19", "0.04, 0.42, 0.04"),
            List.of("-0.19, 0.46, -0.19", "0.04, 0.92, 0.04"),
            List.of("0.19, 0.46, -0.19", "0.04, 0.92, 0.04"),
            List.of("0, 0.85, -0.19", "0.34, 0.1, 0.02"),
            List.of("0, 0.67, -0.19", "0.34, 0.07, 0.02"));

    private ChairMesh() {}

    static byte[] gltf() {
        TriangleMesh box = Shape.BOX.mesh(Vec3.ONE);
        int vectorBytes = box.positions().length * Float.BYTES;
        int indexBytes = box.indices().length * Integer.BYTES;
        ByteBuffer data = ByteBuffer.allocate(2 * vectorBytes + indexBytes).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(box.positions()).put(box.normals());
        data.position(2 * vectorBytes).asIntBuffer().put(box.indices());
        String nodes = PIECES.stream()
                .map(piece ->
                        "  {\"mesh\": 0, \"translation\": [" + piece.get(0) + "], \"scale\": [" + piece.get(1) + "]}")
                .collect(Collectors.joining(",\n"));
        return String.format(
                        Locale.ROOT,
                        FILE,
                        IntStream.range(0, PIECES.size()).boxed().toList(),
                        nodes,
                        box.positions().length / 3,
                        box.indices().length,
                        vectorBytes,
                        2 * vectorBytes,
                        indexBytes,
                        data.capacity(),
                        Base64.getEncoder().encodeToString(data.array()))
                .getBytes(StandardCharsets.UTF_8);
    }
}
