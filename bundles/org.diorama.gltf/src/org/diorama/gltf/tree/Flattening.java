package org.diorama.gltf.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.assets.skeleton.TransformCurve;
import org.joml.Matrix4d;

/**
 * Joins the meshes of a tree by material. If the tree is skinned or animated, every node becomes a bone of a rig: the
 * meshes then stay in their own space, and one without a skin hangs on its own node.
 */
final class Flattening {
    /** Parts of one kind can be joined. */
    private record Kind(Material material, Set<Attribute> attributes) {}

    private final GltfTree tree;
    private final List<GltfTree.PlacedNode> nodes;
    private final Map<GltfNode, Integer> bones = new HashMap<>();
    private final Map<Rig.Joint, Integer> joints = new LinkedHashMap<>();

    Flattening(GltfTree tree) {
        this.tree = tree;
        nodes = tree.placedNodes();
        nodes.forEach(placed -> bones.put(placed.node(), bones.size()));
    }

    MeshAsset asset() {
        boolean isRigged = !tree.animations().isEmpty() || nodes.stream().anyMatch(each -> each.node().skin != null);
        Map<Kind, List<TriangleMesh>> kinds = new LinkedHashMap<>();
        for (GltfTree.PlacedNode placed : nodes) {
            GltfNode node = placed.node();
            for (MeshAsset.Part part : node.parts().values()) {
                TriangleMesh mesh = isRigged ? onJoints(part.mesh(), node) : part.mesh();
                kinds.computeIfAbsent(
                                new Kind(part.material(), mesh.attributes().keySet()), kind -> new ArrayList<>())
                        .addAll(node.copies(mesh, isRigged ? new Matrix4d() : placed.transform()));
            }
        }
        List<MeshAsset.Part> parts = new ArrayList<>();
        kinds.forEach((kind, meshes) -> parts.add(new MeshAsset.Part(TriangleMesh.joined(meshes), kind.material)));
        if (!isRigged) {
            return new MeshAsset(parts);
        }
        Rig rig = new Rig(
                nodes.stream().map(this::bone).toList(),
                List.copyOf(joints.keySet()),
                parts.stream().map(MeshAsset.Part::mesh).toList(),
                tree.animations().stream().map(this::onBones).toList());
        return rig.posed(rig::rest, parts.stream().map(MeshAsset.Part::material).toList());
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
        return new Rig.Bone(node.name.isEmpty() ? "Bone " + bones.get(node) : node.name, placed.parent(), node.pose);
    }

    private SkeletalAnimation onBones(GltfAnimation animation) {
        Map<Integer, List<TransformCurve>> curves = new HashMap<>();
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
