package org.diorama.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.Assortment;
import org.diorama.assets.solid.Fit;
import org.diorama.assets.solid.Fitted;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.BoxTree;
import org.diorama.runtime.collision.ColliderSet;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/**
 * The colliders of a scene at one time, sorted by place. Terrains are not among them. It is immutable, and making one
 * is too slow for the UI thread.
 */
public final class Colliders {
    public static final Colliders NONE = new Colliders(List.of());

    /**
     * One shape in world space. It equals that of another compilation if no edit has touched it.
     *
     * @param instance its index among the node's instances, or {@link ColliderSet#SINGLE}
     * @param changes whether it is elsewhere, or gone, at other times
     */
    public record Found(String nodeId, int instance, PlacedShape placed, boolean changes) {}

    /** All that a node's set depends on. */
    private record Inputs(
            List<List<PlacedShape>> shapes,
            Matrix4dc world,
            Optional<Motion> motion,
            Assortment assortment,
            double time) {}

    private record Member(String id, boolean changes, Inputs inputs, ColliderSet set) {}

    private final List<Member> members;
    private final BoxTree tree;

    private Colliders(List<Member> members) {
        this.members = members;
        tree = new BoxTree(
                members.size(), index -> members.get(index).set.tree().bounds());
    }

    /** Returns the colliders of a scene at a time. What is as it is among these ones is taken over. */
    public Colliders next(SceneGraph scene, double time) {
        return next(scene, scene.nodes(), time);
    }

    /** Does the same for only some of the scene's nodes. */
    public Colliders next(SceneGraph scene, List<SceneNode> nodes, double time) {
        Map<String, Member> earlier = new HashMap<>();
        members.forEach(member -> earlier.put(member.id, member));
        List<Member> found = new ArrayList<>();
        for (SceneNode node : nodes) {
            List<List<PlacedShape>> shapes = shapesOf(node);
            if (!shapes.isEmpty() && isPresent(scene, node, time)) {
                found.add(member(scene, node, shapes, time, earlier.get(node.id())));
            }
        }
        return new Colliders(found);
    }

    /** Returns the shapes whose bounds meet a box, in an order that depends on the rest of the scene. */
    public List<Found> within(Bounds box) {
        List<Found> found = new ArrayList<>();
        tree.forEachIn(box, index -> {
            Member member = members.get(index);
            member.set.forEachIn(
                    box, (placed, instance) -> found.add(new Found(member.id, instance, placed, member.changes)));
        });
        return found;
    }

    public Bounds bounds() {
        return tree.bounds();
    }

    /** Returns the shapes of each mesh of a node, in that mesh's space, or no list at all if none has any. */
    public static List<List<PlacedShape>> shapesOf(SceneNode node) {
        return node.shown() ? shapesIfShown(node) : List.of();
    }

    /** Returns what {@link #shapesOf} would if the node were shown. */
    public static List<List<PlacedShape>> shapesIfShown(SceneNode node) {
        Solidity solidity = node.solidity();
        if (solidity.fit() == Fit.NONE || node.content() instanceof GroundCover) {
            return List.of();
        }
        List<List<Fitted>> fitted;
        double scale = Fitted.scaleOf(node.world());
        if (node.content() instanceof AnimatedObject instances) {
            fitted = instances.meshes().stream()
                    .map(mesh -> solidity.shapes(Optional.of(mesh)))
                    .toList();
            scale *= solidity.fit().isAutomatic() ? largestScale(instances.motion()) : 1;
        } else {
            fitted = List.of(solidity.shapes(Solidity.meshOf(node)));
        }
        // Keys may make large what is small, or has no size at all, without them.
        double largest = node.drivers().stream().anyMatch(NodeDriver::moves) ? Math.max(1, scale) : scale;
        List<List<PlacedShape>> shapes = fitted.stream()
                .map(own -> own.stream()
                        .filter(shape -> largest >= shape.leastScale())
                        .map(Fitted::placed)
                        .toList())
                .toList();
        return shapes.stream().allMatch(List::isEmpty) ? List.of() : shapes;
    }

    private static double largestScale(Motion motion) {
        Transforms pose = motion.restingPoses().get(0);
        float largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            for (float scale : pose.plane(Transforms.SCALE + axis)) {
                largest = Math.max(largest, Math.abs(scale));
            }
        }
        return largest;
    }

    private static Member member(
            SceneGraph scene, SceneNode node, List<List<PlacedShape>> shapes, double time, @Nullable Member before) {
        WorldTrack track = scene.track(node);
        Matrix4dc world = track.moves() ? track.apply(time) : node.world();
        boolean changes = track.moves() || !blinkers(scene, node).isEmpty();
        AnimatedObject instances = node.content() instanceof AnimatedObject object ? object : null;
        Inputs inputs = instances == null
                ? new Inputs(shapes, world, Optional.empty(), Assortment.SINGLE, 0)
                : new Inputs(
                        shapes,
                        world,
                        Optional.of(instances.motion()),
                        instances.assortment(),
                        instances.localTime(time));
        changes |= instances != null && instances.plays() && instances.motion().duration() > 0;
        if (before != null && before.inputs.equals(inputs)) {
            return new Member(node.id(), changes, before.inputs, before.set);
        }
        Transforms pose = null;
        if (instances != null) {
            pose = new Transforms(instances.motion().count());
            instances.pose(time, pose);
        }
        return new Member(node.id(), changes, inputs, new ColliderSet(shapes, inputs.assortment::meshOf, pose, world));
    }

    /** A node that is never visible still collides, as an invisible wall. One that comes and goes does so in step. */
    private static boolean isPresent(SceneGraph scene, SceneNode node, double time) {
        return blinkers(scene, node).stream().noneMatch(driver -> driver.hides(time));
    }

    /** Returns the drivers of a node, and of those above it, that show it at some times and hide it at others. */
    private static List<NodeDriver> blinkers(SceneGraph scene, SceneNode node) {
        List<NodeDriver> found = new ArrayList<>();
        for (SceneNode each = node; ; each = scene.nodes().get(each.parent())) {
            each.drivers().stream().filter(NodeDriver::blinks).forEach(found::add);
            if (each.parent() == SceneNode.NO_PARENT) {
                return found;
            }
        }
    }
}
