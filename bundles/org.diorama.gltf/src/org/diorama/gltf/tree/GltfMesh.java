package org.diorama.gltf.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;

/**
 * What a node shows. Nodes may share a mesh, and meshes may share parts.
 *
 * @param parts in their order, by the ids under which scenes store them: "MESH.PRIMITIVE" in glTF, with "@NODE" where
 *     that node has instances or morph weights of its own; a number in a skinned file; "OBJECT/MATERIAL" in OBJ
 * @param extras as for a node
 */
public record GltfMesh(String name, Map<String, MeshAsset.Part> parts, Map<String, Object> extras) {
    public GltfMesh(String name, Map<String, MeshAsset.Part> parts) {
        this(name, parts, Map.of());
    }

    /** Makes a mesh whose parts are numbered from 0. */
    public static GltfMesh of(String name, List<MeshAsset.Part> parts) {
        Map<String, MeshAsset.Part> numbered = new LinkedHashMap<>();
        parts.forEach(part -> numbered.put(String.valueOf(numbered.size()), part));
        return new GltfMesh(name, numbered);
    }
}
