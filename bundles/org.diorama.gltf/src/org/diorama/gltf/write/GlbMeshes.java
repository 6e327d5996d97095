package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Numbers;
import org.diorama.gltf.tree.GltfMesh;

/** Adds meshes to a file. Equal meshes are stored once, and the others share the accessors that they have in common. */
final class GlbMeshes {
    private final GlbContainer glb;
    private final GlbMaterials materials;

    /** Spares the many nodes that show the same object from hashing its vertices again. */
    private final Map<GltfMesh, Integer> added = new IdentityHashMap<>();

    private final Map<MeshAsset.Part, String> primitives = new HashMap<>();
    private final Map<List<String>, Integer> meshes = new HashMap<>();

    GlbMeshes(GlbContainer glb) {
        this.glb = glb;
        materials = new GlbMaterials(glb);
    }

    int index(GltfMesh mesh) throws IOException {
        if (!added.containsKey(mesh)) {
            List<String> parts = new ArrayList<>();
            for (MeshAsset.Part part : mesh.parts().values()) {
                if (part.mesh().triangles() > 0) {
                    parts.add(primitive(part));
                }
            }
            added.put(mesh, meshes.computeIfAbsent(parts, absent -> add(mesh, parts)));
        }
        return added.get(mesh);
    }

    private int add(GltfMesh mesh, List<String> parts) {
        ObjectNode json = GlbContainer.object();
        if (!mesh.name().isEmpty()) {
            json.put("name", mesh.name());
        }
        CompactJson.putExtras(json, mesh.extras());
        parts.stream().map(RawValue::new).forEach(json.putArray("primitives")::addRawValue);
        return glb.add("/meshes", json);
    }

    /** Returns a part's primitive as JSON text. */
    private String primitive(MeshAsset.Part part) throws IOException {
        if (!primitives.containsKey(part)) {
            TriangleMesh mesh = part.shadedMesh();
            ObjectNode json = GlbContainer.object();
            ObjectNode attributes = json.putObject("attributes");
            attributes(mesh, part.material())
                    .forEach((attribute, values) ->
                            attributes.put(attribute.gltfName(), glb.vertexAccessor(attribute, values)));
            json.put("indices", glb.indexAccessor(mesh)).put("material", materials.index(part.material()));
            primitives.put(part, CompactJson.text(json));
        }
        return primitives.get(part);
    }

    /** Returns the attributes that the material needs, with its texture scale applied and with valid numbers only. */
    private static Map<Attribute, float[]> attributes(TriangleMesh mesh, Material material) {
        Map<Attribute, float[]> values = new EnumMap<>(mesh.attributes());
        if (!material.maps().containsKey(MaterialMap.Slot.NORMAL)) {
            values.remove(Attribute.TANGENT);
        }
        if (material.maps().values().stream().anyMatch(map -> map.uvSet() == Attribute.SECOND_UV)) {
            values.putIfAbsent(Attribute.SECOND_UV, new float[2 * mesh.vertices()]);
        }
        values.replaceAll((attribute, numbers) -> {
            DoubleUnaryOperator change =
                    switch (attribute) {
                        case UV -> number -> number * material.get(MaterialFactor.TEXTURE_SCALE);
                        case COLOUR -> number -> Numbers.clamp(number, 0.0, 1.0);
                        default -> number -> number;
                    };
            float[] written = new float[numbers.length];
            for (int i = 0; i < written.length; i++) {
                float number = (float) change.applyAsDouble(numbers[i]);
                written[i] = Float.isFinite(number) ? number + 0f : 0;
            }
            return written;
        });
        return values;
    }
}
