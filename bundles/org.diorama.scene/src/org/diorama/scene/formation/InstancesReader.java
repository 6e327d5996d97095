package org.diorama.scene.formation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.animation.formation.Formation;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.Place;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.InstancesDescription.AnimatorItem;
import org.diorama.scene.formation.InstancesDescription.StillItem;
import org.diorama.scene.keys.KeysDescription;
import org.diorama.scene.material.Geometry;
import org.diorama.scene.material.Look;
import org.diorama.scene.query.EditingAids;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes an {@link InstancesDescription}. Where keys move a formation, its surface or its animator, the formation is
 * taken as it is when the leg that leads to it ends. A first formation is taken at time 0.
 */
final class InstancesReader {
    /** What stands in the preview of a generator that nothing uses yet. */
    private static final Look STAND_IN =
            new Look(new Geometry.BuiltIn(Shape.BOX, new Vec3(0.25, 0.25, 0.25)), Optional.empty());

    private final Scene scene;
    private final EditingAids aids;
    private final Collection<Problem> problems;
    private final KeysDescription keys;

    /** When instances first arrive in the places of each generator, in seconds. */
    private final Map<Generator, Double> arrivals = new HashMap<>();

    InstancesReader(Scene scene, EditingAids aids, KeysDescription keys, Collection<Problem> problems) {
        this.scene = scene;
        this.aids = aids;
        this.problems = problems;
        this.keys = keys;
    }

    InstancesDescription read() {
        Map<Animator, Clip> clips = new HashMap<>();
        scene.getConductor().getClips().forEach(clip -> clips.putIfAbsent(clip.getAnimator(), clip));
        Predicate<Lane> plays = aids.playing(scene.getConductor());
        var read = new InstancesDescription(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<Generator, Look> looks = new HashMap<>();
        for (Drawn node : Scenes.all(scene, Drawn.class)) {
            if (node instanceof Animator animator) {
                Clip clip = clips.computeIfAbsent(animator, missing -> SceneFactory.eINSTANCE.createClip());
                movement(animator, clip.getDelay())
                        .ifPresent(moves -> read.animators()
                                .add(new AnimatorItem(
                                        Place.of(node, aids),
                                        Look.of(node, problems),
                                        moves,
                                        clip.getDelay(),
                                        animator.getSampleRate(),
                                        plays.test(clip))));
            } else if (node instanceof Copies copies) {
                formation(node, copies.getFormation(), 0, "to stand in")
                        .ifPresent(formation -> read.copies()
                                .add(new StillItem(Place.of(node, aids), Look.of(node, problems), formation)));
            }
            Formations.visitedBy(node)
                    .flatMap(formation -> Scenes.all(formation, Generator.class).stream())
                    .forEach(generator -> looks.computeIfAbsent(generator, unused -> Look.of(node.getMesh(), null)));
        }
        for (Generator generator : Scenes.all(scene, Generator.class)) {
            double time = arrivals.getOrDefault(generator, 0.0);
            new FormationReader(keys, time, problems)
                    .part(generator, generator)
                    .ifPresent(part -> read.generators()
                            .add(new StillItem(
                                    place(generator, time),
                                    looks.getOrDefault(generator, STAND_IN),
                                    new Formation(List.of(part)))));
        }
        return read;
    }

    private Optional<org.diorama.animation.flight.FlightPlan> movement(Animator animator, double delay) {
        Optional<Formation> start = formation(animator, animator.getStart(), 0, "to start in");
        List<org.diorama.animation.flight.FlightPlan.Leg> legs = new ArrayList<>();
        double time = delay;
        double anchoredAt = 0;
        for (Leg leg : animator.getLegs()) {
            time += leg.getDuration();
            formation(
                            animator,
                            leg.getTarget(),
                            time,
                            "for leg " + (animator.getLegs().indexOf(leg) + 1))
                    .ifPresent(target -> legs.add(Legs.of(leg, target)));
            anchoredAt = leg.getTarget() == animator.getAnchor() ? time : anchoredAt;
            time += leg.getHold();
        }
        if (start.isEmpty() || legs.size() < animator.getLegs().size()) {
            return Optional.empty();
        }
        return animator.getAnchor() == null
                ? Optional.of(new org.diorama.animation.flight.FlightPlan(animator.getCount(), start.get(), legs))
                : formation(animator, animator.getAnchor(), anchoredAt, "for its texture")
                        .map(anchor ->
                                new org.diorama.animation.flight.FlightPlan(animator.getCount(), start.get(), legs, anchor));
    }

    private Optional<Formation> formation(Node user, @Nullable Node node, double time, String purpose) {
        if (node != null) {
            Scenes.all(node, Generator.class).forEach(generator -> arrivals.putIfAbsent(generator, time));
        }
        return new FormationReader(keys, time, problems).formation(user, node, purpose);
    }

    private Place place(Generator generator, double time) {
        Place unkeyed = Place.of(generator, aids);
        return keys.nodes().containsKey(unkeyed.id())
                ? new Place(
                        unkeyed.id(),
                        unkeyed.name(),
                        keys.nodes().get(unkeyed.id()).world(time),
                        unkeyed.shown())
                : unkeyed;
    }
}
