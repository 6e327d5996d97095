package org.diorama.scene.place;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.constraint.Anchor;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.model.Links;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pivoted;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves the origins of nodes, and leaves what they show where it is. Its edits are to run without setting keys. */
public final class Pivots {
    private final NodeSpace space;
    private final SceneKeys keys;
    private final SceneGraph compiled;
    private final Map<Node, List<Node>> riders;
    private final Map<Node, List<Track>> positionTracks;
    private final double time;

    /** @param space at the time, with its constraints */
    public Pivots(Scene scene, NodeSpace space, SceneGraph compiled, double time) {
        this.space = space;
        this.compiled = compiled.at(time);
        this.time = time;
        keys = SceneKeys.of(scene);
        riders = Scenes.all(scene, Node.class).stream()
                .filter(node -> node.getFollows() == null
                        && node.getRidesOn() != null
                        && node.getRiddenBone().isEmpty())
                .collect(Collectors.groupingBy(Node::getRidesOn));
        positionTracks = scene.getConductor().getTracks().stream()
                .filter(track -> track.getTarget() instanceof Node
                        && ScenePackage.Literals.NODE__POSITION.getName().equals(track.getProperty())
                        && KeyTracks.property(track).isPresent())
                .collect(Collectors.groupingBy(track -> (Node) track.getTarget()));
    }

    public static boolean suits(Node node) {
        return node instanceof Pivoted || node instanceof Group;
    }

    /** Moves the origin of a node that {@link #suits} to a point of the world, unless the node is scaled flat. */
    public void move(Node node, Vector3dc point) {
        Matrix4d toWorld = space.toWorld(node);
        Vector3d step = toWorld.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
        if (!step.isFinite() || step.length() < 1e-7) {
            return;
        }
        if (NodeSpace.staysOnGround(node)) {
            double foot = compiled.objects().stream()
                    .filter(mesh -> Links.rootOf(mesh.id()).equals(node.getId()))
                    .mapToDouble(mesh -> mesh.bounds().minY())
                    .min()
                    .orElse(point.y());
            new Neighbours(SceneGraph.of(compiled.terrains()), time, List.of())
                    .terrainAt(point)
                    .ifPresent(ground -> node.setGroundOffset(
                            NodeSpace.rounded(foot - ground.point().y())));
        }
        Vector3d now = inParent(space.local(node), step);
        // A node that travels keeps its pose at each key. One that only turns is to do so about its new origin.
        Optional<TransformKeys> travel = keys.transformKeys(node).filter(moves -> travels(node));
        shift(node, now, at -> travel.map(moves -> inParent(moves.at(at), step)).orElse(now));
        if (node instanceof Pivoted pivoted) {
            pivoted.setPivot(sum(pivoted.getPivot(), step));
        }
        Vector3d back = step.negate(new Vector3d());
        node.getChildren().stream()
                .filter(child -> NodeSpace.hasPlace(child) && !NodeSpace.isCarried(child))
                .forEach(child -> shift(child, back, at -> back));
        Vector3d unscaled =
                Anchor.unscaled(toWorld).invertAffine().mul(toWorld).transformDirection(back, new Vector3d());
        riders.getOrDefault(node, List.of()).forEach(rider -> shift(rider, unscaled, at -> unscaled));
    }

    private boolean travels(Node node) {
        return positionTracks.getOrDefault(node, List.of()).stream()
                .anyMatch(track ->
                        track.getKeys().stream().map(Key::getValue).distinct().count() > 1);
    }

    /** Adds to a node's own position, and to each of its keys what the function gives for the key's time. */
    private void shift(Node node, Vector3dc offset, DoubleFunction<Vector3dc> atTime) {
        node.setPosition(sum(node.getPosition(), offset));
        for (Track track : positionTracks.getOrDefault(node, List.of())) {
            track.getKeys()
                    .forEach(key -> key.setValue(NodeSpace.rounded(
                            key.getValue() + atTime.apply(key.getTime()).get(track.getComponent()))));
        }
    }

    private static Vector3d inParent(LocalTransform local, Vector3dc step) {
        return local.under(new Matrix4d()).transformDirection(step, new Vector3d());
    }

    private static Vec3 sum(Vec3 one, Vector3dc other) {
        return NodeSpace.rounded(new Vec3(one.x() + other.x(), one.y() + other.y(), one.z() + other.z()));
    }
}
