package org.diorama.gltf.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.joml.Matrix4d;

/**
 * Joins the meshes of a tree by material, and remembers where each went. If the tree is skinned, animated or has morph
 * targets, every node becomes a bone of a rig: the meshes then stay in their own space, and one without a skin hangs on
 * its own node.
 */
public final class Flattening implements MeshAsset.Source {
    /**
     * Parts of one kind can be joined.
     *
     * @param morphBone as in {@link Rig.BoundMesh}, or -1
     */
    private record Kind(Material material, Set<Attribute> attributes, int morphBone) {}

    /** Where a part of a node's mesh went: into which part of the asset, and enlarged by how much. */
    private record Joined(int index, Material material, double scale) {}

    private final GltfTree tree;
    private final String variant;
    private final List<GltfTree.PlacedNode> nodes;
    private final Map<GltfNode, Integer> bones = new HashMap<>();
    private final Map<Rig.Joint, Integer> joints = new LinkedHashMap<>();
    private final Map<GltfNode, List<Joined>> joined = new HashMap<>();

    /** For each part of the asset, the number of the owner of each mesh that went into it, by its first triangle. */
    private final List<NavigableMap<Integer, Integer>> owners = new ArrayList<>();

    private int ownerCount;
    private final List<String> variants;
    private final boolean hasLevels;

    /** @param variant whose materials to take, or empty for the usual ones */
    Flattening(GltfTree tree, String variant) {
        this.tree = tree;
        this.variant = variant;
        nodes = tree.placedNodes();
        Set<String> names = new LinkedHashSet<>();
        for (GltfTree.PlacedNode placed : nodes) {
            bones.put(placed.node(), bones.size());
            GltfMesh mesh = placed.node().mesh;
            if (mesh != null) {
                mesh.parts()
                        .keySet()
                        .forEach(id -> names.addAll(mesh.variantsOf(id).keySet()));
            }
        }
        variants = List.copyOf(names);
        hasLevels = nodes.stream().anyMatch(placed -> !placed.node().levels.isEmpty());
    }

    /** Returns what an asset was joined from. An asset that has a rig always was. */
    public static Optional<Flattening> of(MeshAsset asset) {
        return asset.source() instanceof Flattening source ? Optional.of(source) : Optional.empty();
    }

    /** Returns what the rig calls the node with this index. */
    public static String boneName(GltfNode node, int index) {
        return node.name.isEmpty() ? "Bone " + index : node.name;
    }

    public GltfTree tree() {
        return tree;
    }

    /** Returns the tree's nodes, which are in the order of the rig's bones. */
    public List<GltfTree.PlacedNode> nodes() {
        return nodes;
    }

    @Override
    public List<String> variants() {
        return variants;
    }

    @Override
    public boolean hasLevels() {
        return hasLevels;
    }

    @Override
    public MeshAsset inVariant(String other) {
        return new Flattening(tree, other).asset();
    }

    /**
     * Returns a node's mesh in the materials that the asset has now. It keeps its variants unless one of those has been
     * replaced.
     */
    public GltfMesh meshIn(MeshAsset asset, GltfNode node) {
        GltfMesh mesh = Objects.requireNonNull(node.mesh);
        Map<String, MeshAsset.Part> parts = new LinkedHashMap<>();
        Map<String, Map<String, Material>> kept = new HashMap<>();
        mesh.parts().forEach((id, part) -> {
            Joined place = joined.get(node).get(parts.size());
            Material now = asset.parts().get(place.index).material();
            boolean isOwn = now.equals(place.material.scaled(place.scale));
            parts.put(id, new MeshAsset.Part(part.mesh(), isOwn ? place.material : now.scaled(1 / place.scale)));
            kept.put(id, isOwn ? mesh.variantsOf(id) : Map.of());
        });
        return new GltfMesh(mesh.name(), parts, kept, mesh.morphs(), mesh.extras());
    }

    /** Returns how many nodes have a mesh, with each instance of a node counted as one. */
    public int owners() {
        return ownerCount;
    }

    /** Returns from which of the {@link #owners} a triangle in a part of the asset comes. */
    public int ownerOf(int part, int triangle) {
        return owners.get(part).floorEntry(triangle).getValue();
    }

    /** The last key is always where the next mesh will start. */
    private void noteOwners(NavigableMap<Integer, Integer> ofPart, List<TriangleMesh> copies, int firstOwner) {
        for (int copy = 0; copy < copies.size(); copy++) {
            int start = ofPart.lastKey();
            ofPart.put(start + copies.get(copy).triangles(), -1);
            ofPart.put(start, firstOwner + copy);
        }
        ownerCount = Math.max(ownerCount, firstOwner + copies.size());
    }

    MeshAsset asset() {
        MeshAsset whole = withoutLevels();
        return whole.rig() == null ? whole.withLevels(FileLevels.of(nodes, variant)) : whole;
    }

    MeshAsset withoutLevels() {
        boolean isRigged = !tree.animations().isEmpty()
                || nodes.stream()
                        .anyMatch(each -> each.node().skin != null
                                || !each.node().morphs().isEmpty());
        Map<Kind, Integer> kinds = new LinkedHashMap<>();
        List<List<TriangleMesh>> pieces = new ArrayList<>();
        for (GltfTree.PlacedNode placed : nodes) {
            GltfNode node = placed.node();
            Matrix4d first = node.placements(placed.transform()).findFirst().orElseThrow();
            int firstOwner = ownerCount;
            node.parts().forEach((id, part) -> {
                TriangleMesh mesh = isRigged ? onJoints(part.mesh(), node) : part.mesh();
                Material material =
                        Objects.requireNonNull(node.mesh).variantsOf(id).getOrDefault(variant, part.material());
                double scale = Math.cbrt(Math.abs(first.determinant3x3()));
                Kind kind = new Kind(
                        material.scaled(scale),
                        mesh.attributes().keySet(),
                        mesh.targets().isEmpty() ? -1 : bones.get(node));
                if (kinds.putIfAbsent(kind, kinds.size()) == null) {
                    pieces.add(new ArrayList<>());
                    owners.add(new TreeMap<>(Map.of(0, 0)));
                }
                List<TriangleMesh> copies = node.copies(mesh, isRigged ? new Matrix4d() : placed.transform());
                pieces.get(kinds.get(kind)).addAll(copies);
                noteOwners(owners.get(kinds.get(kind)), copies, firstOwner);
                joined.computeIfAbsent(node, none -> new ArrayList<>())
                        .add(new Joined(kinds.get(kind), material, scale));
            });
        }
        List<MeshAsset.Part> parts = new ArrayList<>();
        List<Rig.BoundMesh> bound = new ArrayList<>();
        kinds.forEach((kind, index) -> {
            TriangleMesh mesh = TriangleMesh.joined(pieces.get(index));
            parts.add(new MeshAsset.Part(mesh, kind.material));
            bound.add(new Rig.BoundMesh(mesh, kind.morphBone));
        });
        if (!isRigged) {
            return new MeshAsset(parts, null, this);
        }
        Rig rig = new Rig(
                nodes.stream().map(this::bone).toList(),
                List.copyOf(joints.keySet()),
                bound,
                tree.animations().stream().map(this::onBones).toList());
        return new MeshAsset(
                rig.posed(
                        rig::rest, parts.stream().map(MeshAsset.Part::material).toList()),
                rig,
                this);
    }

    /** Returns a node's mesh with the indices of the rig's joints in place of those of its skin. */
    private TriangleMesh onJoints(TriangleMesh mesh, GltfNode node) {
        GltfSkin skin = node.skin;
        float[] indices = new float[4 * mesh.vertices()];
        if (skin == null || !mesh.has(Attribute.JOINTS)) {
            int joint = joint(new GltfSkin.Joint(node, new Matrix4d()));
            float[] weights = new float[indices.length];
            for (int i = 0; i < indices.length; i += 4) {
                indices[i] = joint;
                weights[i] = 1;
            }
            return mesh.with(Attribute.JOINTS, indices).with(Attribute.WEIGHTS, weights);
        }
        int[] inRig = skin.joints().stream().mapToInt(this::joint).toArray();
        float[] inSkin = mesh.values(Attribute.JOINTS);
        float[] weights = mesh.values(Attribute.WEIGHTS);
        for (int i = 0; i < indices.length; i++) {
            indices[i] = weights[i] == 0 ? 0 : inRig[(int) inSkin[i]];
        }
        return mesh.with(Attribute.JOINTS, indices);
    }

    private int joint(GltfSkin.Joint joint) {
        return joints.computeIfAbsent(
                new Rig.Joint(bones.get(joint.node()), joint.inverseBind()), absent -> joints.size());
    }

    private Rig.Bone bone(GltfTree.PlacedNode placed) {
        GltfNode node = placed.node();
        return new Rig.Bone(boneName(node, bones.get(node)), placed.parent(), node.pose, node.morphs());
    }

    private SkeletalAnimation onBones(GltfAnimation animation) {
        Map<Integer, List<PoseCurve>> curves = new HashMap<>();
        double duration = 0;
        for (GltfAnimation.Channel channel : animation.channels()) {
            float[] times = channel.curve().times();
            duration = Math.max(duration, times[times.length - 1]);
            curves.computeIfAbsent(bones.get(channel.node()), bone -> new ArrayList<>())
                    .add(channel.curve());
        }
        return new SkeletalAnimation(animation.name(), duration, curves);
    }
}
