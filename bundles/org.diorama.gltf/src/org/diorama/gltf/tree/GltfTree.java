package org.diorama.gltf.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.diorama.assets.MeshAsset;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A scene as glTF holds it: what a mesh file is read into, and what a GLB file is written from. Whoever builds a tree
 * may change its nodes. Once the tree is handed on, nobody does.
 *
 * @param credit who made it and on what terms, or empty
 * @param hasSkins whether its file has any, used or not. That decides the ids of its parts.
 */
public record GltfTree(List<GltfNode> roots, List<GltfAnimation> animations, String credit, boolean hasSkins) {
    /** Whoever walks the nodes of a file by recursion checks first that they go no deeper than this. */
    public static final int DEEPEST_WALKED = 100;

    /**
     * A node with its place in the tree.
     *
     * @param parent the index of its parent among the {@link #placedNodes}, or -1 for a root
     * @param transform from the node's space to the tree's, at rest
     */
    public record PlacedNode(GltfNode node, int parent, Matrix4dc transform) {}

    public GltfTree(List<GltfNode> roots, List<GltfAnimation> animations) {
        this(roots, animations, "", false);
    }

    public GltfTree describedAs(String otherCredit, boolean isSkinned) {
        return new GltfTree(roots, animations, otherCredit, isSkinned);
    }

    /** Returns how many levels of nodes it has. */
    public int depth() {
        int depth = 0;
        for (List<GltfNode> level = roots; !level.isEmpty(); depth++) {
            level = level.stream().flatMap(node -> node.children.stream()).toList();
        }
        return depth;
    }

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

    /** Returns the tree in one space, with one mesh for each material, and with a rig if anything in it can move. */
    public MeshAsset flattened() {
        return new Flattening(this, "").asset();
    }

    /** Returns each part of each mesh as an asset, by its id. It is in its node's space, with that node's instances. */
    public Map<String, MeshAsset> parts() {
        Map<String, MeshAsset> parts = new LinkedHashMap<>();
        Deque<GltfNode> next = new ArrayDeque<>(roots);
        while (!next.isEmpty()) {
            GltfNode node = next.pop();
            node.parts().forEach((id, part) -> parts.computeIfAbsent(id, absent -> alone(node, Map.of(id, part))));
            for (int child = node.children.size() - 1; child >= 0; child--) {
                next.push(node.children.get(child));
            }
        }
        return parts;
    }

    /**
     * Returns a second id, "NAME#PRIMITIVE", for each numbered part whose mesh alone has its name. Unlike the number,
     * it still finds the part after meshes have been added to the file.
     */
    public Map<String, String> namedIds() {
        Map<String, String> named = new HashMap<>();
        for (PlacedNode placed : placedNodes()) {
            GltfMesh mesh = placed.node.mesh;
            if (mesh != null && !mesh.name().isBlank()) {
                mesh.parts().keySet().stream()
                        .filter(id -> id.matches("\\d+\\.\\d+"))
                        .forEach(id -> named.put(id, mesh.name() + "#" + id.substring(id.indexOf('.') + 1)));
            }
        }
        Map<String, Long> uses =
                named.values().stream().collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        named.values().removeIf(id -> uses.get(id) > 1);
        return named;
    }

    private MeshAsset alone(GltfNode node, Map<String, MeshAsset.Part> part) {
        GltfNode copy = new GltfNode("");
        copy.mesh = Objects.requireNonNull(node.mesh).withParts(part);
        copy.instances = node.instances;
        copy.pose.weights = node.pose.weights;
        return new GltfTree(List.of(copy), List.of(), credit, false).flattened();
    }
}
