package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Instances sorted into a tree of boxes, so that whole cells of them can be culled or given a level of detail. It is
 * immutable, and leaves out the instances that are hidden.
 */
public final class InstanceCells {
    /** The numbers in a sphere: x, y and z of an instance's middle, and its largest scale. */
    public static final int SPHERE = 4;

    /**
     * A box with the instances in it.
     *
     * @param first with end, its run of the {@link #order}
     * @param smallest with largest, the range of its instances' scales
     * @param halves the two cells that it is split into, or none
     */
    public record Cell(Bounds bounds, int first, int end, float smallest, float largest, List<Cell> halves) {
        /** Returns the largest cells in this one that hold at most so many instances, or cannot be split. */
        public Stream<Cell> splitTo(int most) {
            return end - first <= most || halves.isEmpty()
                    ? Stream.of(this)
                    : halves.stream().flatMap(half -> half.splitTo(most));
        }
    }

    private final int[] order;
    private final float[] spheres;
    private final double radius;
    private final Cell root;

    /**
     * Sorts instances.
     *
     * @param mesh the bounds of what each shows
     * @param leafSize the most instances in a cell that is not split
     */
    public InstanceCells(Transforms instances, Bounds mesh, int leafSize) {
        radius = mesh.size().length() / 2;
        order = new int[instances.count()];
        spheres = new float[SPHERE * instances.count()];
        Vector3d middle = mesh.isEmpty() ? new Vector3d() : mesh.centre();
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        Vector3d offset = new Vector3d();
        int shown = 0;
        for (int i = 0; i < instances.count(); i++) {
            instances.get(i, position, rotation, scale);
            position.add(rotation.transformUnit(middle.mul(scale, offset)));
            double largest = Math.abs(scale.get(scale.maxComponent()));
            if (largest > 0 && position.isFinite()) {
                spheres[SPHERE * shown] = (float) position.x;
                spheres[SPHERE * shown + 1] = (float) position.y;
                spheres[SPHERE * shown + 2] = (float) position.z;
                spheres[SPHERE * shown + 3] = (float) largest;
                order[shown++] = i;
            }
        }
        root = split(0, shown, leafSize);
    }

    public Cell root() {
        return root;
    }

    /** Returns the instances' indices, cell by cell. The array must not be written. */
    public int[] order() {
        return order;
    }

    /** Returns the indices of a cell's instances. */
    public int[] instancesIn(Cell cell) {
        return Arrays.copyOfRange(order, cell.first, cell.end);
    }

    /** Returns a {@link #SPHERE} for each entry of the {@link #order}. The array must not be written. */
    public float[] spheres() {
        return spheres;
    }

    /** Returns the radius of a sphere whose scale is 1. */
    public double radius() {
        return radius;
    }

    private Cell split(int first, int end, int leafSize) {
        float[] least = new float[SPHERE];
        float[] most = new float[SPHERE];
        for (int part = 0; part < SPHERE; part++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int at = SPHERE * first + part; at < SPHERE * end; at += SPHERE) {
                low = spheres[at] < low ? spheres[at] : low;
                high = spheres[at] > high ? spheres[at] : high;
            }
            least[part] = low;
            most[part] = high;
        }
        Bounds middles = new Bounds(least[0], least[1], least[2], most[0], most[1], most[2]);
        List<Cell> halves = List.of();
        if (end - first > leafSize) {
            int axis = middles.size().maxComponent();
            int parted = partition(first, end, axis, least[axis] / 2 + most[axis] / 2);
            int half = parted == first || parted == end ? first + end >>> 1 : parted;
            halves = List.of(split(first, half, leafSize), split(half, end, leafSize));
        }
        return new Cell(
                first == end ? Bounds.EMPTY : middles.grown(radius * most[3]), first, end, least[3], most[3], halves);
    }

    /** Moves the instances that lie before a plane to the front, and returns where the others start. */
    private int partition(int first, int end, int axis, float plane) {
        int low = first;
        for (int high = end - 1; low <= high; ) {
            if (spheres[SPHERE * low + axis] < plane) {
                low++;
            } else if (spheres[SPHERE * high + axis] >= plane) {
                high--;
            } else {
                int instance = order[low];
                order[low] = order[high];
                order[high] = instance;
                for (int part = 0; part < SPHERE; part++) {
                    float value = spheres[SPHERE * low + part];
                    spheres[SPHERE * low + part] = spheres[SPHERE * high + part];
                    spheres[SPHERE * high + part] = value;
                }
            }
        }
        return low;
    }
}
