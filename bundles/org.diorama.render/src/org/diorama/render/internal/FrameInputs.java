package org.diorama.render.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.graph.SceneGraph;
import org.diorama.render.frame.View;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.mesh.Batches;
import org.diorama.render.internal.terrain.PreparedTerrain;

/**
 * A scene made ready on a worker: instances posed, images loaded and shadows swept.
 *
 * @param scene as its key tracks have it at the frame's time
 */
public record FrameInputs(SceneGraph scene, Batches meshes, List<PreparedTerrain> grounds) {
    public static final FrameInputs NONE = new FrameInputs(SceneGraph.EMPTY, Batches.NONE, List.of());

    /**
     * Prepares the inputs of the next frame. It reuses what these inputs hold, after which they must not be drawn
     * again.
     *
     * @param frameTime decides what is visible, so that nothing is half there in the frame in which it appears
     */
    public FrameInputs next(View view, double frameTime) {
        Map<String, PreparedTerrain> before = new HashMap<>();
        grounds.forEach(ground -> before.put(ground.object().id(), ground));
        SceneGraph now = view.scene().at(view.time(), frameTime);
        int pixels = Math.max(view.width(), view.height());
        return new FrameInputs(
                now,
                new Batches(meshes, now, view),
                now.terrains().stream()
                        .filter(terrain -> terrain.transform().determinant3x3() != 0)
                        .map(terrain -> PreparedTerrain.of(terrain, now.sun(), pixels, before.get(terrain.id())))
                        .toList());
    }

    /** Returns the batches that do not depend on the camera. */
    List<Batch> batches() {
        return meshes.lasting();
    }

    /** Returns all that the camera itself may see. */
    List<Batch> batchesAndCover() {
        return Stream.concat(meshes.cover().stream(), batches().stream()).toList();
    }

    boolean showsSameAs(FrameInputs other) {
        return scene.equals(other.scene) && batches().equals(other.batches()) && grounds.equals(other.grounds);
    }

    /** Returns the batches that can shadow anything. A plain floor under all else would only spread the maps thin. */
    List<Batch> casters() {
        List<Batch> batches = batches();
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
