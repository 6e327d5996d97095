package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.routine.Falls;
import org.diorama.base.Numbers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.CompiledScene;

/** The bar of an animator's clip, whose parts are its legs and their holds. */
record AnimatorBar(Clip lane) implements ClipBar {

    @Override
    public String id() {
        return element().getId();
    }

    private Animator element() {
        return lane.getAnimator();
    }

    List<LegBlock> legs() {
        List<LegBlock> legs = new ArrayList<>();
        for (Leg leg : element().getLegs()) {
            legs.add(new LegBlock(
                    leg, legs.isEmpty() ? start() : legs.get(legs.size() - 1).end()));
        }
        return legs;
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
        for (LegBlock block : legs()) {
            parts.add(new Part(block.leg(), block.start(), block.arrival(), false));
            if (block.end() > block.arrival()) {
                parts.add(new Part(block.leg(), block.arrival(), block.end(), true));
            }
        }
        return parts;
    }

    @Override
    public Status status(CompiledScene scene, OptionalDouble baking) {
        CompiledAnimator animator = scene.animator(element().getId()).orElse(null);
        if (animator == null) {
            return Status.broken("Cannot play", "");
        }

        int instances = animator.live().count();
        String count = Numbers.count(instances, "piece");
        if (animator.falls().isEmpty()) {
            return new Status(false, count, "", List.of());
        }
        String text = animator.isBaked()
                ? "Baked, " + Numbers.bytes(animator.bakeBytes())
                : baking.isPresent()
                        ? "Simulating " + Math.round(baking.getAsDouble() * 100) + "%"
                        : animator.bake().isPresent() ? "Not simulated" : "Cannot be simulated";
        return new Status(false, text, count, animator.isBaked() ? List.of() : unbaked(animator));
    }

    /** Returns the rest of the first fall that is not complete, and the falls after it. */
    private List<Span> unbaked(CompiledAnimator animator) {
        Fall fall = animator.falls().get(animator.falls().size() - 1);
        Falls.Release release = fall.script().release();
        double reached = fall.script().sceneTime(fall.done());
        List<Span> spans =
                new ArrayList<>(List.of(new Span(Math.min(reached, release.end()), Math.max(reached, release.end()))));
        for (Part part : parts()) {
            if (part.object() instanceof Leg leg
                    && leg.getKind() == LegKind.LET_GO
                    && !part.resting()
                    && element().getLegs().indexOf(leg) > release.leg()) {
                spans.add(new Span(part.from(), part.to()));
            }
        }
        return spans;
    }
}
