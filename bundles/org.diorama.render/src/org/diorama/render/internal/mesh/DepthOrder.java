package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Sorts transparent instances from far to near by their centres, also among those of other objects. */
final class DepthOrder {
    /** Where objects mingle more than this many draws can follow, each draw takes several instances. */
    private static final int MOST_DRAWS = 1000;

    private final BatchPart piece;
    private final int[] order;
    private final float[] distances;
    private int next;

    private DepthOrder(BatchPart piece, Vector3dc eye) {
        this.piece = piece;
        InstancePose pose = piece.batch().pose();
        Vector3d centre = piece.part().mesh().bounds().centre();
        Matrix4d instance = new Matrix4d();
        Vector3d place = new Vector3d();
        long[] keys = new long[piece.count()];
        for (int i = 0; i < keys.length; i++) {
            (pose == null ? instance : pose.transforms().matrix(SeenInstances.instanceOf(piece.entry(i)), instance))
                    .transformPosition(centre, place);
            float distance =
                    (float) piece.batch().transform().transformPosition(place).distance(eye);
            // Positive floats sort as their bits do.
            keys[i] = (long) -Float.floatToIntBits(distance) << 32 | Integer.toUnsignedLong(piece.entry(i));
        }
        Arrays.parallelSort(keys);
        order = new int[keys.length];
        distances = new float[keys.length];
        for (int i = 0; i < keys.length; i++) {
            order[i] = (int) keys[i];
            distances[i] = Float.intBitsToFloat((int) -(keys[i] >> 32));
        }
    }

    static List<BatchPart> farToNear(List<BatchPart> pieces, Vector3dc eye) {
        PriorityQueue<DepthOrder> waiting = new PriorityQueue<>(Comparator.comparingDouble(
                        (DepthOrder each) -> -each.distance())
                .thenComparing(each -> each.piece.batch().id())
                .thenComparingInt(each -> each.piece.batch().asset().parts().indexOf(each.piece.part())));
        pieces.stream().filter(piece -> piece.count() > 0).forEach(piece -> waiting.add(new DepthOrder(piece, eye)));
        long shortestRun =
                Math.max(1, pieces.stream().mapToLong(BatchPart::count).sum() / MOST_DRAWS);
        List<BatchPart> sorted = new ArrayList<>();
        while (!waiting.isEmpty()) {
            DepthOrder furthest = waiting.remove();
            sorted.add(furthest.takeDownTo(
                    waiting.isEmpty() ? 0 : waiting.element().distance(), shortestRun));
            if (furthest.next < furthest.order.length) {
                waiting.add(furthest);
            }
        }
        return sorted;
    }

    private double distance() {
        return distances[next];
    }

    private BatchPart takeDownTo(double limit, long atLeast) {
        int first = next;
        while (next < order.length && (next - first < atLeast || distances[next] >= limit)) {
            next++;
        }
        return piece.withRun(order, first, next - first);
    }
}
