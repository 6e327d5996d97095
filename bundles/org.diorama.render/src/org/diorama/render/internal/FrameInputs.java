package org.diorama.render.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.render.frame.View;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.InstancePose;
import org.diorama.render.internal.terrain.PreparedTerrain;

/**
 * A scene made ready on a worker: instances posed, images loaded and shadows swept.
 *
 * @param scene as its key tracks have it at the frame's time
 */
public record FrameInputs(SceneGraph scene, List<Batch> batches, List<PreparedTerrain> grounds) {
    public static final FrameInputs NONE = new FrameInputs(SceneGraph.EMPTY, List.of(), List.of());

    /**
     * Prepares the inputs of the next frame. It reuses what these inputs hold, after which they must not be drawn
     * again.
     */
    public FrameInputs next(View view) {
        Map<String, InstancePose> poses = new HashMap<>();
        batches.forEach(batch -> poses.put(batch.id(), batch.pose()));
        Map<String, PreparedTerrain> before = new HashMap<>();
        grounds.forEach(ground -> before.put(ground.object().id(), ground));
        FrameInputs next = new FrameInputs(view.scene().at(view.time()), new ArrayList<>(), new ArrayList<>());
        Map<String, InstancePose> posed = next.scene.animators().parallelStream()
                .collect(Collectors.toMap(
                        AnimatedObject::id, each -> InstancePose.of(each, view.time(), poses.get(each.id()))));
        int pixels = Math.max(view.width(), view.height());
        SceneObject.Visitor<Boolean, RuntimeException> adding = new SceneObject.Visitor<>() {
            @Override
            public Boolean mesh(MeshObject still) {
                return next.batches.add(new Batch(still.id(), still.transform(), still.mesh(), null, still.bounds()));
            }

            @Override
            public Boolean instances(AnimatedObject moving) {
                InstancePose pose = posed.get(moving.id());
                Bounds bounds = pose.bounds().transformed(moving.transform());
                return next.batches.add(new Batch(moving.id(), moving.transform(), moving.mesh(), pose, bounds));
            }

            @Override
            public Boolean terrain(TerrainObject terrain) {
                return terrain.transform().determinant3x3() != 0
                        && next.grounds.add(
                                PreparedTerrain.of(terrain, next.scene.sun(), pixels, before.get(terrain.id())));
            }
        };
        next.scene.objects().forEach(object -> object.accept(adding));
        return next;
    }

    /** Returns the batches that can shadow anything. A plain floor under all else would only spread the maps thin. */
    List<Batch> casters() {
        Batch lowest = batches.stream()
                .min(Comparator.comparingDouble(batch -> batch.bounds().maxY()))
                .orElse(null);
        List<Batch> others = batches.stream().filter(batch -> batch != lowest).toList();
        boolean isFloor = lowest != null
                && lowest.isSlab()
                && grounds.isEmpty()
                && others.stream().allMatch(batch -> batch.standsOn(lowest));
        return isFloor ? others : batches;
    }

    List<String> warnings() {
        return grounds.stream()
                .flatMap(ground -> ground.warnings().stream())
                .distinct()
                .toList();
    }
}
