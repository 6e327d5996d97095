package org.diorama.terrain.field;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GroundMove;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;

/** Parameters that layers and fields share, and whose values must follow when the terrain changes under them. */
public final class GroundParameters {
    public static final double FAR = 1e9;

    /** The type of a parameter that holds the index of a template. Forms show it as a choice. */
    private static final ParameterType<Integer> TEMPLATE_TYPE =
            new ParameterType.Whole(Route.NO_STRIP, Template.MAX_COUNT - 1, "");

    public static final Parameter<Integer> TEMPLATE = template("template", "Template", 1);
    public static final Parameter<Integer> SEED =
            Parameter.whole("seed", "Seed", 1, 0, 999_999).describedAs("The same seed always gives the same result.");
    public static final Parameter<Double> X =
            Parameter.number("x", "X", 0, -FAR, FAR).in("m");
    public static final Parameter<Double> Z =
            Parameter.number("z", "Z", 0, -FAR, FAR).in("m");

    private GroundParameters() {}

    /** Describes the index of a template, which is negative for none. */
    public static Parameter<Integer> template(String id, String label, int defaultIndex) {
        return new Parameter<>(id, label, "", "", TEMPLATE_TYPE, defaultIndex);
    }

    public static boolean isTemplate(Parameter<?> parameter) {
        return parameter.type() == TEMPLATE_TYPE;
    }

    /** Returns the values with each template's index replaced. */
    public static Values renumbered(Values values, List<Parameter<?>> parameters, IntUnaryOperator change) {
        Values result = values;
        for (Parameter<?> parameter : parameters) {
            if (isTemplate(parameter) && values.get(parameter) instanceof Integer index && index >= 0) {
                result = result.with(template(parameter.id(), "", 0), change.applyAsInt(index));
            }
        }
        return result;
    }

    /** Returns the values with {@link #X} and {@link #Z} on the same ground after a move. */
    public static Values placed(Values values, GroundMove move) {
        return with(with(values, X, move.x(values.get(X))), Z, move.z(values.get(Z)));
    }

    /** Returns the values with some of them multiplied. */
    public static Values scaled(Values values, double factor, List<Parameter<Double>> parameters) {
        Values result = values;
        for (Parameter<Double> parameter : parameters) {
            result = with(result, parameter, values.get(parameter) * factor);
        }
        return result;
    }

    private static Values with(Values values, Parameter<Double> parameter, double value) {
        return value == values.get(parameter)
                ? values
                : values.with(parameter, parameter.type().constrain(value));
    }
}
