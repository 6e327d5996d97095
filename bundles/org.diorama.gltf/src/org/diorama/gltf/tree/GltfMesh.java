package org.diorama.gltf.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;

/**
 * What a node shows. Nodes may share a mesh, and meshes may share parts.
 *
 * @param parts in their order, by the ids under which scenes store them: "MESH.PRIMITIVE" in glTF, with "@NODE" where
 *     that node has instances or morph weights of its own; a number in a skinned file; "OBJECT/MATERIAL" in OBJ
 * @param variants for the id of a part, its material in each variant that gives it one
 * @param morphs the names of the morph targets, of which every part has as many
 * @param extras as for a node
 */
public record GltfMesh(
        String name,
        Map<String, MeshAsset.Part> parts,
        Map<String, Map<String, Material>> variants,
        List<String> morphs,
        Map<String, Object> extras) {
    public GltfMesh(String name, Map<String, MeshAsset.Part> parts) {
        this(name, parts, Map.of());
    }

    public GltfMesh(String name, Map<String, MeshAsset.Part> parts, Map<String, Object> extras) {
        this(name, parts, Map.of(), List.of(), extras);
    }

    /** Makes a mesh whose parts are numbered from 0. */
    public static GltfMesh of(String name, List<MeshAsset.Part> parts) {
        Map<String, MeshAsset.Part> numbered = new LinkedHashMap<>();
        parts.forEach(part -> numbered.put(String.valueOf(numbered.size()), part));
        return new GltfMesh(name, numbered);
    }

    /** Returns a part's materials by the names of their variants. */
    public Map<String, Material> variantsOf(String part) {
        return variants.getOrDefault(part, Map.of());
    }

    public GltfMesh withParts(Map<String, MeshAsset.Part> others) {
        return new GltfMesh(name, others, variants, morphs, extras);
    }
}
