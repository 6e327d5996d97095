package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.List;
import org.diorama.base.Bounds;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The position, rotation and scale of many instances, as one array for each component. Short loops over such arrays
 * are what the JIT compiler vectorises, and the GPU takes them as they are.
 */
public final class Transforms {
    /** The first of the position's planes x, y and z. */
    public static final int POSITION = 0;
    /** The first of the planes x, y, z and w of the rotation, which is a unit quaternion. */
    public static final int ROTATION = 3;
    /** The first of the scale's planes x, y and z. */
    public static final int SCALE = 7;

    public static final int PLANES = 10;

    private static final float[][] UNPAINTED = {};

    private final float[][] planes;
    private final float[][] paint;

    /** Makes instances at the origin, unturned and unscaled. */
    public Transforms(int count) {
        this(new float[PLANES][count]);
        for (int plane = ROTATION + 3; plane < PLANES; plane++) {
            Arrays.fill(planes[plane], 1);
        }
    }

    /** Takes over ten planes of one length. */
    public Transforms(float[][] planes) {
        this(planes, UNPAINTED);
    }

    private Transforms(float[][] planes, float[][] paint) {
        this.planes = planes;
        this.paint = paint;
    }

    /** Returns the same planes, with blank ones for {@link Paint} beside them. */
    public Transforms withPaint() {
        return new Transforms(planes, new float[Paint.PLANES][count()]);
    }

    /** Returns the {@link Paint}'s planes, or none. A motion's pose writes them, and no method here copies them. */
    public float[][] paint() {
        return paint;
    }

    /** Returns all planes, and not a copy of them. */
    public float[][] planes() {
        return planes;
    }

    public int count() {
        return planes[0].length;
    }

    /** Returns one plane, and not a copy of it. */
    public float[] plane(int plane) {
        return planes[plane];
    }

    /** Writes an instance's matrix, which scales, then rotates, then translates, and returns it. */
    public Matrix4d matrix(int index, Matrix4d result) {
        float[][] p = planes;
        return result.translationRotateScale(
                p[0][index],
                p[1][index],
                p[2][index],
                p[3][index],
                p[4][index],
                p[5][index],
                p[6][index],
                p[7][index],
                p[8][index],
                p[9][index]);
    }

    public void get(int index, Vector3d position, Quaterniond rotation, Vector3d scale) {
        position.set(planes[0][index], planes[1][index], planes[2][index]);
        rotation.set(planes[3][index], planes[4][index], planes[5][index], planes[6][index]);
        scale.set(planes[7][index], planes[8][index], planes[9][index]);
    }

    public void set(int index, Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
        for (int axis = 0; axis < 3; axis++) {
            planes[POSITION + axis][index] = (float) position.get(axis);
            planes[SCALE + axis][index] = (float) scale.get(axis);
        }
        planes[ROTATION][index] = (float) rotation.x();
        planes[ROTATION + 1][index] = (float) rotation.y();
        planes[ROTATION + 2][index] = (float) rotation.z();
        planes[ROTATION + 3][index] = (float) rotation.w();
    }

    /** Finds an affine transform's rotation and scale. A mirror becomes a negative X scale; shear is lost. */
    public static void decompose(Matrix4dc transform, Quaterniond rotation, Vector3d scale) {
        transform.getScale(scale).mul(transform.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Matrix3d turn = transform.get3x3(new Matrix3d()).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        if (turn.isFinite()) {
            rotation.setFromNormalized(turn).normalize();
        } else {
            rotation.identity();
        }
    }

    /** Puts a rotation and a scale under those of a parent. That is exact unless it would shear. */
    public static void compose(
            Quaterniondc parentRotation, Vector3dc parentScale, Quaterniond rotation, Vector3d scale) {
        if (parentScale.x() == parentScale.y() && parentScale.y() == parentScale.z()) {
            rotation.premul(parentRotation);
            scale.mul(parentScale);
        } else {
            Matrix4d parent = new Matrix4d().rotation(parentRotation).scale(parentScale);
            decompose(parent.rotate(rotation).scale(scale), rotation, scale);
        }
    }

    /** Shrinks an instance to nothing, which is how one is hidden. */
    public void collapse(int index) {
        for (int plane = SCALE; plane < PLANES; plane++) {
            planes[plane][index] = 0;
        }
    }

    /** Returns new transforms, copied from these indices. */
    public Transforms select(int[] indices) {
        Transforms some = new Transforms(indices.length);
        for (int plane = 0; plane < PLANES; plane++) {
            for (int i = 0; i < indices.length; i++) {
                some.planes[plane][i] = planes[plane][indices[i]];
            }
        }
        return some;
    }

    /** Returns new transforms that hold those of all the parts, in their order. */
    public static Transforms joined(List<Transforms> parts) {
        float[][] planes =
                new float[PLANES][parts.stream().mapToInt(Transforms::count).sum()];
        int first = 0;
        for (Transforms part : parts) {
            for (int plane = 0; plane < PLANES; plane++) {
                System.arraycopy(part.planes[plane], 0, planes[plane], first, part.count());
            }
            first += part.count();
        }
        return new Transforms(planes);
    }

    public Transforms copy() {
        return joined(List.of(this));
    }

    public void copyRange(Transforms source, int first, int end) {
        for (int plane = 0; plane < PLANES; plane++) {
            System.arraycopy(source.planes[plane], first, planes[plane], first, end - first);
        }
    }

    public void copy(int index, Transforms source, int sourceIndex) {
        for (int plane = 0; plane < PLANES; plane++) {
            planes[plane][index] = source.planes[plane][sourceIndex];
        }
    }

    /** Returns bounds that hold every instance of a mesh with the given bounds, however each is turned. */
    public Bounds bounds(Bounds mesh) {
        return bounds(mesh, 0, count());
    }

    /** Returns such bounds for the instances from the first up to, but not including, the end. */
    public Bounds bounds(Bounds mesh, int first, int end) {
        return first == end
                ? Bounds.EMPTY
                : extremes(POSITION, first, end).grown(mesh.reach() * largestScale(first, end));
    }

    /** Returns the bounds of the positions alone. */
    public Bounds extent() {
        return count() == 0 ? Bounds.EMPTY : extremes(POSITION, 0, count());
    }

    /** Returns where each position lies within the extent, as x, y and z from 0 to 1. */
    public float[] cells() {
        Vector3d centre = extent().centre();
        Vector3d size = extent().size();
        float[] cells = new float[3 * count()];
        for (int i = 0; i < cells.length; i++) {
            int axis = i % 3;
            double offset = planes[axis][i / 3] - centre.get(axis);
            cells[i] = size.get(axis) < 1e-4 ? 0.5f : (float) (0.5 + offset / size.get(axis));
        }
        return cells;
    }

    double largestScale() {
        return count() == 0 ? 0 : largestScale(0, count());
    }

    private double largestScale(int first, int end) {
        Bounds scales = extremes(SCALE, first, end);
        return Math.max(
                Math.max(Math.max(-scales.minX(), -scales.minY()), -scales.minZ()),
                Math.max(Math.max(scales.maxX(), scales.maxY()), scales.maxZ()));
    }

    /** Returns the bounds of three neighbouring planes, taken as x, y and z. */
    private Bounds extremes(int firstPlane, int first, int end) {
        float[] box = new float[6];
        for (int axis = 0; axis < 3; axis++) {
            float[] values = planes[firstPlane + axis];
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = first; i < end; i++) {
                least = values[i] < least ? values[i] : least;
                most = values[i] > most ? values[i] : most;
            }
            box[axis] = least;
            box[axis + 3] = most;
        }
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }
}
