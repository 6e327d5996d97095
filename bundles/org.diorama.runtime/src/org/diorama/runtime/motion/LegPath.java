package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;

/** The path from one set of places to the next: a line or a parabola, and the shorter turn with any spins on top. */
public final class LegPath {
    private static final int QX = Transforms.ROTATION;

    /** The number of instances that are posed together, few enough to stay in the processor's cache. */
    private static final int BLOCK = 2048;

    private final Transforms from;
    private final Transforms to;
    private final float[][] arcs;
    private final int spins;
    private final float[][] axes;
    private final LegRotation rotation;
    private final int[] movers;
    private final boolean[] changes = new boolean[Transforms.PLANES];
    private final StackedInstances stacks;

    /**
     * Takes over the targets, and negates quaternions among them so that none changes sign on the way.
     *
     * @param arcs the planes x, y and z of how far each path bulges, or no planes
     * @param axes the planes x, y and z of the axes of the spins, or no planes
     */
    public LegPath(Transforms from, Transforms to, float[][] arcs, int spins, float[][] axes) {
        this.from = from;
        this.to = to;
        this.arcs = arcs;
        this.spins = spins;
        this.axes = axes;
        rotation = new LegRotation(from, to, spins, axes);
        boolean allMove = arcs.length > 0 || spins != 0;
        movers = IntStream.range(0, to.count()).filter(i -> allMove || moves(i)).toArray();
        for (int plane = 0; plane < changes.length; plane++) {
            changes[plane] = !Arrays.equals(from.plane(plane), to.plane(plane));
        }
        stacks = new StackedInstances(from, to, movers);
    }

    public Transforms from() {
        return from;
    }

    public Transforms to() {
        return to;
    }

    public float[][] arcs() {
        return arcs;
    }

    public int spins() {
        return spins;
    }

    public float[][] axes() {
        return axes;
    }

    /** Returns all that an instance turns, in radians. */
    public double turn(int instance) {
        return rotation.angle(instance);
    }

    /** Returns the instances whose transform changes, in rising order. The array is shared. */
    public int[] movers() {
        return movers;
    }

    /** Returns bounds that hold a mesh's instances all the way, where the progress passes its ends by the overshoot. */
    Bounds bounds(Bounds mesh, double overshoot) {
        double[] box = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Double.POSITIVE_INFINITY;
            box[axis + 3] = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < to.count(); i++) {
                double middle = (from.plane(axis)[i] + (double) to.plane(axis)[i]) / 2;
                double half = Math.abs(change(axis, i)) * (0.5 + overshoot);
                double arc = arcs.length == 0 ? 0 : arcs[axis][i];
                double beyond = -4 * overshoot * (1 + overshoot) * arc;
                box[axis] = Math.min(box[axis], middle - half + Math.min(arc, beyond));
                box[axis + 3] = Math.max(box[axis + 3], middle + half + Math.max(arc, beyond));
            }
        }
        double scale = Math.max(from.largestScale(), to.largestScale()) * (1 + 2 * overshoot);
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]).grown(mesh.reach() * scale);
    }

    StackedInstances stacks() {
        return stacks;
    }

    /** Poses a range of instances. It uses the result's own planes as working space, so it allocates nothing. */
    void pose(LegProgress leg, double fraction, Transforms result, int first, int last) {
        float[] progress = result.plane(Transforms.PLANES - 1);
        for (int start = first; start < last; start += BLOCK) {
            int end = Math.min(last, start + BLOCK);
            leg.progress(fraction, progress, start, end);
            rotation.pose(progress, result, start, end);
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                if (plane < QX || plane >= Transforms.SCALE) {
                    interpolate(plane, progress, result.plane(plane), start, end);
                }
            }
        }
    }

    /** Writes one instance at a progress, as the ten numbers of {@link Transforms}. */
    public void pose(int instance, float progress, float[] result) {
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            float arc = plane < arcs.length ? 4 * progress * (1 - progress) * arcs[plane][instance] : 0;
            result[plane] = from.plane(plane)[instance] * (1 - progress) + to.plane(plane)[instance] * progress + arc;
        }
        rotation.pose(instance, progress, result);
    }

    private void interpolate(int plane, float[] progress, float[] result, int start, int end) {
        float[] first = from.plane(plane);
        float[] last = to.plane(plane);
        if (changes[plane]) {
            for (int i = start; i < end; i++) {
                result[i] = first[i] * (1 - progress[i]) + last[i] * progress[i];
            }
        } else {
            System.arraycopy(first, start, result, start, end - start);
        }
        if (plane < arcs.length) {
            float[] arc = arcs[plane];
            for (int i = start; i < end; i++) {
                result[i] += 4 * progress[i] * (1 - progress[i]) * arc[i];
            }
        }
    }

    private boolean moves(int i) {
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            if (change(plane, i) != 0) {
                return true;
            }
        }
        return false;
    }

    private float change(int plane, int i) {
        return to.plane(plane)[i] - from.plane(plane)[i];
    }
}
