package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.gltf.tree.Flattening;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfSkin;
import org.diorama.gltf.tree.GltfTree;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Copies the nodes of the file that a mesh comes from into an export, in the materials that the scene gives them. */
final class GlbFileNodes {
    /**
     * One node's copy.
     *
     * @param showing the nodes that show its mesh: itself, or a child for each of its instances
     */
    record Copy(GltfNode node, List<GltfNode> showing) {
        /** Returns the nodes that a curve of the original must drive. */
        List<GltfNode> drivenBy(PoseCurve curve) {
            return curve.target() == PoseCurve.Target.WEIGHTS ? showing : List.of(node);
        }
    }

    /** A float matrix of a position, a rotation and a scale is as exact as this, as a share of its numbers. */
    private static final double ROUNDING = 1e-5;

    private final Flattening file;
    private final GlbOptions options;
    private final Map<GltfNode, GltfMesh> meshes = new HashMap<>();

    /** @param meshName is given to a mesh that has no name */
    GlbFileNodes(MeshAsset asset, String meshName, GlbOptions options) {
        file = Flattening.of(asset).orElseThrow();
        this.options = options;
        for (GltfTree.PlacedNode placed : file.nodes()) {
            if (placed.node().hasTriangles()) {
                meshes.put(placed.node(), ProjectedMesh.inPlace(file.meshIn(asset, placed.node()), meshName));
            }
        }
    }

    /**
     * Returns whether the nodes of a still mesh's file show just what the mesh does. They cannot shear, and a
     * continuous texture must run on from one to the next.
     */
    static boolean canStandFor(MeshAsset asset) {
        return !asset.isContinuous()
                && Flattening.of(asset)
                        .filter(file -> file.tree().depth() <= GltfTree.DEEPEST_WALKED)
                        .filter(file -> file.nodes().stream().noneMatch(placed -> shears(placed.node())))
                        .isPresent();
    }

    private static boolean shears(GltfNode node) {
        double largest = Math.abs(node.pose.scale.get(node.pose.scale.maxComponent()));
        return !node.transform()
                .get3x3(new Matrix3d())
                .equals(node.pose.appendTo(new Matrix4d()).get3x3(new Matrix3d()), ROUNDING * largest);
    }

    /**
     * Adds the copies below a node, and returns them in the order of the rig's bones. A file of one node that says
     * nothing of its own needs no copy, and gives its mesh to the owner.
     *
     * @param prefix goes before the names of the bones, or is empty to leave the nodes their own names
     * @param isPosed whether the caller is going to set the copies' poses
     */
    List<Copy> addTo(GltfNode owner, String prefix, boolean isPosed, GlbNodes nodes) throws InputException {
        Map<GltfNode, Copy> copies = new LinkedHashMap<>();
        List<Copy> inOrder = new ArrayList<>();
        for (GltfTree.PlacedNode placed : file.nodes()) {
            GltfNode original = placed.node();
            GltfNode node = owner;
            if (isPosed || !isBare(owner.name)) {
                node = new GltfNode(
                        prefix.isEmpty() ? original.name : prefix + Flattening.boneName(original, inOrder.size()));
                node.extras = options.keepsFiles() ? original.extras : Map.of();
                nodes.place(node, original.pose.toArray(), List.of());
                (placed.parent() < 0 ? owner : inOrder.get(placed.parent()).node).children.add(node);
            }
            inOrder.add(new Copy(node, show(original, node, nodes)));
            copies.put(original, inOrder.get(inOrder.size() - 1));
        }
        copies.forEach((original, copy) -> copy.showing.forEach(node -> addSkin(original.skin, node, copies)));
        if (options.keepsFiles() && nodes.isFirstToShow(file.tree())) {
            for (GltfAnimation animation : file.tree().animations()) {
                nodes.addAnimation(
                        owner.name,
                        animation.name(),
                        animation.channels().stream()
                                .flatMap(channel -> copies.get(channel.node()).drivenBy(channel.curve()).stream()
                                        .map(node -> new GltfAnimation.Channel(node, channel.curve())))
                                .toList());
            }
        }
        return inOrder;
    }

    private boolean isBare(String ownerName) {
        GltfNode root = file.nodes().get(0).node();
        return file.nodes().size() == 1
                && file.tree().animations().isEmpty()
                && (root.name.isEmpty() || root.name.equals(ownerName))
                && root.extras.isEmpty()
                && root.skin == null
                && root.transform().equals(new Matrix4d());
    }

    /** Gives a copy its mesh, and returns the nodes that show it. */
    private List<GltfNode> show(GltfNode original, GltfNode copy, GlbNodes nodes) throws InputException {
        List<GltfNode> showing = new ArrayList<>();
        if (!meshes.containsKey(original)) {
            return showing;
        } else if (original.instances.isEmpty()
                || options.instancesStill() && GlbNodes.canInstance(original.instances)) {
            copy.instances = original.instances;
            showing.add(copy);
        } else {
            for (Matrix4dc instance : original.instances) {
                GltfNode child = new GltfNode(copy.name + "." + showing.size());
                showing.add(nodes.place(child, new BonePose().set(instance).toArray(), List.of()));
            }
            copy.children.addAll(showing);
        }
        for (GltfNode node : showing) {
            node.mesh = meshes.get(original);
            node.pose.weights = original.pose.weights;
        }
        return showing;
    }

    private static void addSkin(@Nullable GltfSkin skin, GltfNode node, Map<GltfNode, Copy> copies) {
        if (skin != null) {
            node.skin = new GltfSkin(
                    skin.name(),
                    skin.joints().stream()
                            .map(joint -> new GltfSkin.Joint(copies.get(joint.node()).node, joint.inverseBind()))
                            .toList());
        }
    }
}
