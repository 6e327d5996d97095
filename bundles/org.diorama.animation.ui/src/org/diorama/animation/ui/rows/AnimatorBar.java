package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.diorama.base.Numbers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.CompiledScene;

/** The bar of an animator's clip, whose parts are its legs and their holds. */
record AnimatorBar(Clip lane) implements ClipBar {

    @Override
    public Animator element() {
        return lane.getAnimator();
    }

    @Override
    public double start() {
        return lane.getDelay();
    }

    @Override
    public double length() {
        return Scenes.duration(element());
    }

    @Override
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        double time = start();
        for (Leg leg : element().getLegs()) {
            double arrival = time + leg.getDuration();
            parts.add(new Part(leg, time, arrival, false));
            time = arrival + leg.getHold();
            if (time > arrival) {
                parts.add(new Part(leg, arrival, time, true));
            }
        }
        return parts;
    }

    @Override
    public Status status(CompiledScene scene, OptionalDouble baking) {
        CompiledAnimator animator = scene.animator(element().getId()).orElse(null);
        if (animator == null) {
            return new Status(Readiness.BROKEN, "Cannot play", "", 0);
        }
        String size = Numbers.bytes(animator.bakeBytes());
        int instances = animator.live().count();
        String count = Numbers.count(instances) + (instances == 1 ? " instance" : " instances");
        if (baking.isPresent()) {
            double done = baking.getAsDouble();
            return new Status(Readiness.LIVE, "Baking " + Math.round(done * 100) + "%", count, done);
        }
        return animator.isBaked()
                ? new Status(Readiness.BAKED, "Baked, " + size, count, 0)
                : new Status(Readiness.LIVE, "Not baked, about " + size, count, 0);
    }
}
