package org.diorama.bench;

import java.util.function.DoubleBinaryOperator;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.operation.Resampling;

/** Shapes of ground for shadow baking: the usual {@link Mountains}, and exact shapes on the same grid. */
enum Landform {
    MOUNTAINS,
    /** On exactly level ground. */
    CONE,
    /** On a level sea floor. */
    ISLAND,
    /** The mountains in steps of 40 m. */
    TERRACES,
    /** The mountains in whole metres. */
    STEPS,
    LEVEL,
    /** A plane that rises towards the sun at noon. */
    RAMP,
    /** Level ground with a box in each square of 128 m. */
    BLOCKS,
    /** Level ground of which one sample in a thousand is 300 m higher. */
    NEEDLES;

    HeightField of(int side) {
        HeightField mountains = Mountains.of(side);
        double middle = (side - 1) / 2.0;
        DoubleBinaryOperator usual = (x, y) -> mountains.get((int) x, (int) y);
        DoubleBinaryOperator inland = (x, y) -> Math.max(0, 1 - Math.hypot(x - middle, y - middle) / (0.7 * middle));
        DoubleBinaryOperator height =
                switch (this) {
                    case MOUNTAINS -> usual;
                    case CONE -> (x, y) -> 500 * inland.applyAsDouble(x, y);
                    case ISLAND -> (x, y) -> Math.max(40, usual.applyAsDouble(x, y) * inland.applyAsDouble(x, y));
                    case TERRACES -> (x, y) -> 40 * Math.floor(usual.applyAsDouble(x, y) / 40);
                    case STEPS -> (x, y) -> Math.floor(usual.applyAsDouble(x, y));
                    case LEVEL -> (x, y) -> 100;
                    case RAMP -> (x, y) -> y / 2;
                    case BLOCKS -> (x, y) -> x % 64 < 30 && y % 64 < 30 ? 20 + 180 * chance(x / 64, y / 64) : 0;
                    case NEEDLES -> (x, y) -> chance(x, y) < 0.001 ? 300 : 0;
                };
        return Resampling.compute(mountains.tiling(), mountains.scale(), Progress.NONE, height);
    }

    private static double chance(double x, double y) {
        return SeededRandom.unit((int) x, (int) y);
    }
}
