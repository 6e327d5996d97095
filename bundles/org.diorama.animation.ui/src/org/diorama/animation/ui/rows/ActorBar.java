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
import org.diorama.scene.keys.KeyTimes;

/** A clip in which a rigged mesh plays an animation. Stretching it plays more of that, at the same speed. */
record ActorBar(ActorClip lane, Drawn element) implements Bar {
    private static final double SHORTEST = 0.001;
    private static final double LONGEST = 3600;

    @Override
    public double start() {
        return lane.getStart();
    }

    @Override
    public double length() {
        return lane.getLength();
    }

    /** The cross-fade is pale. */
    @Override
    public List<Part> parts() {
        boolean follows = element.getClips().stream().anyMatch(other -> other.getStart() < start());
        double faded = start() + (follows ? Math.min(lane.getFade(), length()) : 0);
        return List.of(new Part(lane, start(), faded, true), new Part(lane, faded, end(), false));
    }

    @Override
    public Retimer retimer() {
        double before = length();
        return (start, length) -> {
            lane.setStart(start);
            lane.setLength(length == before ? before : Numbers.clamp(KeyTimes.tidyTime(length), SHORTEST, LONGEST));
        };
    }

    @Override
    public Status status(CompiledScene scene, OptionalDouble baking) {
        Optional<SceneObject> shown = scene.runtime().find(element.getId());
        Optional<SkeletalAnimation> animation = shown.flatMap(SceneObject::rig).flatMap(rig -> rig.animation(lane.getAction()));
        if (animation.isEmpty()) {
            return new Status(Readiness.BROKEN, shown.isEmpty() ? "Hidden" : "No such animation", lane.getAction(), 0);
        }
        String speed = lane.getSpeed() == 1 ? "" : " at " + Numbers.exact(lane.getSpeed()) + "\u00d7";
        return new Status(Readiness.BAKED, animation.get().name(), (lane.isLoop() ? "loops" : "once") + speed, 0);
    }
}
