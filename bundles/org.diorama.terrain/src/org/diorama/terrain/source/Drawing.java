package org.diorama.terrain.source;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;

/** What a layer's points stand for. */
public enum Drawing {
    /** The layer has no points. */
    NONE,
    /** The layer has one place. */
    PLACE,
    LINE,
    OUTLINE;

    public static final Parameter<Boolean> CLOSED =
            Parameter.toggle("closed", "Closed", false).describedAs("Leads back from the last point to the first.");
    public static final Parameter<Boolean> STRAIGHT =
            Parameter.toggle("straight", "Straight", false).describedAs("Runs straight from point to point.");

    Spline spline(List<SplinePoint> points, Values values) {
        return new Spline(points, this == OUTLINE || values.get(CLOSED), !values.get(STRAIGHT));
    }
}
