package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfSkin;
import org.diorama.graph.actor.Performance;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Exports a performing rig: its bones as animated nodes, a skin, and the unbent mesh. */
final class GlbSkeleton {
    /** The share of the accuracy for a whole chain of bones; the rest is for the instance that carries them. */
    private static final double CHAIN_SHARE = 0.3;

    private final Performance performance;
    private final Rig rig;
    private final GltfMesh mesh;
    private final List<List<TransformCurve>> curves = new ArrayList<>();

    /** Fits the curves of all bones, to an accuracy that is in the asset's space. */
    GlbSkeleton(Performance performance, MeshAsset asset, String meshName, double accuracy, Progress progress) {
        this.performance = performance;
        rig = performance.rig();
        List<MeshAsset.Part> unbent = new ArrayList<>();
        for (MeshAsset.Part part : asset.parts()) {
            unbent.add(new MeshAsset.Part(rig.bound(unbent.size(), part.material()), part.material()));
        }
        mesh = new ProjectedMesh(new MeshAsset(unbent)).at(new Matrix4d(), meshName);
        int[] depths = new int[rig.bones().size()];
        Arrays.setAll(depths, bone -> parent(bone) < 0 ? 1 : depths[parent(bone)] + 1);
        double each = CHAIN_SHARE * accuracy / Arrays.stream(depths).max().orElse(1);
        List<Matrix4d> spaces = rig.spaces(rig::rest);
        for (int bone = 0; bone < depths.length; bone++) {
            progress.step(0);
            double above = parent(bone) < 0 ? 1 : size(spaces.get(parent(bone)));
            curves.add(
                    fit(bone, new KeyFitter(each / above, asset.bounds().size().length() / size(spaces.get(bone)))));
        }
    }

    /** Adds one copy of the bones and the mesh to the children of a node. */
    void addTo(GltfNode owner, GlbNodes nodes) throws InputException {
        List<GltfNode> bones = new ArrayList<>();
        for (Rig.Bone bone : rig.bones()) {
            GltfNode node = new GltfNode(owner.name + "." + bone.name());
            nodes.place(node, performance.pose(bones.size(), 0).toArray(), curves.get(bones.size()));
            (bone.parent() < 0 ? owner : bones.get(bone.parent())).children.add(node);
            bones.add(node);
        }
        List<GltfSkin.Joint> joints = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        for (Rig.Joint joint : rig.joints()) {
            GltfNode node = bones.get(joint.bone());
            if (!used.add(joint.bone())) {
                // A skin names no node twice, so a bone's further joints get nodes of their own.
                node = new GltfNode(owner.name + ".joint " + joints.size());
                bones.get(joint.bone()).children.add(node);
            }
            joints.add(new GltfSkin.Joint(node, joint.inverseBind()));
        }
        GltfNode skinned = new GltfNode(owner.name + ".mesh");
        skinned.mesh = mesh;
        skinned.skin = new GltfSkin(owner.name, joints);
        owner.children.add(skinned);
    }

    private List<TransformCurve> fit(int bone, KeyFitter fitter) {
        fitter.follow(time -> performance.pose(bone, time).toArray(), performance.corners(bone));
        return FittedCurves.of(fitter.keys());
    }

    private int parent(int bone) {
        return rig.bones().get(bone).parent();
    }

    private static double size(Matrix4d space) {
        Vector3d scale = space.getScale(new Vector3d());
        double largest = scale.get(scale.maxComponent());
        return largest > 0 ? largest : 1;
    }
}
