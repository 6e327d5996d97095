package org.diorama.runtime.terrain;

import java.util.List;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** A water plane as named values, for forms and files. */
public final class WaterParameters {
    private static final double FAR = 1e9;

    public static final Parameter<Double> LEVEL =
            Parameter.number("level", "Level", 0, -FAR, FAR).in("m").describedAs("The height of the surface.");
    public static final Parameter<Double> X =
            Parameter.number("x", "West edge", 0, -FAR, FAR).in("m");
    public static final Parameter<Double> Z =
            Parameter.number("z", "North edge", 0, -FAR, FAR).in("m");
    public static final Parameter<Double> SIZE_X =
            Parameter.number("sizeX", "Width", 100, 0, FAR).in("m");
    public static final Parameter<Double> SIZE_Z =
            Parameter.number("sizeZ", "Length", 100, 0, FAR).in("m");
    public static final Parameter<Rgb> COLOUR =
            Parameter.colour("colour", "Colour", Water.DEFAULT_COLOUR).describedAs("The colour of deep water.");
    public static final Parameter<Double> CLARITY = Parameter.number(
                    "clarity", "Clarity", Water.DEFAULT_CLARITY, 0.01, 10_000)
            .in("m")
            .describedAs("The depth at which the ground fades from view.");

    public static final Parameter<Boolean> SEA =
            Parameter.toggle("sea", "Sea", false).describedAs("Reaches the horizon, in place of a rectangle.");

    public static final List<Parameter<?>> ALL = List.of(LEVEL, SEA, X, Z, SIZE_X, SIZE_Z, COLOUR, CLARITY);

    private WaterParameters() {}

    public static Water fromValues(Values values) {
        return new Water(
                values.get(LEVEL),
                values.get(X),
                values.get(Z),
                values.get(SIZE_X),
                values.get(SIZE_Z),
                values.get(COLOUR),
                values.get(CLARITY),
                values.get(SEA));
    }
}
