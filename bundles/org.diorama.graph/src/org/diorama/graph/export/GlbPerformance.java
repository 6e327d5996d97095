package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.graph.actor.Performance;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Exports a performing rig, as the nodes of its file with keys for their poses and morph weights. */
final class GlbPerformance {
    /** The share of the accuracy for a whole chain of bones; the rest is for the instance that carries them. */
    private static final double CHAIN_SHARE = 0.3;

    private final Performance performance;
    private final Rig rig;
    private final double end;
    private final GlbFileNodes file;
    private final List<List<PoseCurve>> curves = new ArrayList<>();

    /** Fits the curves of all bones, up to the scene's end and to an accuracy that is in the asset's space. */
    GlbPerformance(
            Performance performance,
            MeshAsset asset,
            GlbFileNodes file,
            double accuracy,
            double end,
            Progress progress) {
        this.end = end;
        this.file = file;
        this.performance = performance;
        rig = performance.rig();

        int[] depths = new int[rig.bones().size()];
        Arrays.setAll(depths, bone -> parent(bone) < 0 ? 1 : depths[parent(bone)] + 1);
        double each = CHAIN_SHARE * accuracy / Arrays.stream(depths).max().orElse(1);
        List<Matrix4d> spaces = rig.spaces(rig::rest);
        for (int bone = 0; bone < depths.length; bone++) {
            progress.step(0);
            double above = parent(bone) < 0 ? 1 : size(spaces.get(parent(bone)));
            double reach = asset.bounds().size().length();
            List<PoseCurve> own =
                    new ArrayList<>(fit(bone, new KeyFitter(each / above, reach / size(spaces.get(bone)))));
            WeightKeys.of(performance, bone, end, CHAIN_SHARE * accuracy / reach)
                    .ifPresent(own::add);
            curves.add(own);
        }
    }

    /**
     * Adds one copy of the file's nodes to the children of a node.
     *
     * @param isOneOfMany whether the node is an instance
     */
    void addTo(GltfNode owner, boolean isOneOfMany, GlbNodes nodes) throws InputException {
        String prefix = isOneOfMany || !performance.clips().isEmpty() ? owner.name + "." : "";
        List<GlbFileNodes.Copy> bones = file.addTo(owner, prefix, true, nodes);
        for (int bone = 0; bone < bones.size(); bone++) {
            GlbFileNodes.Copy copy = bones.get(bone);
            BonePose first = performance.pose(bone, 0);
            copy.node().pose.set(first.toArray());
            copy.showing().forEach(node -> node.pose.weights = first.weights);
            for (PoseCurve curve : curves.get(bone)) {
                for (GltfNode node : copy.drivenBy(curve)) {
                    nodes.animate(node, curve);
                }
            }
        }
    }

    private List<PoseCurve> fit(int bone, KeyFitter fitter) {
        fitter.follow(time -> performance.pose(bone, time).toArray(), performance.corners(bone, end));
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
