package org.diorama.scene.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.scene.keys.KeySpace;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;

/** Remembers which nodes were made from which, so that the step from each to its copy can be taken again. */
public final class Duplicates {
    private static final int MOST_KEPT = 1000;

    /** For each duplication, the latest first, the originals by their copies. Undo brings an earlier one back. */
    private final Deque<Map<Node, Node>> made = new ArrayDeque<>();

    /** Does what {@link SceneEdits#duplicate} does, and remembers it. */
    public List<EObject> duplicate(Scene scene, List<? extends EObject> objects) {
        List<? extends EObject> originals = SceneEdits.outermost(objects);
        List<EObject> copies = SceneEdits.duplicate(scene, originals);
        Map<Node, Node> pairs = new LinkedHashMap<>();
        for (int index = 0; index < copies.size(); index++) {
            if (copies.get(index) instanceof Node copy && NodeSpace.hasPlace(copy)) {
                pairs.put(copy, (Node) originals.get(index));
            }
        }
        if (!pairs.isEmpty()) {
            made.push(pairs);
        }
        if (made.size() > MOST_KEPT) {
            made.removeLast();
        }
        return copies;
    }

    public boolean canRepeat(Scene scene) {
        return !last(scene).isEmpty();
    }

    /**
     * Duplicates the last copies, and moves, turns and scales each new one as its original differs from the node
     * before. Keys go along. It returns the new nodes.
     */
    public List<EObject> repeat(Scene scene) {
        Map<Node, Node> pairs = last(scene);
        List<Node> sources = SceneEdits.outermost(List.copyOf(pairs.keySet()));
        List<EObject> copies = duplicate(scene, sources);
        for (int index = 0; index < copies.size(); index++) {
            Node source = sources.get(index);
            Node before = pairs.get(source);
            Node copy = (Node) copies.get(index);
            Matrix4d above = NodeSpace.UNKEYED.above(source);
            Matrix4d step = above.invertAffine(new Matrix4d())
                    .mul(NodeSpace.UNKEYED.toWorld(source))
                    .mul(NodeSpace.UNKEYED.toWorld(before).invertAffine())
                    .mul(above);
            KeySpace.transform(copy, step);
            copy.setAlong(NodeSpace.rounded(2 * source.getAlong() - before.getAlong()));
        }
        return copies;
    }

    /** Returns the latest duplication of which all nodes are still in the scene. */
    private Map<Node, Node> last(Scene scene) {
        return made.stream()
                .filter(pairs -> pairs.entrySet().stream()
                        .allMatch(pair -> EcoreUtil.isAncestor(scene, pair.getKey())
                                && EcoreUtil.isAncestor(scene, pair.getValue())))
                .findFirst()
                .orElse(Map.of());
    }
}
