package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.base.Bounds;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneGraph;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Picks the colliders that the viewport draws, nearest first. It keeps its work, and is for one worker at a time. */
final class NearColliders {
    static final int MOST_SHAPES = 1500;
    static final int MOST_TRIANGLES = 300_000;

    /** Denser wires would hide the material of a selected mesh that is its own collider. */
    private static final int MOST_PLAIN_TRIANGLES = 500;

    /** @param ids of the nodes to show, or none for all */
    record Wanted(SceneGraph scene, double time, Optional<Set<String>> ids) {}

    /** @param slack how far the eye may move before others are among the nearest, in metres */
    record Picked(List<Wash> washes, Vector3dc eye, double slack) {
        static final Picked NONE = new Picked(List.of(), new Vector3d(), Double.POSITIVE_INFINITY);
    }

    private record Near(Colliders.Found found, Bounds bounds, double distance) {}

    private Colliders colliders = Colliders.NONE;
    private Map<Collider, float[]> wires = Map.of();

    Picked pick(Wanted wanted, Vector3dc eye) {
        SceneGraph scene = wanted.scene;
        colliders = colliders.next(
                scene,
                wanted.ids
                        .map(ids -> ids.stream()
                                .flatMap(id -> scene.node(id).stream())
                                .toList())
                        .orElse(scene.nodes()),
                wanted.time);
        Map<Collider, float[]> earlier = wires;
        wires = new HashMap<>();
        List<Wash> washes = new ArrayList<>();
        long triangles = 0;
        double slack = Double.POSITIVE_INFINITY;
        for (Near near : around(eye)) {
            PlacedShape placed = near.found.placed();
            int count = placed.shape() instanceof Collider.Triangles mesh ? mesh.count() : 0;
            if (count > MOST_PLAIN_TRIANGLES && look(wanted, near.found) == Wash.Look.WIRES) {
                continue;
            } else if (washes.size() < MOST_SHAPES && triangles + count <= MOST_TRIANGLES) {
                triangles += count;
                float[] corners = wires.computeIfAbsent(
                        placed.shape(),
                        shape -> earlier.containsKey(shape) ? earlier.get(shape) : ColliderWires.of(shape.triangles()));
                washes.add(new Wash(placed.transform(), corners, near.bounds, look(wanted, near.found)));
            } else {
                slack = Math.min(slack, 1 + near.distance / 4);
            }
        }
        return new Picked(washes, eye, slack);
    }

    /** A selected mesh that is its own collider keeps its colours. */
    private static Wash.Look look(Wanted wanted, Colliders.Found found) {
        boolean isPlain = wanted.ids.isPresent()
                && !(found.placed().shape() instanceof Collider.Capsule)
                && !wanted.scene.node(found.nodeId()).orElseThrow().solidity().isChosen();
        return isPlain ? Wash.Look.WIRES : Wash.Look.TINTED_WIRES;
    }

    /** Grows a box about the eye until it holds more shapes than can be shown, or all. */
    private List<Near> around(Vector3dc eye) {
        Bounds all = colliders.bounds();
        Bounds box = Bounds.at(eye);
        List<Colliders.Found> found = List.of();
        double gap = distance(all, eye);
        for (double reach = 8; found.size() <= MOST_SHAPES && gap < Float.MAX_VALUE; reach *= 1.5) {
            Bounds grown = box.grown(gap + reach);
            found = colliders.within(grown);
            if (grown.union(all).equals(grown)) {
                break;
            }
        }
        return found.stream()
                .map(each -> new Near(
                        each, each.placed().bounds(), distance(each.placed().bounds(), eye)))
                .sorted(Comparator.comparingDouble(Near::distance))
                .toList();
    }

    /** Returns the distance along the axis on which a point is furthest from a box. */
    private static double distance(Bounds box, Vector3dc point) {
        double x = Math.max(box.minX() - point.x(), point.x() - box.maxX());
        double y = Math.max(box.minY() - point.y(), point.y() - box.maxY());
        double z = Math.max(box.minZ() - point.z(), point.z() - box.maxZ());
        return Math.max(Math.max(0, x), Math.max(y, z));
    }
}
