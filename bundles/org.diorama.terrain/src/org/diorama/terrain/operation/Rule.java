package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.field.Band;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;

/** The settings of Paint by Rule, which stand for a mask of heights and slopes. */
public final class Rule {
    public static final Parameter<Double> LOWEST = height("lowest", "From height", -100_000);
    public static final Parameter<Double> HIGHEST = height("highest", "To height", 100_000);
    public static final Parameter<Double> HEIGHT_BLEND = Parameter.number("heightBlend", "Height blend", 10, 0, 10_000)
            .in("m")
            .describedAs("The range of heights over which the border fades.");
    public static final Parameter<Double> FLATTEST = slope("flattest", "From slope", 30);
    public static final Parameter<Double> STEEPEST = slope("steepest", "To slope", 90);
    public static final Parameter<Double> SLOPE_BLEND =
            slope("slopeBlend", "Slope blend", 8).describedAs("The range of slopes over which the border fades.");
    public static final Parameter<Double> UNEVENNESS = Band.UNEVENNESS;

    public static final List<Parameter<?>> PARAMETERS =
            List.of(LOWEST, HIGHEST, HEIGHT_BLEND, FLATTEST, STEEPEST, SLOPE_BLEND, UNEVENNESS);

    private Rule() {}

    /** Returns the two fields that the values describe. */
    public static Mask mask(Values values) {
        return Mask.of(FieldKind.HEIGHT, band(FieldKind.HEIGHTS, values, List.of(LOWEST, HIGHEST, HEIGHT_BLEND)))
                .and(Mask.of(
                        FieldKind.SLOPE, band(FieldKind.SLOPES, values, List.of(FLATTEST, STEEPEST, SLOPE_BLEND))));
    }

    private static Values band(Band band, Values values, List<Parameter<Double>> own) {
        return Values.DEFAULTS
                .with(band.from(), values.get(own.get(0)))
                .with(band.to(), values.get(own.get(1)))
                .with(band.blend(), values.get(own.get(2)))
                .with(UNEVENNESS, values.get(UNEVENNESS));
    }

    private static Parameter<Double> height(String id, String label, double metres) {
        return Parameter.number(id, label, metres, -1e9, 1e9).in("m");
    }

    private static Parameter<Double> slope(String id, String label, double degrees) {
        return Parameter.number(id, label, degrees, 0, 90).in("\u00b0");
    }
}
