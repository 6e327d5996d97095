package org.diorama.scene.formation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.diorama.animation.formation.Formation;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.SceneKeys;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A stay of a node's instances in a formation. Where keys move the formation, its surface or the node, the formation is
 * taken as it is at the time of the visit.
 *
 * @param time at which the instances arrive, in seconds
 * @param purpose completes "has no formation"
 */
public record Visit(Drawn user, @Nullable Node formation, double time, String purpose) {
    /** Returns all visits of a node, which has none unless it is an animator or copies. */
    public static List<Visit> allOf(Drawn node, ToDoubleFunction<Animator> delays) {
        if (node instanceof Animator animator) {
            return of(animator, delays.applyAsDouble(animator));
        }
        return node instanceof Copies copies ? List.of(of(copies)) : List.of();
    }

    /**
     * Returns an animator's start, the target of each leg that is a move, and last the formation of its texture, if it
     * names one.
     */
    public static List<Visit> of(Animator animator, double delay) {
        List<Visit> visits = new ArrayList<>(List.of(new Visit(animator, animator.getStart(), 0, "to start in")));
        double time = delay;
        double anchoredAt = 0;
        for (Leg leg : animator.getLegs()) {
            double arrival = time + Legs.untilArrival(leg);
            if (leg.getKind() == LegKind.MOVE) {
                visits.add(new Visit(
                        animator,
                        leg.getTarget(),
                        arrival,
                        "for leg " + (animator.getLegs().indexOf(leg) + 1)));
                anchoredAt = leg.getTarget() == animator.getAnchor() ? arrival : anchoredAt;
            }
            time += leg.getDuration() + leg.getHold();
        }
        if (animator.getAnchor() != null) {
            visits.add(new Visit(animator, animator.getAnchor(), anchoredAt, "for its texture"));
        }
        return visits;
    }

    public static Visit of(Copies copies) {
        return new Visit(copies, copies.getFormation(), 0, "to stand in");
    }

    public List<Generator> generators() {
        Node visited = formation;
        return visited == null ? List.of() : Scenes.all(visited, Generator.class);
    }

    /** Copies the formation into records, or reports what keeps it from being made. */
    public Optional<Formation> read(SceneKeys keys, Consumer<Problem> problems) {
        return new FormationReader(keys.spaceAt(time), problems).formation(user, formation, purpose);
    }
}
