package org.diorama.runtime.motion;

import org.joml.Quaterniond;

/** The rotations of one leg: the shorter turn at an even speed, and whole spins on top. */
final class LegRotation {
    private static final int QX = Transforms.ROTATION;

    /** Adding this and taking it away again rounds a float to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    private final Transforms from;
    private final Transforms to;
    private final int spins;
    private final float[][] axes;

    /** The angle between each instance's two quaternions, which is half its turn. */
    private final float[] angles;

    private final float[] sincs;
    private final boolean turns;

    /** Negates quaternions among the targets, so that none changes sign on the way. */
    LegRotation(Transforms from, Transforms to, int spins, float[][] axes) {
        this.from = from;
        this.to = to;
        this.spins = spins;
        this.axes = axes;
        angles = new float[to.count()];
        sincs = new float[to.count()];
        boolean any = false;
        for (int i = 0; i < angles.length; i++) {
            float dot = 0;
            for (int plane = QX; plane < QX + 4; plane++) {
                dot += from.plane(plane)[i] * to.plane(plane)[i];
            }
            // The margin keeps a half turn, which is as short either way, from being decided by rounding.
            float sign = dot < -1e-6f ? -1 : 1;
            double squaredChord = 0;
            for (int plane = QX; plane < QX + 4; plane++) {
                double change = sign * to.plane(plane)[i] - from.plane(plane)[i];
                squaredChord += change * change;
                to.plane(plane)[i] *= sign * spinSign();
            }
            angles[i] = (float) (2 * Math.asin(Math.sqrt(squaredChord) / 2));
            sincs[i] = sinc(angles[i]);
            any |= angles[i] != 0;
        }
        turns = any;
    }

    /** Returns all that an instance turns, in radians. */
    double angle(int instance) {
        return 2 * angles[instance] + 2 * Math.PI * Math.abs(spins);
    }

    /** Writes the rotation planes of a range of instances, and overwrites the position planes as working space. */
    void pose(float[] progress, Transforms result, int start, int end) {
        float[] fromWeights = result.plane(0);
        float[] toWeights = result.plane(1);
        if (turns) {
            for (int i = start; i < end; i++) {
                fromWeights[i] = 1 - progress[i];
            }
            weigh(fromWeights, fromWeights, 1, start, end);
            weigh(progress, toWeights, spinSign(), start, end);
        }
        for (int plane = QX; plane < QX + 4; plane++) {
            if (turns) {
                mix(from.plane(plane), fromWeights, to.plane(plane), toWeights, result.plane(plane), start, end);
            } else {
                System.arraycopy(from.plane(plane), start, result.plane(plane), start, end - start);
            }
        }
        if (spins != 0) {
            spin(progress, result, start, end);
        }
    }

    /** Writes one instance's rotation among its ten numbers. */
    void pose(int i, float progress, float[] result) {
        float fromWeight = (1 - progress) * (sinc((1 - progress) * angles[i]) / sincs[i]);
        float toWeight = spinSign() * progress * (sinc(progress * angles[i]) / sincs[i]);
        for (int plane = QX; plane < QX + 4; plane++) {
            result[plane] = from.plane(plane)[i] * fromWeight + to.plane(plane)[i] * toWeight;
        }
        if (spins != 0) {
            Quaterniond turned = new Quaterniond()
                    .rotationAxis(2 * Math.PI * progress * spins, axes[0][i], axes[1][i], axes[2][i])
                    .mul(result[QX], result[QX + 1], result[QX + 2], result[QX + 3]);
            result[QX] = (float) turned.x;
            result[QX + 1] = (float) turned.y;
            result[QX + 2] = (float) turned.z;
            result[QX + 3] = (float) turned.w;
        }
    }

    /** An odd number of spins ends on the negated quaternion. */
    private int spinSign() {
        return spins % 2 == 0 ? 1 : -1;
    }

    /**
     * Writes the weights sin(share * angle) / sin(angle), in a form that holds for an angle of 0 and is exact at both
     * ends.
     */
    private void weigh(float[] shares, float[] weights, float sign, int start, int end) {
        for (int i = start; i < end; i++) {
            weights[i] = sign * shares[i] * (sinc(shares[i] * angles[i]) / sincs[i]);
        }
    }

    private static void mix(
            float[] a, float[] aWeights, float[] b, float[] bWeights, float[] result, int start, int end) {
        for (int i = start; i < end; i++) {
            result[i] = a[i] * aWeights[i] + b[i] * bWeights[i];
        }
    }

    private void spin(float[] progress, Transforms result, int start, int end) {
        float[] xs = result.plane(QX);
        float[] ys = result.plane(QX + 1);
        float[] zs = result.plane(QX + 2);
        float[] ws = result.plane(QX + 3);
        float[] sines = result.plane(0);
        float[] cosines = result.plane(1);
        spinAngles(progress, sines, cosines, start, end);
        for (int i = start; i < end; i++) {
            float sine = sines[i];
            float cosine = cosines[i];
            float ax = sine * axes[0][i];
            float ay = sine * axes[1][i];
            float az = sine * axes[2][i];
            float x = xs[i];
            float y = ys[i];
            float z = zs[i];
            float w = ws[i];
            xs[i] = cosine * x + ax * w + ay * z - az * y;
            ys[i] = cosine * y + ay * w + az * x - ax * z;
            zs[i] = cosine * z + az * w + ax * y - ay * x;
            ws[i] = cosine * w - ax * x - ay * y - az * z;
        }
    }

    /** Writes the sine and cosine of half the angle that has been spun, by doubling an eighth of that angle twice. */
    private void spinAngles(float[] progress, float[] sines, float[] cosines, int start, int end) {
        float periods = spins / 2f;
        for (int i = start; i < end; i++) {
            float done = progress[i] * periods;
            sines[i] = (done - (done + ROUNDER - ROUNDER)) * (float) (Math.PI / 2);
        }
        for (int i = start; i < end; i++) {
            sines[i] *= sinc(sines[i]);
        }
        for (int i = start; i < end; i++) {
            cosines[i] = 1 - 2 * sines[i] * sines[i];
        }
        for (int i = start; i < end; i++) {
            sines[i] *= 4 * (float) Math.sqrt(1 - sines[i] * sines[i]) * cosines[i];
        }
        for (int i = start; i < end; i++) {
            cosines[i] = 2 * cosines[i] * cosines[i] - 1;
        }
    }

    /** Returns sin(x) / x by its series, as exact as a float for x up to 2.4. */
    private static float sinc(float x) {
        float s = x * x;
        float tail = 1f / 362_880 + s * (-1f / 39_916_800 + s * (1f / 6_227_020_800L));
        return 1 + s * (-1f / 6 + s * (1f / 120 + s * (-1f / 5040 + s * tail)));
    }
}
