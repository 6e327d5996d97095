package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.diorama.base.Bounds;
import org.diorama.base.tick.Workers;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.joml.Vector3d;

/** Stands nodes on what lies under them. */
final class GroundDrop {
    /** In metres. A ray that starts this much higher still meets the surface that a flat thing lies on. */
    private static final double CLEARANCE = 1e-3;

    private GroundDrop() {}

    /** Searches on a worker, and then edits unless the scene has changed meanwhile. */
    static void drop(SceneDocument document, List<Node> nodes) {
        if (!document.compilation().isCurrent()) {
            document.compilation().changed().add(new Runnable() {
                @Override
                public void run() {
                    document.compilation().changed().remove(this);
                    drop(document, nodes);
                }
            });
            return;
        }
        double time = document.playback().time();
        RuntimeScene scene = document.compiled().runtime().at(time);
        List<Bounds> boxes = nodes.stream().map(node -> box(scene, node, time)).toList();
        Set<String> falling = idsUnder(nodes);
        List<SceneObject> others = scene.objects().stream()
                .filter(object -> !falling.contains(object.id()))
                .toList();
        long state = document.history().state();
        CompletableFuture.supplyAsync(
                        () -> boxes.stream()
                                .map(box -> groundUnder(box, others, time) - box.minY())
                                .toList(),
                        Workers.INTERACTIVE)
                .whenCompleteAsync(
                        (rises, failure) -> {
                            if (failure != null) {
                                Errors.show("Cannot drop the selection", failure);
                            } else if (document.history().state() == state) {
                                document.history().edit("Drop to the Ground", () -> raise(nodes, rises, time));
                            }
                        },
                        UiThread.EXECUTOR);
    }

    /** The height of the first surface below the middle of a box's top, else of a terrain that buries it, else 0. */
    private static double groundUnder(Bounds box, List<SceneObject> objects, double time) {
        RuntimeScene all = RuntimeScene.of(objects);
        RuntimeScene terrains = RuntimeScene.of(all.terrains());
        return Picker.pick(all, time, down(box, box.maxY()))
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

    private static void raise(List<Node> nodes, List<Double> rises, double time) {
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            new Change.Move(new Vector3d(0, rises.get(i), 0))
                    .apply(Pose.of(node, time))
                    .write(node);
        }
    }

    /** Around the still things at and under a node, or else its origin. */
    private static Bounds box(RuntimeScene scene, Node node, double time) {
        Set<String> ids = idsUnder(List.of(node));
        Vector3d at = Pose.of(node, time).origin();
        return scene.objects().stream()
                .filter(object -> ids.contains(object.id()) && !(object instanceof AnimatedObject))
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
