package org.diorama.animation.effector;

import java.util.Arrays;
import org.diorama.animation.field.Block;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.motion.Transforms;

/**
 * Hangs each instance on a damped spring from where it would be. To stay a function of the time alone, it looks back as
 * far as the spring still swings, joins poses at fixed times by straight lines, and sums the exact response to those.
 */
public final class Spring {
    public static final Parameter<Double> FREQUENCY =
            Parameter.number("stiffness", "Frequency", 2, 0.1, 30).in("Hz").describedAs("A slow spring lags more.");
    public static final Parameter<Double> DAMPING = Parameter.number("damping", "Damping", 0.35, 0.15, 1)
            .describedAs("At 1 the pieces only lag. " + "Below that they overshoot.");

    /** The earlier poses that it takes, and so the multiple of their cost that it adds. */
    public static final int POSES = 32;

    /** It looks back until a swing has shrunk by e to this power, and further where it creeps. */
    private static final double DECAY = 6;

    private Spring() {}

    static void apply(Pass pass) {
        Block block = pass.block;
        double rate = 2 * Math.PI * pass.number(FREQUENCY);
        double damping = Math.min(0.9999, pass.number(DAMPING));
        double step = DECAY * (1 + damping * damping / 2) / (damping * rate) / (POSES - 2);
        double newest = Math.ceil(pass.time() / step);
        float[][] now = block.pose.planes();
        float[][] lag = pass.sums;
        for (float[] plane : lag) {
            Arrays.fill(plane, 0);
        }
        double total = 0;
        for (int back = 0; back < POSES; back++) {
            double age = pass.time() - (newest - back) * step;
            // The oldest poses fade out, so that nothing jumps when one is dropped.
            double share = (ramp(rate * (age + step), damping)
                            - 2 * ramp(rate * age, damping)
                            + ramp(rate * (age - step), damping))
                    * Numbers.clamp(POSES - 1 - age / step, 0, 1);
            total += share;
            addDifferences(block, pass.upstreamAt(Math.max(0, pass.time() - age)), share, lag);
        }
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            block.multiply(lag[plane], pass.weights());
            block.add(now[plane], 1 / total, lag[plane]);
        }
        for (int i = 0; i < block.count(); i++) {
            pass.setRotation(i, pass.rotationOf(i));
            // A piece that shrinks away must not overshoot into its mirror image.
            for (int plane = Transforms.SCALE; plane < Transforms.PLANES; plane++) {
                float before = now[plane][i] - (float) (1 / total) * lag[plane][i];
                now[plane][i] = before < -1e-6f ? now[plane][i] : Math.max(0, now[plane][i]);
            }
        }
    }

    /** Adds a share of how an earlier pose differs from the present one, with its quaternions on the same side. */
    private static void addDifferences(Block block, Block earlier, double share, float[][] sums) {
        float[] signs = block.spare[0];
        Arrays.fill(signs, 0);
        for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
            float[] one = block.pose.plane(plane);
            float[] other = earlier.pose.plane(plane);
            for (int i = 0; i < block.count(); i++) {
                signs[i] += one[i] * other[i];
            }
        }
        for (int i = 0; i < block.count(); i++) {
            signs[i] = Math.copySign(1, signs[i]);
        }
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            float[] values = earlier.pose.plane(plane);
            if (plane >= Transforms.ROTATION && plane < Transforms.SCALE) {
                block.multiply(values, signs);
            }
            block.add(values, -1, block.pose.plane(plane));
            block.add(sums[plane], share, values);
        }
    }

    /** Returns where a spring of 1 radian a second is, so long after its anchor has set off at a speed of 1. */
    private static double ramp(double time, double damping) {
        double swing = Math.sqrt(1 - damping * damping);
        return time <= 0
                ? 0
                : time
                        - 2 * damping
                        + Math.exp(-damping * time)
                                * (2 * damping * Math.cos(swing * time)
                                        + (2 * damping * damping - 1) / swing * Math.sin(swing * time));
    }
}
