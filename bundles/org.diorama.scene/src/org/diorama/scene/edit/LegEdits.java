package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ReleaseOrder;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Reorders and splits the legs of an animator. Each leg sets off from where the one before it ends, so nothing jumps.
 */
public final class LegEdits {
    private LegEdits() {}

    /** Returns the time of the scene at which a leg begins. */
    public static double startOf(Clip clip, Leg leg) {
        return clip.getDelay()
                + clip.getAnimator().getLegs().stream()
                        .takeWhile(earlier -> earlier != leg)
                        .mapToDouble(earlier -> earlier.getDuration() + earlier.getHold())
                        .sum();
    }

    /** Puts legs in front of the one that has an index now. The index may be that after the last. */
    public static void move(Animator animator, Collection<Leg> moved, int index) {
        List<Leg> all = animator.getLegs();
        List<Leg> order = new ArrayList<>(all);
        order.removeAll(moved);
        order.addAll(
                (int) all.stream().limit(index).filter(order::contains).count(),
                all.stream().filter(moved::contains).toList());
        reorder(animator, order);
    }

    /** Puts legs in the place of another, and that one in the place of the first of them. */
    public static void swap(Animator animator, Collection<Leg> moved, Leg other) {
        List<Leg> own = animator.getLegs().stream().filter(moved::contains).toList();
        List<Leg> order = new ArrayList<>();
        for (Leg leg : animator.getLegs()) {
            if (leg == other) {
                order.addAll(own);
            } else if (leg == own.get(0) || !own.contains(leg)) {
                order.add(leg == own.get(0) ? other : leg);
            }
        }
        reorder(animator, order);
    }

    /** Whether a leg can be split so many seconds after its start. A fall that plays backwards is of one piece. */
    public static boolean canSplit(Leg leg, double seconds) {
        boolean isRising = leg.getKind() == LegKind.LET_GO && leg.isBackwards();
        return seconds >= (isRising ? leg.getDuration() : Timed.SHORTEST)
                && seconds <= leg.getDuration() + leg.getHold() - Timed.SHORTEST;
    }

    /**
     * Splits a leg so many seconds after its start, and returns the second part. A move plays as before, since that
     * part takes it up where the first stops. The rest of a hold becomes a leg that keeps places.
     */
    public static Leg split(Leg leg, double seconds) {
        double rest = KeyTimes.tidyTime(leg.getDuration() - seconds);
        Leg second;
        if (rest < Timed.SHORTEST) {
            double held = KeyTimes.tidyTime(seconds - leg.getDuration());
            second = SceneFactory.eINSTANCE.createLeg();
            second.setKind(LegKind.KEEP_PLACES);
            second.setDuration(KeyTimes.tidyTime(leg.getHold() - held));
            leg.setHold(held);
        } else {
            second = EcoreUtil.copy(leg);
            second.setName(leg.getName().isEmpty() ? "" : leg.getName() + " 2");
            second.setDuration(rest);
            if (leg.getKind() == LegKind.LET_GO) {
                // The pieces go on at the speeds that they have, and are not thrown or held again.
                second.setBlast(0);
                second.setReleaseOrder(ReleaseOrder.ALL_AT_ONCE);
                second.setReleaseField(null);
            } else {
                double from = Legs.resumesAt(leg);
                leg.setStopsAt(Numbers.parse(
                        Numbers.rounded(from + (leg.getStopsAt() - from) * seconds / leg.getDuration(), 9)));
            }
            leg.setDuration(KeyTimes.tidyTime(seconds));
            leg.setHold(0);
        }
        List<Leg> all = ((Animator) leg.eContainer()).getLegs();
        all.add(all.indexOf(leg) + 1, second);
        return second;
    }

    /**
     * Textures and colours are measured in the first target unless another is named, so that one is named if it
     * changes.
     */
    private static void reorder(Animator animator, List<Leg> order) {
        Optional<Node> anchor = firstTarget(animator.getLegs());
        if (animator.getAnchor() == null && !anchor.equals(firstTarget(order))) {
            anchor.ifPresent(animator::setAnchor);
        }
        ECollections.setEList(animator.getLegs(), order);
    }

    private static Optional<Node> firstTarget(List<Leg> legs) {
        return legs.stream().flatMap(leg -> Stream.ofNullable(Legs.target(leg))).findFirst();
    }
}
