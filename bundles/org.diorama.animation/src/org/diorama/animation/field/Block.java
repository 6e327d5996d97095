package org.diorama.animation.field;

import java.util.ArrayList;
import java.util.List;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A copy of some neighbouring instances, few enough to stay in the processor's cache, with working space. Its methods
 * are the short loops that the JIT compiler vectorises, and act on as many values as it holds instances.
 */
public final class Block {
    public static final int SIZE = 1024;

    /** Adding this and taking it away again rounds a float to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    public final Transforms pose = new Transforms(SIZE).withPaint();

    /** The planes x, y and z that {@link #localise} writes. */
    public final float[][] local = new float[3][SIZE];

    /** Planes for any use. */
    public final float[][] spare = new float[4][SIZE];

    public final Matrix4d matrix = new Matrix4d();
    public final Vector3d point = new Vector3d();
    public final Vector3d direction = new Vector3d();

    private final List<float[]> weights = new ArrayList<>();
    private int first;
    private int count;

    /** Returns the index of its first instance among all. */
    public int first() {
        return first;
    }

    public int count() {
        return count;
    }

    /** Takes the transforms of the instances from one up to, but not including, another. */
    public void load(Transforms all, int from, int end) {
        first = from;
        count = end - from;
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            System.arraycopy(all.plane(plane), first, pose.plane(plane), 0, count);
        }
    }

    /** Writes its transforms back, and its paint if there is room for that. */
    public void store(Transforms all) {
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            System.arraycopy(pose.plane(plane), 0, all.plane(plane), first, count);
        }
        for (int plane = 0; plane < all.paint().length; plane++) {
            System.arraycopy(pose.paint()[plane], 0, all.paint()[plane], first, count);
        }
    }

    /** Returns the plane for the weights of a field that lies so deep in a stack. */
    float[] weights(int depth) {
        while (weights.size() <= depth) {
            weights.add(new float[SIZE]);
        }
        return weights.get(depth);
    }

    /** Writes the positions, under a transform, into {@link #local}. */
    public void localise(Matrix4dc m) {
        combine(pose.planes(), m.m00(), m.m10(), m.m20(), m.m30(), local[0]);
        combine(pose.planes(), m.m01(), m.m11(), m.m21(), m.m31(), local[1]);
        combine(pose.planes(), m.m02(), m.m12(), m.m22(), m.m32(), local[2]);
    }

    /** Writes a x + b y + c z + d, of the first three planes. */
    public void combine(float[][] planes, double a, double b, double c, double d, float[] result) {
        float[] x = planes[0];
        float[] y = planes[1];
        float[] z = planes[2];
        float fa = (float) a;
        float fb = (float) b;
        float fc = (float) c;
        float fd = (float) d;
        for (int i = 0; i < count; i++) {
            result[i] = fa * x[i] + fb * y[i] + fc * z[i] + fd;
        }
    }

    /** Writes the lengths of vectors. */
    public void length(float[] x, float[] y, float[] z, float[] result) {
        for (int i = 0; i < count; i++) {
            result[i] = (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
        }
    }

    /** Multiplies values by a factor, and then adds a shift. */
    public void rescale(float[] values, double factor, double shift) {
        float times = (float) factor;
        float plus = (float) shift;
        for (int i = 0; i < count; i++) {
            values[i] = values[i] * times + plus;
        }
    }

    public void multiply(float[] values, float[] factors) {
        for (int i = 0; i < count; i++) {
            values[i] *= factors[i];
        }
    }

    /** Adds a multiple of some values to others. */
    public void add(float[] sums, double factor, float[] values) {
        float times = (float) factor;
        for (int i = 0; i < count; i++) {
            sums[i] += times * values[i];
        }
    }

    /** Moves each value by its share of the way to its target. */
    public void approach(float[] values, float[] targets, float[] shares) {
        for (int i = 0; i < count; i++) {
            values[i] += (targets[i] - values[i]) * shares[i];
        }
    }

    public void clampToUnit(float[] values) {
        for (int i = 0; i < count; i++) {
            values[i] = Math.min(Math.max(values[i], 0f), 1f);
        }
    }

    /** Replaces angles, in whole turns, by their sines. The polynomial is within 0.00002 of those. */
    public void sine(float[] turns) {
        for (int i = 0; i < count; i++) {
            turns[i] -= turns[i] + ROUNDER - ROUNDER;
        }
        for (int i = 0; i < count; i++) {
            float s = turns[i] * turns[i];
            turns[i] *= (0.25f - s) * (25.132286f + s * (-64.79915f + s * (66.31929f - 32.87944f * s)));
        }
    }
}
