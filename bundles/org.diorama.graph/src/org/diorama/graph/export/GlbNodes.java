package org.diorama.graph.export;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.runtime.motion.Transforms;

/** Makes the nodes of an exported scene, and collects their curves into its one animation. */
final class GlbNodes {
    private static final String NUMBER = "-?(0|[1-9]\\d{0,14})(\\.\\d+)?";

    /** About what a node or a channel takes in memory, beside its arrays. */
    private static final int BYTES_PER_ELEMENT = 300;

    private final float duration;
    private final MemoryBudget budget;
    private final List<GltfAnimation.Channel> channels = new ArrayList<>();

    /** Starts a scene that lasts so many seconds. */
    GlbNodes(double duration, MemoryBudget budget) {
        this.duration = (float) duration;
        this.budget = budget;
    }

    /** Gives a node its curves and its pose at rest, which is in the order of {@link Transforms}, and returns it. */
    GltfNode place(GltfNode node, double[] pose, List<TransformCurve> curves) throws InputException {
        node.pose.set(pose);
        budget.spend(BYTES_PER_ELEMENT);
        for (TransformCurve curve : curves) {
            budget.spend(BYTES_PER_ELEMENT + (double) Float.BYTES * (curve.times().length + curve.values().length));
            // Players take the length of an animation from its keys.
            channels.add(new GltfAnimation.Channel(
                    node, channels.isEmpty() ? FittedCurves.spanning(curve, duration) : curve));
        }
        return node;
    }

    GltfTree tree(List<GltfNode> roots) {
        return new GltfTree(roots, channels.isEmpty() ? List.of() : List.of(new GltfAnimation("Scene", channels)));
    }

    /** Makes a node whose extras are the user's properties, as numbers, booleans or text. */
    static GltfNode named(String name, Map<String, String> properties) {
        GltfNode node = new GltfNode(name);
        node.extras = new LinkedHashMap<>();
        properties.forEach((key, text) -> {
            if (text.equals("true") || text.equals("false")) {
                node.extras.put(key, Boolean.valueOf(text));
            } else {
                node.extras.put(key, text.matches(NUMBER) ? new BigDecimal(text) : text);
            }
        });
        return node;
    }
}
