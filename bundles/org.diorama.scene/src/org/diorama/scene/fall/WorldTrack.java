package org.diorama.scene.fall;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleFunction;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A node's transform into the world over time. It equals that of the next compilation if nothing moved the node. */
record WorldTrack(List<WorldTrack.Link> path) implements DoubleFunction<Matrix4dc> {
    /** @param drivers those that can change the transform */
    record Link(LocalTransform local, List<NodeDriver> drivers) {}

    static WorldTrack of(SceneGraph scene, SceneNode node) {
        Deque<Link> path = new ArrayDeque<>();
        for (SceneNode each = node; ; each = scene.nodes().get(each.parent())) {
            boolean moves = each.drivers().stream().anyMatch(NodeDriver::moves);
            path.addFirst(new Link(each.local(), moves ? each.drivers() : List.of()));
            if (each.parent() == SceneNode.NO_PARENT) {
                return new WorldTrack(List.copyOf(path));
            }
        }
    }

    boolean moves() {
        return path.stream().anyMatch(link -> !link.drivers.isEmpty());
    }

    @Override
    public Matrix4dc apply(double time) {
        Matrix4d world = new Matrix4d();
        for (Link link : path) {
            LocalTransform local = link.local;
            for (NodeDriver driver : link.drivers) {
                local = driver.move(local, time);
            }
            world = local.under(world);
        }
        return world;
    }
}
