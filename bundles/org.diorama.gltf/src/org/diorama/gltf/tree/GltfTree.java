package org.diorama.gltf.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A scene as glTF holds it: what a mesh file is read into, and what a GLB file is written from. Whoever builds a tree
 * may change its nodes. Once the tree is handed on, nobody does.
 */
public record GltfTree(List<GltfNode> roots, List<GltfAnimation> animations) {
    /**
     * A node with its place in the tree.
     *
     * @param parent the index of its parent among the {@link #placedNodes}, or -1 for a root
     * @param transform from the node's space to the tree's, at rest
     */
    public record PlacedNode(GltfNode node, int parent, Matrix4dc transform) {}

    /** Makes a tree that shows one mesh. */
    public static GltfTree of(GltfMesh mesh) {
        GltfNode node = new GltfNode(mesh.name());
        node.mesh = mesh;
        return new GltfTree(List.of(node), List.of());
    }

    /** Returns all nodes, level by level. It does not recurse, so the tree may be of any depth. */
    public List<PlacedNode> placedNodes() {
        List<PlacedNode> placed = new ArrayList<>();
        roots.forEach(root -> placed.add(new PlacedNode(root, -1, root.transform())));
        for (int parent = 0; parent < placed.size(); parent++) {
            PlacedNode above = placed.get(parent);
            for (GltfNode child : above.node.children) {
                placed.add(new PlacedNode(child, parent, above.transform.mul(child.transform(), new Matrix4d())));
            }
        }
        return placed;
    }

    /** Returns the tree in one space, with one mesh for each material, and with a rig if it is skinned or animated. */
    public MeshAsset flattened() {
        return new Flattening(this).asset();
    }

    /** Returns the parts of all meshes by their ids, each in its node's space and with that node's instances joined. */
    public Map<String, MeshAsset.Part> parts() {
        Map<String, MeshAsset.Part> parts = new LinkedHashMap<>();
        Deque<GltfNode> next = new ArrayDeque<>(roots);
        while (!next.isEmpty()) {
            GltfNode node = next.pop();
            node.parts()
                    .forEach((id, part) -> parts.putIfAbsent(
                            id,
                            new MeshAsset.Part(
                                    TriangleMesh.joined(node.copies(part.mesh(), new Matrix4d())), part.material())));
            for (int child = node.children.size() - 1; child >= 0; child--) {
                next.push(node.children.get(child));
            }
        }
        return parts;
    }
}
