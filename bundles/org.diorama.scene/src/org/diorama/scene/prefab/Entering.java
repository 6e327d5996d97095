package org.diorama.scene.prefab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Solidity;
import org.diorama.model.Overrides;

/** Takes an instance apart in a compiled scene, so that an editor can pick and outline each of its parts. */
public final class Entering {
    private Entering() {}

    /**
     * Returns the scene with every part of an instance as a node, those of its nested instances too.
     *
     * @param prefabs of all instances, by their path ids
     */
    public static SceneGraph enter(SceneGraph scene, String instanceId, Map<String, Prefab> prefabs) {
        if (!prefabs.containsKey(instanceId)) {
            return scene;
        }
        List<SceneNode> nodes = new ArrayList<>(scene.nodes());
        Map<String, Integer> indices = new HashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            indices.put(nodes.get(index).id(), index);
        }
        open(instanceId, nodes, indices, prefabs);
        return scene.withNodes(nodes);
    }

    private static void open(
            String id, List<SceneNode> nodes, Map<String, Integer> indices, Map<String, Prefab> prefabs) {
        int index = indices.get(id);
        SceneNode instance = nodes.get(index);
        // The parts take over the colliders too, unless the instance has chosen for them.
        boolean hasChosen = !instance.solidity().fit().isAutomatic();
        nodes.set(
                index,
                instance.withContent(new NoContent(id)).withSolidity(hasChosen ? instance.solidity() : Solidity.NONE));
        List<SceneNode> parts = prefabs.get(id).graph().nodes();
        String prefix = id + Overrides.SEPARATOR;
        for (SceneNode part : parts) {
            int parent = part.parent() == SceneNode.NO_PARENT
                    ? index
                    : indices.get(prefix + parts.get(part.parent()).id());
            SceneNode placed = Prefab.within(instance, part, parent);
            Integer known = indices.putIfAbsent(placed.id(), nodes.size());
            if (known == null) {
                nodes.add(hasChosen ? placed.withSolidity(Solidity.NONE) : placed);
            } else if (nodes.get(known).content() instanceof NoContent) {
                nodes.set(
                        known, hasChosen ? placed.withSolidity(nodes.get(known).solidity()) : placed);
            }
        }
        parts.stream()
                .map(SceneNode::id)
                .filter(part -> !part.contains(Overrides.SEPARATOR) && prefabs.containsKey(prefix + part))
                .forEach(part -> open(prefix + part, nodes, indices, prefabs));
    }
}
