package org.diorama.terrain.source;

import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.terrain.field.GroundParameters;

/** A point of a layer as named values, for forms. */
public final class PointParameters {
    public static final Parameter<Double> WIDTH =
            Parameter.number("width", "Width", 6, 0.05, 1e6).in("m").describedAs("[ and ] change it.");
    public static final Parameter<Double> LIFT = Parameter.number("lift", "Lift", 0, -1e5, 1e5)
            .in("m")
            .describedAs("Raises or sinks the line at this point.");
    public static final Parameter<Double> BANKING =
            Parameter.number("banking", "Banking", 0, -45, 45).in("\u00b0").describedAs("Leans the road to its right.");
    public static final Parameter<Boolean> BRIDGE = Parameter.toggle("bridge", "Bridge", false)
            .describedAs("Leaves the ground alone from here to the next point.");

    private PointParameters() {}

    public static Values of(SplinePoint point) {
        return Values.DEFAULTS
                .with(GroundParameters.X, point.x())
                .with(LIFT, point.y())
                .with(GroundParameters.Z, point.z())
                .with(WIDTH, point.width())
                .with(BANKING, point.roll())
                .with(BRIDGE, point.isFree());
    }

    /** Returns the point that the values describe, each of which is moved into its range. */
    public static SplinePoint fromValues(Values values) {
        return new SplinePoint(
                values.get(GroundParameters.X),
                values.get(LIFT),
                values.get(GroundParameters.Z),
                values.get(WIDTH),
                values.get(BANKING),
                values.get(BRIDGE));
    }
}
