package org.diorama.level;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.diorama.base.Bounds;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Plays a clip into the caller's buffer. */
final class PlayedClip implements Instances {
    private static final int MATRIX = 16;

    private record Cell(int[] own, Vector3dc min, Vector3dc max) implements InstanceCell {
        @Override
        public int[] instances() {
            return own.clone();
        }
    }

    private final Motion motion;
    private final Bounds mesh;
    private final KeyTrack[][] paint;
    private final int[] meshOf;
    private final double start;
    private final double end;
    private final Transforms pose;
    private final IntConsumer hide;
    private final Matrix4d matrix = new Matrix4d();
    private final float[] numbers = new float[MATRIX];

    /** @param meshOf the index of each instance's mesh, or none if there is only one */
    PlayedClip(ClipReader.Contents clip, int[] meshOf, double start, Bounds mesh) {
        this.mesh = mesh;
        this.meshOf = meshOf;
        this.start = start;
        motion = clip.motion();
        paint = clip.paint();
        end = Arrays.stream(paint)
                .flatMap(Arrays::stream)
                .filter(KeyTrack::changes)
                .mapToDouble(track -> track.times()[track.times().length - 1])
                .reduce(start + motion.duration(), Math::max);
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
        return end;
    }

    @Override
    public int meshOf(int instance) {
        Objects.checkIndex(instance, count());
        return meshOf.length == 0 ? 0 : meshOf[instance];
    }

    @Override
    public boolean isPainted() {
        return paint.length > 0;
    }

    @Override
    public synchronized void paint(double time, FloatBuffer result) {
        requireRoom(result, Paint.PLANES);
        Arrays.fill(numbers, 0);
        for (int i = 0; i < count(); i++) {
            for (int track = 0; isPainted() && track < paint[i].length; track++) {
                paint[i][track].at(time, numbers);
            }
            result.put(result.position() + Paint.PLANES * i, numbers, 0, Paint.PLANES);
        }
    }

    @Override
    public synchronized void pose(double time, FloatBuffer result) {
        requireRoom(result, Transforms.PLANES);
        seek(time);
        for (int i = 0; i < count(); i++) {
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                result.put(result.position() + Transforms.PLANES * i + plane, pose.plane(plane)[i]);
            }
        }
    }

    @Override
    public synchronized void matrices(double time, FloatBuffer result) {
        requireRoom(result, MATRIX);
        seek(time);
        for (int i = 0; i < count(); i++) {
            result.put(result.position() + MATRIX * i, pose.matrix(i, matrix).get(numbers));
        }
    }

    @Override
    public synchronized List<InstanceCell> cells(double time, int most) {
        if (most < 1) {
            throw new IllegalArgumentException("A cell cannot hold " + most + " instances");
        }
        seek(time);
        InstanceCells cells = new InstanceCells(pose, mesh, most);
        return cells.root()
                .splitTo(most)
                .filter(cell -> !cell.bounds().isEmpty())
                .<InstanceCell>map(cell -> {
                    Bounds box = cell.bounds();
                    return new Cell(
                            cells.instancesIn(cell),
                            new Vector3d(box.minX(), box.minY(), box.minZ()),
                            new Vector3d(box.maxX(), box.maxY(), box.maxZ()));
                })
                .toList();
    }

    /** Returns a new matrix of one instance. */
    synchronized Matrix4d matrixOf(int instance, double time) {
        motion.pose(time > start ? time - start : 0, pose, instance, instance + 1);
        return pose.matrix(instance, new Matrix4d());
    }

    private void requireRoom(FloatBuffer result, int each) {
        if (result.remaining() < (long) each * count()) {
            throw new IllegalArgumentException(
                    "The buffer has room for " + result.remaining() + " numbers, and needs " + (long) each * count());
        }
    }

    private void seek(double time) {
        double own = time > start ? time - start : 0;
        motion.pose(own, pose);
        motion.forEachStacked(own, hide);
    }
}
