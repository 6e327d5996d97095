package org.diorama.scene.formation;

import java.util.List;
import java.util.Optional;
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
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegEnd;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Painted;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Spread;
import org.eclipse.jdt.annotation.Nullable;

/** Copies a model's legs into records. */
public final class Legs {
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

    /** Returns what a leg is called in lists. */
    public static String label(Leg leg) {
        return switch (leg.getKind()) {
            case MOVE ->
                "To " + (leg.getTarget() == null ? "nowhere" : leg.getTarget().getName());
            case KEEP_PLACES -> "Keep places";
            case LET_GO -> leg.isBackwards() ? "Fall backwards" : "Fall";
        };
    }

    /** Returns the formation that a leg leads to. One that is no move has none, whatever it had before. */
    public static @Nullable Node target(Leg leg) {
        return leg.getKind() == LegKind.MOVE ? leg.getTarget() : null;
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
                falls ? Optional.empty() : influences.detour(leg, begin + leg.getDuration()),
                colouring(leg, leg.getSeed(), begin, influences));
    }

    /** @param rate the samples a second that are kept of the fall */
    public static FallSettings fall(Leg leg, double rate, InfluenceReader influences) {
        return new FallSettings(
                rate,
                new Succession(Succession.Order.valueOf(leg.getReleaseOrder().name()), leg.getReleaseTime()),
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
