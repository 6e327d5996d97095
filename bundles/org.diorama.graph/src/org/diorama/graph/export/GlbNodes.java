package org.diorama.graph.export;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.gltf.tree.Flattening;
import org.diorama.gltf.tree.GltfAnimation;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.graph.SceneNode;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/**
 * Makes the nodes of an exported scene, and collects their curves into its animation, and the animations and credits of
 * its mesh files.
 */
final class GlbNodes {
    private static final String NUMBER = "-?(0|[1-9]\\d{0,14})(\\.\\d+)?";

    /** About what a node or a channel takes in memory, beside its arrays. */
    private static final int BYTES_PER_ELEMENT = 300;

    private final float duration;
    private final MemoryBudget budget;
    private final List<GltfAnimation.Channel> channels = new ArrayList<>();

    private final Map<String, GltfAnimation> ofFiles = new LinkedHashMap<>();
    private final Set<GltfTree> shownFiles = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> credits = new LinkedHashSet<>();

    /** Starts a scene that lasts so many seconds. */
    GlbNodes(double duration, MemoryBudget budget) {
        this.duration = (float) duration;
        this.budget = budget;
    }

    /** Gives a node its curves and its pose at rest, which is in the order of {@link Transforms}, and returns it. */
    GltfNode place(GltfNode node, double[] pose, List<PoseCurve> curves) throws InputException {
        node.pose.set(pose);
        budget.spend(BYTES_PER_ELEMENT);
        for (PoseCurve curve : curves) {
            animate(node, curve);
        }
        return node;
    }

    /**
     * Returns a new parent for a node, whose scale steps to 0 while that is not visible. Every player follows that.
     *
     * @param flips the times at which it vanishes and appears in turn
     */
    GltfNode vanishing(GltfNode node, List<Double> flips) throws InputException {
        int first = flips.get(0) > 0 ? 1 : 0;
        float[] times = new float[first + flips.size()];
        float[] scales = new float[3 * times.length];
        for (int i = 0; i < times.length; i++) {
            times[i] = i < first ? 0 : flips.get(i - first).floatValue();
            Arrays.fill(scales, 3 * i, 3 * i + 3, (i + first) % 2);
        }
        GltfNode parent = new GltfNode(node.name + ".visible");
        parent.children.add(node);
        PoseCurve steps = new PoseCurve(PoseCurve.Target.SCALE, PoseCurve.Interpolation.STEP, times, scales);
        return place(
                parent,
                new double[] {0, 0, 0, 0, 0, 0, 1, first, first, first},
                times.length > 1 ? List.of(steps) : List.of());
    }

    /** Adds a linear or stepped curve to the scene's animation. */
    void animate(GltfNode node, PoseCurve curve) throws InputException {
        budget.spend(BYTES_PER_ELEMENT + (double) Float.BYTES * (curve.times().length + curve.values().length));
        // Players take the length of an animation from its keys.
        channels.add(
                new GltfAnimation.Channel(node, channels.isEmpty() ? FittedCurves.spanning(curve, duration) : curve));
    }

    /** Returns true once for each file. Its animations would be most of the export if every copy of it had them. */
    boolean isFirstToShow(GltfTree file) {
        return shownFiles.add(file);
    }

    /** Adds an animation of a mesh file. If its name is taken, that of the node that shows the file goes before it. */
    void addAnimation(String owner, String name, List<GltfAnimation.Channel> own) throws InputException {
        budget.spend((double) BYTES_PER_ELEMENT * own.size());
        String free = name;
        while (free.equals(GltfAnimation.SCENE) || ofFiles.containsKey(free)) {
            free = owner + "." + free;
        }
        ofFiles.put(free, new GltfAnimation(free, own));
    }

    void credit(MeshAsset asset) {
        Flattening.of(asset)
                .map(file -> file.tree().credit())
                .filter(credit -> !credit.isEmpty())
                .ifPresent(credits::add);
    }

    GltfTree tree(List<GltfNode> roots) {
        List<GltfAnimation> animations = new ArrayList<>(ofFiles.values());
        if (!channels.isEmpty()) {
            animations.add(0, new GltfAnimation(GltfAnimation.SCENE, channels));
        }
        return new GltfTree(roots, animations, String.join("\n", credits), false);
    }

    /**
     * Returns whether transforms can be those of {@code EXT_mesh_gpu_instancing}, whose readers mirror none rightly.
     */
    static boolean canInstance(List<Matrix4dc> transforms) {
        return !transforms.isEmpty() && transforms.stream().allMatch(each -> each.determinant3x3() > 0);
    }

    /**
     * Makes a node whose extras are the user's properties, as numbers, booleans or text, and what it is as an entity.
     *
     * @param withId whether they also hold its path id
     */
    static GltfNode named(SceneNode source, boolean withId) {
        GltfNode node = new GltfNode(source.name());
        node.extras = new LinkedHashMap<>();
        if (withId) {
            node.extras.put("dioramaId", source.id());
        }
        source.entity().ifPresent(entity -> node.extras.put("dioramaEntity", entity.toJson()));
        source.properties().forEach((key, text) -> {
            if (text.equals("true") || text.equals("false")) {
                node.extras.put(key, Boolean.valueOf(text));
            } else {
                node.extras.put(key, text.matches(NUMBER) ? new BigDecimal(text) : text);
            }
        });
        return node;
    }
}
