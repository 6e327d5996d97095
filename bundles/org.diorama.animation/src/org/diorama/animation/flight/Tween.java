package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.runtime.motion.LegProgress;

/** A leg's live progress: an easing, with a late start, an early finish and an exponent for each instance. */
public final class Tween implements LegProgress {
    /** The start of an instance that does not move. */
    private static final float NEVER = 2;

    /** An instance that is left a smaller part of the leg than this jumps at its start. */
    private static final float LEAST_SPAN = 1e-12f;

    private final Easing easing;
    private final float[] starts;
    private final float[] speeds;
    private final float[] exponents;
    private final boolean hasExponents;
    private final boolean jumps;

    Tween(Timing timing, Assignment assignment, InstanceRandom random, FormationInputs inputs, int[] movers) {
        easing = timing.easing();
        float[] late = timing.lateStart().of(assignment, random, inputs);
        speeds = timing.earlyFinish().of(assignment, random, inputs);
        exponents = timing.exponent().of(assignment, random, inputs);
        starts = new float[late.length];
        Arrays.fill(starts, NEVER);
        for (int i : movers) {
            starts[i] = late[i];
        }
        for (int i = 0; i < speeds.length; i++) {
            speeds[i] = 1 / Math.max(LEAST_SPAN, 1 - late[i] - speeds[i]);
        }
        hasExponents = Arrays.stream(movers).anyMatch(i -> exponents[i] != 1);
        jumps = easing.curve() == Easing.Curve.STEP || Arrays.stream(movers).allMatch(i -> speeds[i] > 1e6);
    }

    /** Returns whether late start and early finish leave some instances no time, while others glide. */
    public boolean leavesSomeNoTime() {
        return !jumps && IntStream.range(0, starts.length).anyMatch(i -> starts[i] != NEVER && speeds[i] > 1e6);
    }

    public Easing easing() {
        return easing;
    }

    /** Returns the fraction of the leg at which an instance leaves, which is more than 1 if it never does. */
    public double leaves(int instance) {
        return starts[instance];
    }

    /** Returns the fraction of the leg at which an instance arrives. */
    public double arrives(int instance) {
        return Math.min(1, leaves(instance) + 1.0 / speeds[instance]);
    }

    public double exponent(int instance) {
        return exponents[instance];
    }

    /** Returns the arrays that, with the easing, decide the progress. They are shared. */
    public List<float[]> timings() {
        return List.of(starts, speeds, exponents);
    }

    @Override
    public float progress(int instance, double fraction) {
        if (fraction >= 1) {
            return starts[instance] == NEVER ? 0 : 1;
        }
        float share = ((float) fraction - starts[instance]) * speeds[instance];
        if (share <= 0 || share >= 1) {
            return share <= 0 ? 0 : 1;
        }
        return (float) easing.apply(hasExponents ? Math.pow(share, exponents[instance]) : share);
    }

    @Override
    public void progress(double fraction, float[] result, int start, int end) {
        if (fraction >= 1 || hasExponents) {
            for (int i = start; i < end; i++) {
                result[i] = progress(i, fraction);
            }
            return;
        }
        float now = (float) fraction;
        for (int i = start; i < end; i++) {
            result[i] = Math.min(Math.max((now - starts[i]) * speeds[i], 0f), 1f);
        }
        easing.apply(result, start, end);
    }

    @Override
    public double overshoot() {
        return easing.overshoot();
    }

    @Override
    public boolean jumps() {
        return jumps;
    }
}
