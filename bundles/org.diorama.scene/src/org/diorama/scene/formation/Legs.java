package org.diorama.scene.formation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.Easing;
import org.diorama.animation.fall.FallSettings;
import org.diorama.animation.fall.Succession;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.Colouring;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Timing;
import org.diorama.animation.formation.Formation;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Features;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegEnd;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Painted;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Spread;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/** Copies a model's legs into records. */
public final class Legs {
    /** The features in which the parts of one split move differ. */
    private static final Set<EStructuralFeature> OF_PART = Set.of(
            ScenePackage.Literals.LEG__NAME,
            ScenePackage.Literals.LEG__DURATION,
            ScenePackage.Literals.LEG__HOLD,
            ScenePackage.Literals.LEG__STOPS_AT);

    private Legs() {}

    public static Easing easing(Leg leg) {
        return new Easing(
                Easing.Curve.valueOf(leg.getCurve().name()),
                Easing.Ends.valueOf(leg.getEnds().name()),
                leg.getPower(),
                leg.getSteps(),
                new Easing.Bezier(
                        leg.getFirstHandleX(), leg.getFirstHandleY(), leg.getSecondHandleX(), leg.getSecondHandleY()));
    }

    public static void setBezier(Leg leg, Easing.Bezier bezier) {
        leg.setFirstHandleX(bezier.x1());
        leg.setFirstHandleY(bezier.y1());
        leg.setSecondHandleX(bezier.x2());
        leg.setSecondHandleY(bezier.y2());
    }

    /** Returns a leg's name, or without one what it does. */
    public static String label(Leg leg) {
        return !leg.getName().isBlank()
                ? leg.getName()
                : switch (leg.getKind()) {
                    case MOVE ->
                        (leg.getStopsAt() < 1 ? "Towards " : "To ")
                                + (leg.getTarget() == null
                                        ? "nowhere"
                                        : leg.getTarget().getName());
                    case KEEP_PLACES -> "Keep places";
                    case LET_GO -> leg.isBackwards() ? "Fall backwards" : "Fall";
                };
    }

    /** Returns the formation that a leg leads to. One that is no move has none, whatever it had before. */
    public static @Nullable Node target(Leg leg) {
        return leg.getKind() == LegKind.MOVE ? leg.getTarget() : null;
    }

    /** Returns the share of its move at which a leg takes over from the one before it, or 0 if it starts its own. */
    public static double resumesAt(Leg leg) {
        return neighbour(leg, -1)
                .filter(earlier -> earlier.getStopsAt() < leg.getStopsAt()
                        && leg.getKind() != LegKind.LET_GO
                        && Features.editable(leg.eClass()).stream()
                                .allMatch(feature -> OF_PART.contains(feature)
                                        || Objects.equals(leg.eGet(feature), earlier.eGet(feature))))
                .map(Leg::getStopsAt)
                .orElse(0.0);
    }

    /** Returns the seconds from a leg's start to the end of its move, which later legs may take up. */
    static double untilArrival(Leg leg) {
        return leg.getDuration()
                + nextPart(leg).map(next -> leg.getHold() + untilArrival(next)).orElse(0.0);
    }

    private static Optional<Leg> nextPart(Leg leg) {
        return leg.getStopsAt() < 1 ? neighbour(leg, 1).filter(next -> resumesAt(next) > 0) : Optional.empty();
    }

    private static Optional<Leg> neighbour(Leg leg, int step) {
        List<Leg> all = leg.eContainer() instanceof Animator animator ? animator.getLegs() : List.of(leg);
        int index = all.indexOf(leg) + step;
        return index >= 0 && index < all.size() ? Optional.of(all.get(index)) : Optional.empty();
    }

    /** A leg cannot stop short of the heap from which the pieces then rise, or they would jump there. */
    private static FlightPlan.Share share(Leg leg) {
        boolean arrives = leg.getKind() == LegKind.LET_GO
                || leg.getStopsAt() < 1 && nextPart(leg).isEmpty() && leadsToHeap(leg);
        return new FlightPlan.Share(resumesAt(leg), arrives ? 1 : leg.getStopsAt());
    }

    private static boolean leadsToHeap(Leg leg) {
        return neighbour(leg, 1)
                .filter(next -> next.getKind() == LegKind.KEEP_PLACES
                        ? leadsToHeap(next)
                        : next.getKind() == LegKind.LET_GO && next.isBackwards())
                .isPresent();
    }

    /** @param begin the time of the scene at which the leg does */
    public static FlightPlan.Leg of(Leg leg, Formation target, double begin, InfluenceReader influences) {
        Variations at = new Variations(influences, begin);
        InstanceValue late = at.value(
                leg.getLateStartBy(),
                leg.getLateStartFrom(),
                leg.getLateStartTo(),
                leg.getLateStartImage(),
                leg.getLateStartPoint(),
                leg.getLateStartField());
        Timing timing = new Timing(
                easing(leg),
                late,
                leg.isSameFlightTime()
                        ? late.remainder()
                        : at.value(
                                leg.getEarlyFinishBy(),
                                leg.getEarlyFinishFrom(),
                                leg.getEarlyFinishTo(),
                                leg.getEarlyFinishImage(),
                                leg.getEarlyFinishPoint(),
                                leg.getEarlyFinishField()),
                at.value(
                        leg.getExponentBy(),
                        leg.getExponentFrom(),
                        leg.getExponentTo(),
                        leg.getExponentImage(),
                        leg.getExponentPoint(),
                        leg.getExponentField()),
                leg.getMeasuredIn() == LegEnd.ORIGIN);
        boolean falls = leg.getKind() == LegKind.LET_GO;
        ArcAndSpin arcAndSpin = new ArcAndSpin(
                leg.getArc(),
                leg.getArcScatter(),
                leg.getSpins(),
                ArcAndSpin.Axis.valueOf(leg.getSpinAxis().name()));
        return new FlightPlan.Leg(
                target,
                leg.getDuration(),
                leg.getHold(),
                timing,
                Pairing.valueOf(leg.getPairing().name()),
                falls ? ArcAndSpin.NONE : arcAndSpin,
                leg.getSeed(),
                !falls
                        ? FlightPlan.Kind.valueOf(leg.getKind().name())
                        : leg.isBackwards() ? FlightPlan.Kind.RISE : FlightPlan.Kind.FALL,
                falls ? Optional.empty() : influences.detour(leg, begin + untilArrival(leg)),
                colouring(leg, leg.getSeed(), begin, influences),
                share(leg),
                leg.getPace());
    }

    /** @param rate the samples a second that are kept of the fall */
    public static FallSettings fall(Leg leg, double rate, InfluenceReader influences) {
        return new FallSettings(
                rate,
                leg.getPace(),
                new Succession(
                        Succession.Order.valueOf(leg.getReleaseOrder().name()), leg.getReleaseTime() * leg.getPace()),
                Optional.ofNullable(leg.getReleaseField()).map(influences::field),
                leg.getGravity(),
                leg.getFriction(),
                leg.getBounce(),
                leg.getIterations(),
                leg.isFloor(),
                leg.getWind(),
                leg.getBlast(),
                leg.getBlastCentre(),
                leg.getBlastRadius(),
                leg.getSeed());
    }

    /** @param time of the scene, at which fields are taken */
    public static Colouring colouring(Painted model, int seed, double time, InfluenceReader influences) {
        if (model.getColourBy() == ColourSource.UNCHANGED && !model.isSetsGlow()) {
            return Colouring.NONE;
        }
        Variations at = new Variations(influences, time);
        boolean varies = Features.applies(model, ScenePackage.Literals.PAINTED__COLOUR_SPREAD);
        List<Rgb> colours = List.of(
                model.getFirstColour(),
                model.getSecondColour(),
                model.getThirdColour(),
                model.getFourthColour(),
                model.getFifthColour(),
                model.getSixthColour());
        return new Colouring(
                Colouring.Source.valueOf(model.getColourBy().name()),
                colours.subList(0, varies ? model.getColours() : 1),
                varies
                        ? at.value(
                                model.getColourSpread(),
                                0,
                                1,
                                model.getColourSpreadImage(),
                                Vec3.ZERO,
                                model.getColourField())
                        : InstanceValue.constant(0),
                model.getColourBy() == ColourSource.IMAGE ? model.getColourImage() : "",
                model.isSetsGlow()
                        ? Optional.of(at.value(
                                model.getGlowBy(),
                                model.getGlowFrom(),
                                model.getGlowTo(),
                                model.getGlowImage(),
                                Vec3.ZERO,
                                model.getGlowField()))
                        : Optional.empty(),
                seed);
    }

    /** Makes the values that differ between instances, with fields as they are at a time. */
    private record Variations(InfluenceReader influences, double time) {
        InstanceValue value(
                Spread spread, double from, double to, String image, Vec3 point, @Nullable Influence field) {
            InstanceValue.Source source = InstanceValue.Source.valueOf(spread.name());
            return spread == Spread.FIELD && field != null
                    ? new InstanceValue(source, from, to, image, point, Optional.of(influences.field(field)), time)
                    : new InstanceValue(source, from, to, image, point);
        }
    }
}
