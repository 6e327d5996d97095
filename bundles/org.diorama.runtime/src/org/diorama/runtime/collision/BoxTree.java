package org.diorama.runtime.collision;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.diorama.base.Bounds;
import org.joml.Vector3dc;

/** A hierarchy of boxes over numbered items. It is immutable, so any number of threads may ask it. */
public final class BoxTree {
    /** Tries one item for a ray. */
    public interface Target {
        /** Returns where the ray first meets the item, or the limit if it does not before that. */
        double meet(int item, double limit);
    }

    /** Below this depth, items are halved by their number and not by their places, which bounds the recursion. */
    private static final int DEEPEST_BY_PLACE = 48;

    /** The lowest and the highest corner of each node. The first child of a node is the next node. */
    private final float[] boxes;

    /** For each node its second child, or for a leaf the complement of its item. */
    private final int[] links;

    private int nodes;

    /** Leaves out the items whose boxes are empty or not finite. */
    public BoxTree(int count, IntFunction<Bounds> boundsOf) {
        float[] own = new float[6 * count];
        int[] items = new int[count];
        int kept = 0;
        for (int item = 0; item < count; item++) {
            Bounds box = boundsOf.apply(item);
            if (!box.isEmpty() && box.reach() < Float.MAX_VALUE / 4) {
                own[6 * item] = Math.nextDown((float) box.minX());
                own[6 * item + 1] = Math.nextDown((float) box.minY());
                own[6 * item + 2] = Math.nextDown((float) box.minZ());
                own[6 * item + 3] = Math.nextUp((float) box.maxX());
                own[6 * item + 4] = Math.nextUp((float) box.maxY());
                own[6 * item + 5] = Math.nextUp((float) box.maxZ());
                items[kept++] = item;
            }
        }
        links = new int[Math.max(0, 2 * kept - 1)];
        boxes = new float[6 * links.length];
        if (kept > 0) {
            build(own, items, 0, kept, 0);
        }
    }

    public Bounds bounds() {
        return nodes == 0 ? Bounds.EMPTY : new Bounds(boxes[0], boxes[1], boxes[2], boxes[3], boxes[4], boxes[5]);
    }

    /** Names the items whose boxes meet a box. */
    public void forEachIn(Bounds box, IntConsumer item) {
        if (nodes > 0) {
            visit(0, box, item);
        }
    }

    /**
     * Tries the items whose boxes a ray passes, the nearer first, and returns where it meets the first, or the limit.
     * Both count in multiples of the direction.
     */
    public double cast(Vector3dc origin, Vector3dc direction, double limit, Target target) {
        double[] ray = {origin.x(), origin.y(), origin.z(), 1 / direction.x(), 1 / direction.y(), 1 / direction.z()};
        return nodes > 0 && entry(0, ray) < limit ? cast(0, ray, limit, target) : limit;
    }

    private void visit(int node, Bounds box, IntConsumer item) {
        int at = 6 * node;
        if (boxes[at] <= box.maxX()
                && boxes[at + 3] >= box.minX()
                && boxes[at + 2] <= box.maxZ()
                && boxes[at + 5] >= box.minZ()
                && boxes[at + 1] <= box.maxY()
                && boxes[at + 4] >= box.minY()) {
            if (links[node] < 0) {
                item.accept(~links[node]);
            } else {
                visit(node + 1, box, item);
                visit(links[node], box, item);
            }
        }
    }

    private double cast(int node, double[] ray, double limit, Target target) {
        if (links[node] < 0) {
            return target.meet(~links[node], limit);
        }
        double first = entry(node + 1, ray);
        double second = entry(links[node], ray);
        double best = limit;
        if (Math.min(first, second) < best) {
            best = cast(first <= second ? node + 1 : links[node], ray, best, target);
        }
        return Math.max(first, second) < best
                ? cast(first <= second ? links[node] : node + 1, ray, best, target)
                : best;
    }

    /** Returns where a ray, given as its origin and the reciprocals of its direction, enters a box, or infinity. */
    private double entry(int node, double[] ray) {
        double enters = 0;
        double leaves = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            int back = ray[axis + 3] < 0 ? 3 : 0;
            double near = (boxes[6 * node + axis + back] - ray[axis]) * ray[axis + 3];
            double far = (boxes[6 * node + axis + 3 - back] - ray[axis]) * ray[axis + 3];
            // A ray within a side's plane gives NaN, which these comparisons pass over.
            enters = near > enters ? near : enters;
            leaves = far < leaves ? far : leaves;
        }
        return enters <= leaves ? enters : Double.POSITIVE_INFINITY;
    }

    private void build(float[] own, int[] items, int first, int end, int depth) {
        int node = nodes++;
        if (end - first == 1) {
            System.arraycopy(own, 6 * items[first], boxes, 6 * node, 6);
            links[node] = ~items[first];
            return;
        }
        int split = depth < DEEPEST_BY_PLACE ? partition(own, items, first, end) : first;
        int middle = split == first || split == end ? first + end >>> 1 : split;
        build(own, items, first, middle, depth + 1);
        links[node] = nodes;
        build(own, items, middle, end, depth + 1);
        for (int i = 0; i < 6; i++) {
            float one = boxes[6 * (node + 1) + i];
            float other = boxes[6 * links[node] + i];
            boxes[6 * node + i] = i < 3 ? Math.min(one, other) : Math.max(one, other);
        }
    }

    /** Sorts items to either side of the middle of their centres' longest extent, and returns where those meet. */
    private static int partition(float[] own, int[] items, int first, int end) {
        float[] low = new float[3];
        float[] high = new float[3];
        Arrays.fill(low, Float.POSITIVE_INFINITY);
        Arrays.fill(high, Float.NEGATIVE_INFINITY);
        for (int i = first; i < end; i++) {
            for (int axis = 0; axis < 3; axis++) {
                float sum = own[6 * items[i] + axis] + own[6 * items[i] + axis + 3];
                low[axis] = sum < low[axis] ? sum : low[axis];
                high[axis] = sum > high[axis] ? sum : high[axis];
            }
        }
        int axis = high[0] - low[0] >= high[1] - low[1] ? 0 : 1;
        axis = high[axis] - low[axis] >= high[2] - low[2] ? axis : 2;
        float middle = (low[axis] + high[axis]) / 2;
        int split = first;
        for (int i = first; i < end; i++) {
            int item = items[i];
            if (own[6 * item + axis] + own[6 * item + axis + 3] < middle) {
                items[i] = items[split];
                items[split++] = item;
            }
        }
        return split;
    }
}
