package org.diorama.animation.ui.rows;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Numbers;
import org.diorama.graph.SceneObject;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Drawn;
import org.diorama.scene.CompiledScene;

/** The bar of a clip in which a rigged mesh plays an animation. */
record ActorBar(ActorClip lane, Drawn element) implements ClipBar {

    @Override
    public String id() {
        return element.getId();
    }

    @Override
    public double start() {
        return lane.getStart();
    }

    @Override
    public double length() {
        return lane.getLength();
    }

    /** Returns the cross-fade from the clip before, which is drawn pale, and the rest of the clip. */
    @Override
    public List<Part> parts() {
        boolean follows = element.getClips().stream().anyMatch(other -> other.getStart() < start());
        double faded = start() + (follows ? Math.min(lane.getFade(), length()) : 0);
        return List.of(new Part(lane, start(), faded, true), new Part(lane, faded, end(), false));
    }

    @Override
    public Status status(CompiledScene scene, OptionalDouble baking) {
        Optional<SceneObject> shown = scene.runtime().find(element.getId());
        Optional<SkeletalAnimation> animation =
                shown.flatMap(SceneObject::rig).flatMap(rig -> rig.animation(lane.getAction()));
        if (animation.isEmpty()) {
            return Status.broken(shown.isEmpty() ? "Hidden" : "No such animation", lane.getAction());
        }
        String speed = lane.getSpeed() == 1 ? "" : " at " + Numbers.exact(lane.getSpeed()) + "\u00d7";
        return new Status(false, animation.get().name(), (lane.isLoop() ? "loops" : "once") + speed, List.of());
    }
}
