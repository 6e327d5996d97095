package org.diorama.scene.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.NodeSpace;
import org.joml.Vector3d;

/** Stands nodes on what lies under them. The slow search needs no access to the model, so any thread can do it. */
public final class GroundDrop {
    /** A ray starts this many metres higher, so that it still meets the surface that a flat thing lies on. */
    private static final double CLEARANCE = 1e-3;

    private final List<Node> nodes;
    private final NodeSpace space;
    private final double time;
    private final List<Bounds> boxes;
    private final List<SceneObject> others;

    /** @param compiled must reflect every edit of the model, as the keys must */
    public GroundDrop(SceneGraph compiled, SceneKeys keys, List<Node> nodes, double time) {
        this.nodes = nodes;
        space = keys.spaceAt(time);
        this.time = time;
        SceneGraph scene = compiled.at(time);
        boxes = nodes.stream().map(node -> box(scene, node)).toList();
        Set<String> falling = idsUnder(nodes);
        others = scene.objects().stream()
                .filter(object -> !falling.contains(object.id()))
                .toList();
    }

    /** Finds the ground under each node, and returns the edit that moves the nodes onto it. */
    public Runnable search() {
        SceneGraph all = SceneGraph.of(others);
        SceneGraph terrains = SceneGraph.of(all.terrains());
        double[] rises = boxes.stream()
                .mapToDouble(box -> groundUnder(box, all, terrains, time) - box.minY())
                .toArray();
        return () -> {
            for (int i = 0; i < rises.length; i++) {
                new TransformChange.Move(new Vector3d(0, rises[i], 0))
                        .apply(NodePose.of(nodes.get(i), space))
                        .write(nodes.get(i));
            }
        };
    }

    /**
     * Returns the height of the first surface below the middle of a box's top, else of a terrain that buries the box,
     * else 0.
     */
    private static double groundUnder(Bounds box, SceneGraph all, SceneGraph terrains, double time) {
        return Picker.pickFloor(all, time, down(box, box.maxY()))
                .or(() -> Picker.pick(
                        terrains,
                        time,
                        down(box, Math.max(box.maxY(), terrains.bounds().maxY()))))
                .map(hit -> hit.point().y())
                .orElse(0.0);
    }

    private static Ray down(Bounds box, double from) {
        return new Ray(box.centre().setComponent(1, from + CLEARANCE), new Vector3d(0, -1, 0));
    }

    /** Returns the bounds of the still objects at and under a node, or else of the node's origin. */
    private Bounds box(SceneGraph scene, Node node) {

        Vector3d at = NodePose.of(node, space).origin();
        return Scenes.all(node, Node.class).stream()
                .flatMap(each -> scene.find(each.getId()).stream())
                .filter(object -> !(object instanceof AnimatedObject))
                .map(SceneObject::bounds)
                .filter(bounds -> !bounds.isEmpty())
                .reduce(Bounds::union)
                .orElse(new Bounds(at.x, at.y, at.z, at.x, at.y, at.z));
    }

    private static Set<String> idsUnder(List<Node> nodes) {
        return nodes.stream()
                .flatMap(node -> Scenes.all(node, Node.class).stream())
                .map(Node::getId)
                .collect(Collectors.toSet());
    }
}
