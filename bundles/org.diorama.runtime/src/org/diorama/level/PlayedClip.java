package org.diorama.level;

import java.nio.FloatBuffer;
import java.util.function.IntConsumer;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;

/** Plays a clip into the caller's buffer. */
final class PlayedClip implements Instances {
    private static final int MATRIX = 16;

    private final Motion motion;
    private final double start;
    private final Transforms pose;
    private final IntConsumer hide;
    private final Matrix4d matrix = new Matrix4d();
    private final float[] numbers = new float[MATRIX];

    PlayedClip(Motion motion, double start) {
        this.motion = motion;
        this.start = start;
        pose = new Transforms(motion.count());
        hide = pose::collapse;
    }

    @Override
    public int count() {
        return motion.count();
    }

    @Override
    public double start() {
        return start;
    }

    @Override
    public double end() {
        return start + motion.duration();
    }

    @Override
    public synchronized void pose(double time, FloatBuffer result) {
        seek(time, result, Transforms.PLANES);
        for (int i = 0; i < count(); i++) {
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                result.put(result.position() + Transforms.PLANES * i + plane, pose.plane(plane)[i]);
            }
        }
    }

    @Override
    public synchronized void matrices(double time, FloatBuffer result) {
        seek(time, result, MATRIX);
        for (int i = 0; i < count(); i++) {
            result.put(result.position() + MATRIX * i, pose.matrix(i, matrix).get(numbers));
        }
    }

    private void seek(double time, FloatBuffer result, int each) {
        if (result.remaining() < (long) each * count()) {
            throw new IllegalArgumentException(
                    "The buffer has room for " + result.remaining() + " numbers, and needs " + (long) each * count());
        }
        double own = time > start ? time - start : 0;
        motion.pose(own, pose);
        motion.forEachStacked(own, hide);
    }
}
