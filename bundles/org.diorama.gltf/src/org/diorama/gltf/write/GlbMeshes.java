package org.diorama.gltf.write;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.MorphTarget;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Numbers;
import org.diorama.gltf.tree.GltfMesh;

/** Adds meshes to a file. Equal meshes are stored once, and the others share the accessors that they have in common. */
final class GlbMeshes {
    private static final String VARIANTS = "KHR_materials_variants";

    /** @param variants its other materials, by the names of their variants */
    private record Primitive(MeshAsset.Part part, Map<String, Material> variants) {}

    private final GlbContainer glb;
    private final GlbMaterials materials;

    /** Spares the many nodes that show the same object from hashing its vertices again. */
    private final Map<GltfMesh, Integer> added = new IdentityHashMap<>();

    private final Map<Primitive, String> primitives = new HashMap<>();
    private final Map<List<Object>, Integer> meshes = new HashMap<>();
    private final Map<String, Integer> variants = new HashMap<>();

    GlbMeshes(GlbContainer glb, ImageStore images) {
        this.glb = glb;
        materials = new GlbMaterials(glb, images);
    }

    int index(GltfMesh mesh) throws IOException {
        if (!added.containsKey(mesh)) {
            List<String> parts = new ArrayList<>();
            for (Map.Entry<String, MeshAsset.Part> part : mesh.parts().entrySet()) {
                if (part.getValue().mesh().triangles() > 0) {
                    parts.add(text(new Primitive(part.getValue(), mesh.variantsOf(part.getKey()))));
                }
            }
            added.put(mesh, meshes.computeIfAbsent(List.of(parts, mesh.extras()), absent -> add(mesh, parts)));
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

    /** Returns a primitive as JSON text. */
    private String text(Primitive primitive) throws IOException {
        if (!primitives.containsKey(primitive)) {
            Material material = primitive.part.material();
            TriangleMesh mesh = primitive.part.shadedMesh();
            Map<Attribute, float[]> values =
                    attributes(mesh, Stream.concat(Stream.of(material), primitive.variants.values().stream()));
            ObjectNode json = GlbContainer.object();
            ObjectNode attributes = json.putObject("attributes");
            values.forEach((attribute, numbers) -> attributes.put(
                    attribute.gltfName(), glb.vertexAccessor(attribute, valid(attribute, numbers, material))));
            json.put("indices", glb.indexAccessor(mesh)).put("material", materials.index(material));
            putTargets(mesh, values.keySet(), material, json);
            putVariants(primitive.variants, json);
            primitives.put(primitive, CompactJson.text(json));
        }
        return primitives.get(primitive);
    }

    /** Gives every morph target the same attributes, since three.js misreads one that lacks what another has. */
    private void putTargets(TriangleMesh mesh, Set<Attribute> written, Material material, ObjectNode json) {
        Set<Attribute> changed = EnumSet.of(Attribute.POSITION);
        mesh.targets().forEach(target -> changed.addAll(target.changes().keySet()));
        changed.retainAll(written);
        for (MorphTarget target : mesh.targets()) {
            ObjectNode accessors = json.withArrayProperty("targets").addObject();
            for (Attribute attribute : changed) {
                float[] changes = target.changesOf(attribute, mesh.vertices());
                // A target's tangents have no sign, so they are laid out as normals are.
                accessors.put(
                        attribute.gltfName(),
                        switch (attribute) {
                            case TANGENT -> glb.vertexAccessor(Attribute.NORMAL, withoutEveryFourth(changes));
                            case COLOUR -> glb.vertexAccessor(attribute, changes);
                            default -> glb.vertexAccessor(attribute, valid(attribute, changes, material));
                        });
            }
        }
    }

    private void putVariants(Map<String, Material> byName, ObjectNode json) throws IOException {
        ArrayNode mappings = json.arrayNode();
        for (Map.Entry<String, Material> variant : byName.entrySet()) {
            int index = variants.computeIfAbsent(
                    variant.getKey(),
                    name -> glb.add(
                            "/extensions/" + VARIANTS + "/variants",
                            GlbContainer.object().put("name", name)));
            mappings.addObject()
                    .put("material", materials.index(variant.getValue()))
                    .putArray("variants")
                    .add(index);
        }
        if (!mappings.isEmpty()) {
            glb.extension(json, VARIANTS).set("mappings", mappings);
        }
    }

    /** Returns the attributes that the materials need. */
    private static Map<Attribute, float[]> attributes(TriangleMesh mesh, Stream<Material> materials) {
        List<Map.Entry<MaterialMap.Slot, MaterialMap>> maps = materials
                .flatMap(material -> material.maps().entrySet().stream())
                .toList();
        Map<Attribute, float[]> values = new EnumMap<>(mesh.attributes());
        if (maps.stream().noneMatch(map -> map.getKey().holdsNormals())) {
            values.remove(Attribute.TANGENT);
        }
        if (maps.stream().anyMatch(map -> map.getValue().uvSet() == Attribute.SECOND_UV)) {
            values.putIfAbsent(Attribute.SECOND_UV, new float[2 * mesh.vertices()]);
        }
        return values;
    }

    /** Returns an attribute's numbers with the material's texture scale applied, and with valid ones only. */
    private static float[] valid(Attribute attribute, float[] numbers, Material material) {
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
    }

    private static float[] withoutEveryFourth(float[] numbers) {
        float[] result = new float[numbers.length / 4 * 3];
        for (int i = 0; i < result.length; i++) {
            result[i] = numbers[i / 3 * 4 + i % 3];
        }
        return result;
    }
}
