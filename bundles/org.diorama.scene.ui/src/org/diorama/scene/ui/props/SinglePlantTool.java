package org.diorama.scene.ui.props;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.tick.Workers;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.props.Props;
import org.diorama.scene.props.SinglePlant;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.diorama.viewport.input.ToolEvent;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Plants, moves and removes one plant. What a press hits is found on a worker, and the drag that follows waits for
 * that.
 */
final class SinglePlantTool {
    /**
     * A plant in the hand.
     *
     * @param grip the point that was pressed, in the terrain's own space. The drag runs on the level plane through it.
     * @param start where the plant stood then
     */
    private record Held(SinglePlant plant, TerrainObject ground, Vector3d grip, Vector2d start) {}

    private final SceneDocument document;
    private final EditGesture gesture;
    private CompletableFuture<Optional<Held>> held = CompletableFuture.completedFuture(Optional.empty());

    SinglePlantTool(SceneDocument document, EditGesture gesture) {
        this.document = document;
        this.gesture = gesture;
    }

    /** @param species what a press on bare ground plants */
    void press(ToolEvent event, Prop species, TerrainObject ground, boolean removes) {
        SceneGraph scene = document.compiled().runtime();
        double time = document.playback().time();
        held = held.thenApplyAsync(before -> Picker.pick(scene, time, event.ray()), Workers.INTERACTIVE)
                .thenApplyAsync(hit -> hit.flatMap(at -> take(at, scene, species, ground, removes)), UiThread.EXECUTOR)
                .exceptionally(failure -> {
                    Errors.show("Cannot edit the plant", failure);
                    return Optional.empty();
                });
    }

    void drag(ToolEvent event) {
        held = held.thenApplyAsync(
                plant -> {
                    plant.ifPresent(each -> move(each, event));
                    return plant;
                },
                UiThread.EXECUTOR);
    }

    private Optional<Held> take(RayHit hit, SceneGraph scene, Prop species, TerrainObject ground, boolean removes) {
        gesture.end();
        Vector3d grip = ground.transform().invertAffine(new Matrix4d()).transformPosition(hit.point(), new Vector3d());
        if (hit.objectId().equals(ground.id()) && !removes) {
            gesture.edit("Plant " + species.getName(), () -> SinglePlant.plant(species, grip.x, grip.z));
            return SinglePlant.nearest(species, ground.terrain(), grip.x, grip.z)
                    .map(plant -> new Held(plant, ground, grip, plant.place()));
        }
        Optional<SinglePlant> found = Optional.empty();
        if (Scenes.find(document.scene(), hit.objectId()).orElse(null) instanceof Prop own
                && !SceneEdits.isLocked(own)
                && Props.holder(own, TerrainNode.class)
                        .filter(terrain -> terrain.getId().equals(ground.id()))
                        .isPresent()
                && scene.find(own.getId()).orElse(null) instanceof AnimatedObject plants) {
            Vector3d foot = plants.motion()
                    .restingPoses()
                    .get(0)
                    .matrix(hit.instance(), new Matrix4d())
                    .getTranslation(new Vector3d());
            found = SinglePlant.nearest(own, ground.terrain(), foot.x, foot.z);
        }
        found.filter(plant -> removes).ifPresent(plant -> gesture.edit("Remove Plant", plant::remove));
        return found.filter(plant -> !removes).map(plant -> new Held(plant, ground, grip, plant.place()));
    }

    private void move(Held plant, ToolEvent event) {
        Ray ray = event.ray().into(plant.ground.transform());
        double distance = (plant.grip.y - ray.origin().y()) / ray.direction().y();
        Vector3d to = ray.at(distance).sub(plant.grip).add(plant.start.x, 0, plant.start.y);
        if (distance > 0 && plant.ground.terrain().hasGroundAt(to.x, to.z)) {
            gesture.edit("Move Plant", () -> plant.plant.moveTo(to.x, to.z));
        }
    }
}
