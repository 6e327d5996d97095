package org.diorama.terrain.layer;

import java.util.stream.IntStream;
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
record Banks(double slope, double reach) {
    static final Parameter<Double> ANGLE = Parameter.number("bankAngle", "Bank angle", 30, 1, 89).in("\u00b0")
            .describedAs("The slope of the cuttings and embankments.");
    static final Parameter<Double> REACH = Parameter.number("bankWidth", "Widest bank", 30, 0.01, 1000).in("m")
            .describedAs("How far beyond the edge the ground may change. A bank that needs more room gets steeper.");

    /** The lip of a bank is rounded over at most so many metres of height. */
    private static final float LIP = 1.5f;

    static Banks of(LayerInput input) {
        return new Banks(StrictMath.tan(Math.toRadians(input.get(ANGLE))), input.get(REACH));
    }

    /** Returns a layer whose banks have room on a terrain's grid. */
    static Layer suited(Layer blank, Terrain terrain) {
        return blank.with(REACH, Math.max(REACH.defaultValue(), Math.ceil(3 * terrain.grid().scale().cell())));
    }

    /** Returns how fully the banks apply at so many metres beyond the edge. */
    double weight(double beyond) {
        return Numbers.smoothStep(2 * (1 - beyond / reach));
    }

    /**
     * Returns the relief that moves the ground between two bounds, which are given in metres for each sample.
     *
     * @param fills with cuts, how fully the ground is raised to the floor and lowered to the ceiling
     */
    static Piece.Relief between(float[] floors, float[] ceilings, float[] fills, float[] cuts, double stretch) {
        int[] touched = IntStream.range(0, cuts.length).filter(i -> cuts[i] > 0 || fills[i] > 0).toArray();
        return below -> {
            float[] heights = below.clone();
            for (int i : touched) {
                double height = below[i] * stretch;
                double lip = Math.min(LIP, (ceilings[i] - floors[i]) / 4);
                height += fills[i] * excess(floors[i] - height, lip) - cuts[i] * excess(height - ceilings[i], lip);
                heights[i] = height == below[i] * stretch ? below[i] : (float) (height / stretch);
            }
            return heights;
        };
    }

    /** Returns the positive part of a value, with the corner rounded off within a distance of 0. */
    private static double excess(double value, double rounding) {
        return value >= rounding ? value : value <= -rounding ? 0 : (value + rounding) * (value + rounding) / (4 * rounding);
    }
}
