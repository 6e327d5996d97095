package org.diorama.animation.encoding;

import java.util.Arrays;
import java.util.List;
import org.diorama.runtime.motion.TrackKind;
import org.diorama.runtime.motion.Transforms;

/** Writes the tracks of one {@link TrackKind} for one segment of a recording, instance by instance. */
final class TrackWriter {
    private static final int MOST_SAMPLES = (1 << TrackKind.MOST_LEVELS) + 1;
    private static final double HALF_DIAGONAL = Math.sqrt(3) / 2;

    /** The angle by which rounding a quaternion to floats may turn it. */
    private static final double ROUNDING = 3e-7;

    private final TrackKind kind;
    private final List<Transforms> poses;
    private final Transforms rest;
    private final int levels;
    private final int last;
    private final byte[] states;
    private final Bits resting = new Bits();
    private final Bits moving = new Bits();
    private boolean changes;

    // The instance at hand, by component and sample.
    private final double[][] values = new double[4][MOST_SAMPLES];
    private final double[][] projected = new double[3][MOST_SAMPLES];
    private final double[][] decoded = new double[3][MOST_SAMPLES];
    private final long[][] numbers = new long[3][MOST_SAMPLES];
    private final int[][] needs = new int[3][TrackKind.MOST_LEVELS + 2];
    private final int[] widths = new int[TrackKind.MOST_LEVELS + 2];
    private final int[] cuts = new int[3];
    private final double[] held = new double[4];

    /**
     * @param poses one more than a power of two
     * @param rest the values with which each instance last rested, which this writer keeps up to date
     */
    TrackWriter(TrackKind kind, List<Transforms> poses, Transforms rest) {
        this.kind = kind;
        this.poses = poses;
        this.rest = rest;
        last = poses.size() - 1;
        levels = Integer.numberOfTrailingZeros(last);
        states = new byte[(rest.count() + 3) / 4];
    }

    /** Returns whether any instance does more than keep its rest. */
    boolean changes() {
        return changes;
    }

    /** Returns the largest size of any value of the instance that was added last. */
    double largest() {
        double largest = 0;
        for (int plane = 0; plane < kind.planes(); plane++) {
            for (int sample = 0; sample <= last; sample++) {
                double size = Math.abs(values[plane][sample]);
                largest = size > largest ? size : largest;
            }
        }
        return largest;
    }

    /**
     * Adds the next instance, and returns a bound on the error that it has.
     *
     * @param allowed the largest distance from a sample's values, or for a rotation the largest angle
     */
    double add(int instance, double allowed) {
        for (int sample = 0; sample <= last; sample++) {
            Transforms pose = poses.get(sample);
            for (int plane = 0; plane < kind.planes(); plane++) {
                float value = kind.plane(pose, plane)[instance];
                values[plane][sample] = Float.isFinite(value) ? value : 0;
            }
        }
        int state = TrackKind.KEPT;
        double error = errorAtRest(instance, allowed);
        if (error > allowed) {
            for (int plane = 0; plane < kind.planes(); plane++) {
                held[plane] = values[plane][last];
            }
            error = errorOfHeld(allowed);
            state = error > allowed ? TrackKind.MOVING : settle(instance);
        }
        if (state == TrackKind.MOVING) {
            error = move(allowed);
        }
        states[instance / 4] |= (byte) (state << 2 * (instance % 4));
        changes |= state != TrackKind.KEPT;
        return Math.min(error, allowed);
    }

    void writeTo(Bits out) {
        out.put(states, states.length);
        out.put(resting);
        out.put(moving.length(), Integer.SIZE);
        out.put(moving);
    }

    private double errorAtRest(int instance, double allowed) {
        for (int plane = 0; plane < kind.planes(); plane++) {
            held[plane] = kind.plane(rest, plane)[instance];
        }
        return errorOfHeld(allowed);
    }

    /** Returns the error of holding still, or any error above the allowed one. */
    private double errorOfHeld(double allowed) {
        double worst = 0;
        for (int sample = 0; sample <= last && worst <= allowed * allowed; sample++) {
            double apart = 0;
            double opposite = 0;
            for (int plane = 0; plane < kind.planes(); plane++) {
                double value = values[plane][sample];
                if (kind.keepsZero() && value == 0 != (held[plane] == 0)) {
                    return Double.POSITIVE_INFINITY;
                }
                apart += (value - held[plane]) * (value - held[plane]);
                opposite += (value + held[plane]) * (value + held[plane]);
            }
            double square = kind == TrackKind.ROTATION ? 4 * Math.min(apart, opposite) : apart;
            worst = square > worst ? square : worst;
        }
        return Math.sqrt(worst);
    }

    private int settle(int instance) {
        boolean isAlike = instance > 0;
        for (int plane = 0; plane < kind.planes(); plane++) {
            float[] rests = kind.plane(rest, plane);
            rests[instance] = (float) held[plane];
            isAlike = isAlike && rests[instance] == rests[instance - 1];
        }
        for (int plane = 0; plane < kind.planes() && !isAlike; plane++) {
            resting.put(Float.floatToIntBits((float) held[plane]), Integer.SIZE);
        }
        return isAlike ? TrackKind.ALIKE : TrackKind.RESTING;
    }

    /** Writes a track, and returns a bound on its error. */
    private double move(double allowed) {
        boolean turns = kind == TrackKind.ROTATION;
        int pole = turns ? project() : 0;
        double largest = turns ? 2 : largest();
        // The result is rounded to floats, which adds half their spacing, and at most doubles the error.
        double left = Math.max(allowed / 2, allowed - 2 * Math.ulp((float) largest));
        // The projection shortens angles to a quarter at most. Reading a small value as 0 adds up to half a step.
        double wanted = left / HALF_DIAGONAL / (turns ? 4 : kind.keepsZero() ? 2 : 1);
        int code = stepCode(Math.max(wanted, largest / (1 << 27)));
        for (int axis = 0; axis < 3; axis++) {
            quantise(turns ? projected[axis] : values[axis], 1 / TrackKind.step(code), axis);
        }
        chooseWidths();
        moving.put(pole, TrackKind.POLE_BITS);
        moving.put(code, TrackKind.STEP_BITS);
        for (int cut : cuts) {
            moving.put(cut, TrackKind.CUT_BITS);
        }
        for (int i = 0; i < levels + 2; i++) {
            moving.put(widths[i], TrackKind.WIDTH_BITS);
        }
        for (int end = 0; end < 2; end++) {
            for (int axis = 0; axis < 3; axis++) {
                moving.put(numbers[axis][end * last], widths[end]);
            }
        }
        for (int level = 0; level < levels; level++) {
            for (int sample = last >> level + 1; sample < last; sample += last >> level) {
                for (int axis = 0; axis < 3; axis++) {
                    moving.put(numbers[axis][sample], TrackKind.width(widths[level + 2], cuts[axis]));
                }
            }
        }
        moving.endByte();
        return turns ? angleOfError(TrackKind.step(code)) + ROUNDING : allowed;
    }

    /** Returns the largest angle by which the quantised projections miss their rotations. */
    private double angleOfError(double step) {
        double worst = 0;
        for (int sample = 0; sample <= last; sample++) {
            double square = 0;
            double miss = 0;
            for (int axis = 0; axis < 3; axis++) {
                double off = step * decoded[axis][sample] - projected[axis][sample];
                square += projected[axis][sample] * projected[axis][sample];
                miss += off * off;
            }
            worst = Math.max(worst, miss / ((1 + square) * (1 + square)));
        }
        return 4.04 * Math.sqrt(worst);
    }

    /** Returns the code of the largest step that is not above the wanted one, or of the smallest. */
    private static int stepCode(double wanted) {
        int code = 0;
        for (int bit = 1 << TrackKind.STEP_BITS - 1; bit > 0; bit >>= 1) {
            code += TrackKind.step(code + bit) <= wanted ? bit : 0;
        }
        return code;
    }

    /** Projects the quaternions from the axis that is nearest to the middle one, and returns that axis. */
    private int project() {
        int pole = 3;
        for (int axis = 0; axis < 3; axis++) {
            pole = Math.abs(values[axis][last / 2]) > Math.abs(values[pole][last / 2]) ? axis : pole;
        }
        double sign = values[pole][0] < 0 ? -1 : 1;
        for (int sample = 0; sample <= last; sample++) {
            double square = 0;
            double cosine = 0;
            for (double[] plane : values) {
                square += plane[sample] * plane[sample];
                cosine += plane[sample] * plane[Math.max(0, sample - 1)];
            }
            double length = Math.sqrt(square);
            // Of the two quaternions of a rotation, the one that continues the way is taken until it runs off to
            // infinity.
            sign = cosine < 0 ? -sign : sign;
            sign = sign * values[pole][sample] < -0.5 * length ? -sign : sign;
            double factor = length == 0 ? 0 : sign / (length + sign * values[pole][sample]);
            for (int axis = 0; axis < 3; axis++) {
                projected[axis][sample] = factor * values[pole + 1 + axis & 3][sample];
            }
        }
        return pole;
    }

    /** Finds the numbers of one component, each against what a reader has by then, and the bits that they need. */
    private void quantise(double[] way, double perStep, int axis) {
        int[] bits = needs[axis];
        double[] known = decoded[axis];
        Arrays.fill(bits, 0);
        bits[0] = round(way[0] * perStep, 0, axis, 0);
        bits[1] = round(way[last] * perStep, known[0], axis, last);
        for (int level = 0; level < levels; level++) {
            int half = last >> level + 1;
            for (int sample = half; sample < last; sample += 2 * half) {
                double guess = (known[sample - half] + known[sample + half]) / 2;
                bits[level + 2] = Math.max(bits[level + 2], round(way[sample] * perStep, guess, axis, sample));
            }
        }
    }

    private int round(double steps, double guess, int axis, int sample) {
        long number = Math.max(-(1 << 29), Math.min(1 << 29, (long) Math.rint(steps - guess)));
        numbers[axis][sample] = number;
        decoded[axis][sample] = guess + number;
        return number == 0 ? 0 : Long.SIZE + 1 - Long.numberOfLeadingZeros(number < 0 ? ~number : number);
    }

    private void chooseWidths() {
        for (int i = 0; i < levels + 2; i++) {
            widths[i] = Math.max(needs[0][i], Math.max(needs[1][i], needs[2][i]));
        }
        for (int axis = 0; axis < 3; axis++) {
            cuts[axis] = TrackKind.STRAIGHT;
            for (int i = 2; i < levels + 2; i++) {
                if (needs[axis][i] > 0) {
                    cuts[axis] = Math.min(Math.min(cuts[axis], TrackKind.STRAIGHT - 1), widths[i] - needs[axis][i]);
                }
            }
        }
    }
}
