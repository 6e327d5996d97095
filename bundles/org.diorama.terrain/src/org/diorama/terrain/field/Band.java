package org.diorama.terrain.field;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/**
 * The parameters by which a field takes a range of some measure, with soft, uneven borders. A bound that lies at the
 * end of its own range is open.
 */
public record Band(Parameter<Double> from, Parameter<Double> to, Parameter<Double> blend) {
    public static final Parameter<Double> UNEVENNESS = Parameter.number("unevenness", "Unevenness", 0.5, 0, 1)
            .describedAs("How far the border wanders within its blend.");

    /** The narrowest blend, which makes a hard border. */
    private static final double HARD = 1e-20;

    static Band of(String unit, double min, double max, double from, double to, double blend) {
        return new Band(
                Parameter.number("from", "From", from, min, max).in(unit),
                Parameter.number("to", "To", to, min, max).in(unit),
                Parameter.number("blend", "Blend", blend, 0, max)
                        .in(unit)
                        .describedAs("The range over which the border fades."));
    }

    List<Parameter<?>> parameters() {
        return List.of(from, to, blend, UNEVENNESS);
    }

    Values scaled(Values values, double factor) {
        return GroundParameters.scaled(values, factor, List.of(from, to, blend));
    }

    /** Returns whether no measure between two has any weight. */
    boolean misses(double least, double most, Values values) {
        double margin =
                values.get(blend) * (0.5 + 4 * values.get(UNEVENNESS)) + 1e-4 * (1 + Math.abs(least) + Math.abs(most));
        return most + margin < bound(from, values, Double.NEGATIVE_INFINITY)
                || least - margin > bound(to, values, Double.POSITIVE_INFINITY);
    }

    /** Returns a new array with the weight of each of a patch's measures. */
    float[] weigh(float[] measures, Values values, GroundPatch patch) {
        double width = values.get(blend);
        float lowest = bound(from, values, Double.NEGATIVE_INFINITY);
        float highest = bound(to, values, Double.POSITIVE_INFINITY);
        float steepness = (float) (1 / Math.max(width, HARD));
        float stray = (float) (4 * values.get(UNEVENNESS) * width);
        float border = width == 0 ? 1 : 0.5f;
        float[] wander = patch.wander();
        float[] weights = new float[measures.length];
        for (int i = 0; i < weights.length; i++) {
            float measure = measures[i] + stray * wander[i];
            weights[i] = Math.min(measure - lowest, highest - measure);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(0, Math.min(1, weights[i] * steepness + border));
        }
        return weights;
    }

    private static float bound(Parameter<Double> parameter, Values values, double open) {
        double value = values.get(parameter);
        return (float) (value == parameter.type().constrain(open) ? open : value);
    }
}
