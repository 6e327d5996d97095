package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Projection;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;

/** Adds meshes. Nodes share them, and the copies that continuous textures need share all that they have in common. */
final class GlbMeshes {
    private static final Transforms AT_REST = new Transforms(1);

    private final Glb glb;
    private final GlbMaterials materials;
    private final Map<MeshAsset.Part, Json> primitives = new HashMap<>();
    private final Map<String, Integer> meshes = new HashMap<>();

    GlbMeshes(Glb glb) {
        this.glb = glb;
        materials = new GlbMaterials(glb);
    }

    static boolean isContinuous(MeshAsset asset) {
        return asset.parts().stream().anyMatch(GlbMeshes::isContinuous);
    }

    int index(MeshAsset asset, String name) {
        return index(asset, name, AT_REST, 0);
    }

    /** The mesh of one instance, given where they all rest. */
    int index(MeshAsset asset, String name, Transforms anchors, int instance) {
        List<Json> parts = new ArrayList<>();
        for (MeshAsset.Part part : asset.parts()) {
            Projection projection = part.material().projection();
            if (part.mesh().triangles() == 0) {
                continue;
            } else if (projection != null && isContinuous(part)) {
                TriangleMesh copy = ProjectedMesh.of(part.mesh(), projection, anchors.matrix(instance, new Matrix4d()));
                parts.add(primitive(copy, part.material()));
            } else {
                parts.add(primitives.computeIfAbsent(part, absent -> primitive(part.shadedMesh(), part.material())));
            }
        }
        return meshes.computeIfAbsent(
                parts.toString(),
                absent -> glb.add(
                        "meshes",
                        new Json().putIf(!name.isEmpty(), "name", name).put("primitives", parts)));
    }

    private static boolean isContinuous(MeshAsset.Part part) {
        return part.material().projection() != null && !part.material().maps().isEmpty();
    }

    private Json primitive(TriangleMesh mesh, Material material) {
        Map<Attribute, float[]> values = new EnumMap<>(mesh.attributes());
        if (!material.maps().containsKey(MaterialMap.Slot.NORMAL)) {
            values.remove(Attribute.TANGENT);
        }
        if (material.maps().values().stream().anyMatch(map -> map.uvSet() == Attribute.SECOND_UV)) {
            values.putIfAbsent(Attribute.SECOND_UV, new float[2 * mesh.vertices()]);
        }
        Json attributes = new Json();
        values.forEach((attribute, numbers) -> {
            DoubleUnaryOperator change =
                    switch (attribute) {
                        case UV -> number -> number * material.textureScale();
                        case COLOUR -> number -> Numbers.clamp(number, 0.0, 1.0);
                        default -> number -> number;
                    };
            float[] written = new float[numbers.length];
            for (int i = 0; i < written.length; i++) {
                float number = (float) change.applyAsDouble(numbers[i]);
                written[i] = Float.isFinite(number) ? number + 0f : 0;
            }
            attributes.put(attribute.gltfName(), glb.vertexAccessor(attribute, written));
        });
        return new Json()
                .put("attributes", attributes)
                .put("indices", glb.indexAccessor(mesh))
                .put("material", materials.index(material));
    }
}
