package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;

/** Chooses ground by its height and slope, with soft, uneven borders. */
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
    public static final Parameter<Double> UNEVENNESS = Parameter.number("unevenness", "Unevenness", 0.5, 0, 1)
            .describedAs("How far the border wanders within its blend.");

    public static final List<Parameter<?>> PARAMETERS =
            List.of(LOWEST, HIGHEST, HEIGHT_BLEND, FLATTEST, STEEPEST, SLOPE_BLEND, UNEVENNESS);

    private static final GradientNoise WANDER = new GradientNoise(77);

    private final Band heights;
    private final Band slopes;
    private final double unevenness;

    private record Band(double from, double to, double blend) {
        double share(double value, double wander) {
            double inside = Math.min(value + wander * blend - from, to - value - wander * blend);
            return blend == 0 ? (inside >= 0 ? 1 : 0) : Numbers.clamp(inside / blend + 0.5, 0, 1);
        }
    }

    public Rule(Values values) {
        heights = new Band(values.get(LOWEST), values.get(HIGHEST), values.get(HEIGHT_BLEND));
        slopes = new Band(
                values.get(FLATTEST) == 0 ? Double.NEGATIVE_INFINITY : values.get(FLATTEST),
                values.get(STEEPEST) == 90 ? Double.POSITIVE_INFINITY : values.get(STEEPEST),
                values.get(SLOPE_BLEND));
        unevenness = values.get(UNEVENNESS);
    }

    private static Parameter<Double> height(String id, String label, double metres) {
        return Parameter.number(id, label, metres, -1e9, 1e9).in("m");
    }

    private static Parameter<Double> slope(String id, String label, double degrees) {
        return Parameter.number(id, label, degrees, 0, 90).in("\u00b0");
    }

    /** Returns how well the ground under a texel fits, from 0 to 1. */
    public float fit(Terrain terrain, int column, int row) {
        HeightField field = terrain.heights();
        int block = terrain.grid().block();
        int x = Math.min(column * block + block / 2, field.width() - 1);
        int y = Math.min(row * block + block / 2, field.depth() - 1);
        GridScale scale = field.scale();
        double riseX = field.riseX(x, y, 1);
        double riseZ = field.riseZ(x, y, 1);
        double slope = Math.toDegrees(StrictMath.atan(Math.sqrt(riseX * riseX + riseZ * riseZ) * scale.stretch()));
        double wander = unevenness == 0 ? 0 : 4 * unevenness * WANDER.fractal(x / 20.0, y / 20.0, 3, 0.6);
        return (float) (heights.share(field.get(x, y) * scale.stretch(), wander) * slopes.share(slope, wander));
    }
}
