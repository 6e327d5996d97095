package org.diorama.terrain.layer;

import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerInput;
import org.diorama.terrain.source.Piece;

/**
 * How ground is cut and filled around a road, a river or a pad.
 *
 * @param slope the rise of a bank for each metre
 * @param reach the metres beyond the edge at which the ground is its own again
 */
public record Banks(double slope, double reach) {
    public static final Parameter<Double> ANGLE = Parameter.number("bankAngle", "Bank angle", 30, 1, 89)
            .in("\u00b0")
            .describedAs("The slope of the cuttings and embankments.");
    static final Parameter<Double> REACH = Parameter.number("bankWidth", "Widest bank", 30, 0.01, 1000)
            .in("m")
            .describedAs("How far beyond the edge the ground may change. A bank that needs more room gets steeper.");

    /** The lip of a bank is rounded over at most so many metres of height. */
    private static final double LIP = 1.5;

    private static final double SHARP = 1e-6;

    static Banks of(LayerInput input) {
        return new Banks(StrictMath.tan(Math.toRadians(input.get(ANGLE))), input.get(REACH));
    }

    /** Returns a layer whose banks have room on a terrain's grid. */
    static Layer suited(Layer blank, Terrain terrain) {
        return blank.with(
                REACH,
                Math.max(
                        REACH.defaultValue(),
                        Math.ceil(3 * terrain.grid().scale().cell())));
    }

    /** Returns how fully the banks apply at so many metres beyond the edge. */
    double weight(double beyond) {
        return Numbers.smoothStep(2 * (1 - beyond / reach));
    }

    /**
     * Returns the relief that moves the ground between two bounds, which are given in metres for each sample. It takes
     * over the arrays.
     *
     * @param fills with cuts, how fully the ground is raised to the floor and lowered to the ceiling
     */
    static Piece.Relief between(float[] floors, float[] ceilings, float[] fills, float[] cuts, double stretch) {
        float[] lips = new float[floors.length];
        for (int i = 0; i < floors.length; i++) {
            boolean applies = cuts[i] > 0 || fills[i] > 0;
            lips[i] = (float) (applies ? Numbers.clamp((ceilings[i] - floors[i]) / 4, SHARP, LIP) / stretch : 1);
            floors[i] = (float) (applies ? floors[i] / stretch : 0);
            ceilings[i] = (float) (applies ? ceilings[i] / stretch : 0);
        }
        return below -> {
            // The JIT compiler vectorises only short loops without branches.
            float[] heights = new float[below.length];
            for (int i = 0; i < heights.length; i++) {
                heights[i] = fills[i] * excess(floors[i] - below[i], lips[i]);
            }
            for (int i = 0; i < heights.length; i++) {
                heights[i] += below[i] - cuts[i] * excess(below[i] - ceilings[i], lips[i]);
            }
            return heights;
        };
    }

    /** Returns the positive part of a value, with the corner rounded off within a distance of 0. */
    private static float excess(float value, float rounding) {
        float near = Math.max(0, rounding - Math.abs(value));
        return Math.max(0, value) + near * near / (4 * rounding);
    }
}
