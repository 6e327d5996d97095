package org.diorama.runtime.motion;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The groups of planes that a {@link Recording} stores together, and the layout of a track: the way of one instance in
 * one such group through one segment of 2, 3, 5, 9, 17 or 33 samples.
 *
 * <p>A track has three components, in whole steps. It holds its first sample, the way from there to its last, and then
 * level by level how far each sample lies from the middle between two that are known already. So a smooth way takes few
 * bits, and any sample is found by one read for each level. Numbers are in two's complement, and bits are counted from
 * the lowest of the first byte.
 */
public enum TrackKind {
    POSITION(Transforms.POSITION, 3),
    /** A track holds the stereographic projection of the quaternions from one of the four axes, its pole. */
    ROTATION(Transforms.ROTATION, 4),
    SCALE(Transforms.SCALE, 3),
    COLOUR(Transforms.PLANES + Paint.COLOUR, 3),
    COVER_AND_GLOW(Transforms.PLANES + Paint.COVER, 2);

    public static final List<TrackKind> TRANSFORM = List.of(POSITION, ROTATION, SCALE);
    public static final List<TrackKind> PAINT = List.of(COLOUR, COVER_AND_GLOW);

    /** What an instance does in a segment, in two bits: it has the values with which it last rested. */
    public static final int KEPT = 0;
    /** It has a track. */
    public static final int MOVING = 1;
    /** It rests at values that are given as floats. */
    public static final int RESTING = 2;
    /** It rests at the values with which the instance before it last rested. */
    public static final int ALIKE = 3;

    /** A segment has two to the power of its levels as intervals. */
    public static final int MOST_LEVELS = 5;

    /** A track starts with its pole, the code of its step, three cuts, and a width for each end and each level. */
    public static final int POLE_BITS = 2;

    public static final int STEP_BITS = 8;
    public static final int CUT_BITS = 3;
    public static final int WIDTH_BITS = 5;

    /** The cut of a component that lies on the straight line between its ends. */
    public static final int STRAIGHT = 7;

    private static final double[] STEPS = IntStream.range(0, 1 << STEP_BITS)
            .mapToDouble(code -> StrictMath.pow(2, (code - 160) / 4.0))
            .toArray();

    private final int first;
    private final int planes;

    TrackKind(int first, int planes) {
        this.first = first;
        this.planes = planes;
    }

    /** Returns the kinds that a recording has. */
    public static List<TrackKind> of(boolean painted) {
        return List.of(values()).subList(0, painted ? 5 : 3);
    }

    /** Returns its first plane, among those of {@link Transforms} or those of {@link Paint}. */
    public int first() {
        return first % Transforms.PLANES;
    }

    public int planes() {
        return planes;
    }

    /** Returns one of this kind's planes in a pose. */
    public float[] plane(Transforms pose, int plane) {
        return planesIn(pose)[firstPlane() + plane];
    }

    /** Returns the planes of a pose among which this kind's are. */
    float[][] planesIn(Transforms pose) {
        return first < Transforms.PLANES ? pose.planes() : pose.paint();
    }

    int firstPlane() {
        return first < Transforms.PLANES ? first : first - Transforms.PLANES;
    }

    /** Returns whether a value within half a step of 0 is read as 0, so that what is hidden or unpainted stays so. */
    public boolean keepsZero() {
        return this != POSITION && this != ROTATION;
    }

    /** Returns the size of a step. It rises with the code. */
    public static double step(int code) {
        return STEPS[code];
    }

    /** Returns the bits that a component with this cut has in a level of this width. */
    public static int width(int levelWidth, int cut) {
        return cut == STRAIGHT ? 0 : Math.max(0, levelWidth - cut);
    }
}
