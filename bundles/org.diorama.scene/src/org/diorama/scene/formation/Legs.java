package org.diorama.scene.formation;

import org.diorama.animation.Easing;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Timing;
import org.diorama.animation.formation.Formation;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegEnd;
import org.diorama.model.scene.Spread;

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

    public static FlightPlan.Leg of(Leg leg, Formation target) {
        InstanceValue late = value(
                leg.getLateStartBy(),
                leg.getLateStartFrom(),
                leg.getLateStartTo(),
                leg.getLateStartImage(),
                leg.getLateStartPoint());
        Timing timing = new Timing(
                easing(leg),
                late,
                leg.isSameFlightTime()
                        ? late.remainder()
                        : value(
                                leg.getEarlyFinishBy(),
                                leg.getEarlyFinishFrom(),
                                leg.getEarlyFinishTo(),
                                leg.getEarlyFinishImage(),
                                leg.getEarlyFinishPoint()),
                value(
                        leg.getExponentBy(),
                        leg.getExponentFrom(),
                        leg.getExponentTo(),
                        leg.getExponentImage(),
                        leg.getExponentPoint()),
                leg.getMeasuredIn() == LegEnd.ORIGIN);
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
                arcAndSpin,
                leg.getSeed());
    }

    private static InstanceValue value(Spread spread, double from, double to, String image, Vec3 point) {
        return new InstanceValue(InstanceValue.Source.valueOf(spread.name()), from, to, image, point);
    }
}
