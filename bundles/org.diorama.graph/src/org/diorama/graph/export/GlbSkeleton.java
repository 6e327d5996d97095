package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.actor.Performance;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Adds a performing rig: its bones as animated nodes, a skin, and the unbent mesh. */
final class GlbSkeleton {
    /** The share of the accuracy for a whole chain of bones; the rest is for the instance that carries them. */
    private static final double CHAIN_SHARE = 0.3;

    private final Glb glb;
    private final GlbNodes nodes;
    private final Performance performance;
    private final Rig rig;
    private final int mesh;
    private final List<List<Channel>> channels = new ArrayList<>();

    /** @param accuracy in the asset's space */
    GlbSkeleton(
            Glb glb,
            GlbNodes nodes,
            Performance performance,
            MeshAsset asset,
            int mesh,
            double accuracy,
            Progress progress) {
        this.glb = glb;
        this.nodes = nodes;
        this.performance = performance;
        this.mesh = mesh;
        rig = performance.rig();
        int[] depths = new int[rig.bones().size()];
        Arrays.setAll(depths, bone -> parent(bone) < 0 ? 1 : depths[parent(bone)] + 1);
        double each = CHAIN_SHARE * accuracy / Arrays.stream(depths).max().orElse(1);
        List<Matrix4d> spaces = rig.spaces(rig::rest);
        for (int bone = 0; bone < depths.length; bone++) {
            progress.step(0);
            double above = parent(bone) < 0 ? 1 : size(spaces.get(parent(bone)));
            channels.add(
                    fit(bone, new KeyFitter(each / above, asset.bounds().size().length() / size(spaces.get(bone)))));
        }
    }

    /** The unbent meshes of an asset that has this rig. */
    static MeshAsset bound(Rig rig, MeshAsset asset) {
        List<MeshAsset.Part> parts = new ArrayList<>();
        asset.parts()
                .forEach(part ->
                        parts.add(new MeshAsset.Part(rig.bound(parts.size(), part.material()), part.material())));
        return new MeshAsset(parts);
    }

    /** Adds one copy, and returns the nodes that its owner must take as children. */
    List<Integer> add(String owner) {
        int count = rig.bones().size();
        List<List<Integer>> children =
                Stream.<List<Integer>>generate(ArrayList::new).limit(count).toList();
        // A skin names no node twice, so a bone's further joints get nodes of their own.
        Integer[] joints = new Integer[rig.joints().size()];
        Map<Integer, Integer> firstJoints = new HashMap<>();
        float[] matrices = new float[16 * joints.length];
        for (int i = 0; i < joints.length; i++) {
            Rig.Joint joint = rig.joints().get(i);
            joint.inverseBind().get(matrices, 16 * i);

            if (firstJoints.putIfAbsent(joint.bone(), i) != null) {
                joints[i] =
                        nodes.add(new Json().put("name", owner + ".joint " + i), numbers(new BonePose()), List.of());
                children.get(joint.bone()).add(joints[i]);
            }
        }
        List<Integer> roots = new ArrayList<>();
        for (int bone = count - 1; bone >= 0; bone--) {
            Json json = new Json()
                    .put("name", owner + "." + rig.bones().get(bone).name())
                    .putIf(!children.get(bone).isEmpty(), "children", children.get(bone));
            int node = nodes.add(json, numbers(performance.pose(bone, 0)), channels.get(bone));
            (parent(bone) < 0 ? roots : children.get(parent(bone))).add(0, node);
            if (firstJoints.containsKey(bone)) {
                joints[firstJoints.get(bone)] = node;
            }
        }
        int skin = glb.add(
                "skins",
                new Json()
                        .put("name", owner)
                        .put("joints", List.of(joints))
                        .put("inverseBindMatrices", glb.matrixAccessor(matrices)));
        roots.add(nodes.add(
                new Json().put("name", owner + ".mesh").put("mesh", mesh).put("skin", skin),
                numbers(new BonePose()),
                List.of()));
        return roots;
    }

    private List<Channel> fit(int bone, KeyFitter fitter) {
        fitter.follow(time -> numbers(performance.pose(bone, time)), performance.corners(bone));
        return Channel.of(fitter.keys());
    }

    private int parent(int bone) {
        return rig.bones().get(bone).parent();
    }

    private static double size(Matrix4d space) {
        Vector3d scale = space.getScale(new Vector3d());
        double largest = scale.get(scale.maxComponent());
        return largest > 0 ? largest : 1;
    }

    private static double[] numbers(BonePose pose) {
        return ExportNode.pose(
                new Vec3(pose.position.x, pose.position.y, pose.position.z),
                pose.rotation,
                new Vec3(pose.scale.x, pose.scale.y, pose.scale.z));
    }
}
