package org.diorama.examples;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Vec3;

/** A wooden chair as a glTF file: one unit box, and a node for each piece. */
final class ChairMesh {
    /** What does not depend on the box or the pieces. */
    private static final String SHELL = """
            {"asset": {"version": "2.0", "generator": "Diorama"}, "scene": 0,
            "materials": [{"name": "Oak", "pbrMetallicRoughness":
              {"baseColorFactor": [0.42, 0.21, 0.08, 1], "metallicFactor": 0, "roughnessFactor": 0.55}}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2, "material": 0}]}],
            "accessors": [
              {"bufferView": 0, "componentType": 5126, "type": "VEC3",
               "min": [-0.5, -0.5, -0.5], "max": [0.5, 0.5, 0.5]},
              {"bufferView": 1, "componentType": 5126, "type": "VEC3"},
              {"bufferView": 2, "componentType": 5125, "type": "SCALAR"}]}""";

    /** The centre and then the size of each piece, in metres. */
    private static final List<List<Double>> PIECES = List.of(
            List.of(0.0, 0.44, 0.0, 0.44, 0.04, 0.44),
            List.of(-0.19, 0.21, 0.19, 0.04, 0.42, 0.04),
            List.of(0.19, 0.21, 0.19, 0.04, 0.42, 0.04),
            List.of(-0.19, 0.46, -0.19, 0.04, 0.92, 0.04),
            List.of(0.19, 0.46, -0.19, 0.04, 0.92, 0.04),
            List.of(0.0, 0.85, -0.19, 0.34, 0.1, 0.02),
            List.of(0.0, 0.67, -0.19, 0.34, 0.07, 0.02));

    private ChairMesh() {}

    static byte[] gltf() throws IOException {
        TriangleMesh box = Shape.BOX.mesh(Vec3.ONE);
        int vectorBytes = box.positions().length * Float.BYTES;
        int indexBytes = box.indices().length * Integer.BYTES;
        ByteBuffer data = ByteBuffer.allocate(2 * vectorBytes + indexBytes).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(box.positions()).put(box.normals());
        data.position(2 * vectorBytes).asIntBuffer().put(box.indices());
        ObjectNode json = (ObjectNode) new ObjectMapper().readTree(SHELL);
        ArrayNode nodes = json.putArray("nodes");
        for (List<Double> piece : PIECES) {
            json.withArray("/scenes/0/nodes").add(nodes.size());
            nodes.addObject()
                    .put("mesh", 0)
                    .putPOJO("translation", piece.subList(0, 3))
                    .putPOJO("scale", piece.subList(3, 6));
        }
        for (int view = 0; view < 3; view++) {
            json.withObject("/accessors/" + view).put("count", view < 2 ? box.vertices() : box.indices().length);
            json.withArrayProperty("bufferViews")
                    .addObject()
                    .put("buffer", 0)
                    .put("byteOffset", view * vectorBytes)
                    .put("byteLength", view < 2 ? vectorBytes : indexBytes)
                    .put("target", view < 2 ? 34_962 : 34_963);
        }
        String uri =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(data.array());
        json.putArray("buffers").addObject().put("byteLength", data.capacity()).put("uri", uri);
        var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return new ObjectMapper().writer(printer).writeValueAsBytes(json);
    }
}
