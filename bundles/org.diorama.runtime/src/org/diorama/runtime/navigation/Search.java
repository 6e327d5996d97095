package org.diorama.runtime.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2d;

/**
 * A* over nodes that lie along the portals, each joined to all others of its two faces. With one node for each polygon,
 * large polygons would hide which way is the cheaper. As in Theta*, a node that can be seen from the last bend costs
 * only the straight line from there. It is for one thread at a time.
 */
final class Search {
    private final Portal[] portalOfNode;
    private final double leastCost;

    /** The number that the start has, after those of the portals' nodes. */
    private final int startNode;

    private final float[] costs;
    private final int[] parents;

    /** For each node, the one at which its path last bends. */
    private final int[] bends;

    /** For each node that was left, x and z of the leftmost and the rightmost direction from that bend past it. */
    private final float[] cones;

    /** Whether a node was reached through the first face of its portal. */
    private final boolean[] cameThroughFirst;

    /** For each node, {@link #open} once this search has reached it, and one more once it has left it. */
    private final int[] states;

    private int open;

    /** A binary heap of nodes, each under the bits of its estimate. A node that gets cheaper is added again. */
    private long[] heap = new long[1024];

    private int size;
    private final Vector2d start = new Vector2d();
    private final Vector2d goal = new Vector2d();

    /** The node that is being left, and its last bend, with their places. */
    private int current;

    private int bend;
    private final Vector2d currentPlace = new Vector2d();
    private final Vector2d bendPlace = new Vector2d();

    /** @param leastCost that of the cheapest face */
    Search(Portal[] portalOfNode, double leastCost) {
        this.portalOfNode = portalOfNode;
        this.leastCost = leastCost;
        startNode = portalOfNode.length;
        costs = new float[startNode + 1];
        parents = new int[startNode];
        bends = new int[startNode];
        cones = new float[4 * (startNode + 1)];
        cameThroughFirst = new boolean[startNode];
        states = new int[startNode];
    }

    /** Returns the cheapest chain of nodes between two places of one island. */
    PortalChain find(LinkedMesh.Place from, LinkedMesh.Place to) {
        if (open > Integer.MAX_VALUE - 4) {
            Arrays.fill(states, 0);
            open = 0;
        }
        open += 2;
        size = 0;
        start.set(from.x(), from.z());
        goal.set(to.x(), to.z());
        standAt(startNode, startNode);
        for (Portal portal : from.face().portals) {
            reach(portal, from.face());
        }
        int last = startNode;
        double best = from.face() == to.face() ? to.face().cost * start.distance(goal) : Double.POSITIVE_INFINITY;
        while (size > 0 && Float.intBitsToFloat((int) (heap[0] >> Integer.SIZE)) < best) {
            int node = pop();
            if (states[node] == open) {
                leave(node);
                double total =
                        ahead(node) == to.face() ? costTo(goal.x, goal.y, to.face(), isInSight(goal.x, goal.y)) : best;
                last = total < best ? node : last;
                best = Math.min(best, total);
            }
        }
        List<Stop> stops = new ArrayList<>(List.of(Stop.at(to)));
        for (int node = last; node != startNode; node = parents[node]) {
            stops.add(Stop.on(portalOfNode[node], ahead(node), portalOfNode[node].shareOf(node), true));
        }
        stops.add(Stop.at(from));
        Collections.reverse(stops);
        return new PortalChain(stops);
    }

    /** Reaches the nodes of the face ahead. Where the cost changes, the path counts as bent. */
    private void leave(int node) {
        states[node]++;
        Portal own = portalOfNode[node];
        Face face = ahead(node);
        double costBehind = own.beyond(face).cost;
        standAt(node, face.cost == costBehind ? bends[node] : node);
        narrowCone(own);
        for (Portal portal : face.portals) {
            // Coming back through the same portal pays only for a walk along a road's edge.
            if (portal != own || face.cost < costBehind) {
                reach(portal, face);
            }
        }
    }

    private void standAt(int node, int lastBend) {
        current = node;
        bend = lastBend;
        placeOf(node, currentPlace);
        placeOf(lastBend, bendPlace);
    }

    private void placeOf(int node, Vector2d result) {
        if (node == startNode) {
            result.set(start);
        } else {
            Portal portal = portalOfNode[node];
            result.set(portal.xAt(portal.shareOf(node)), portal.zAt(portal.shareOf(node)));
        }
    }

    /** Gives the current node what its portal leaves of its parent's cone. Left is as for a {@link Funnel}. */
    private void narrowCone(Portal portal) {
        int parent = parents[current];
        for (int side = 0; side < 2; side++) {
            double share = cameThroughFirst[current] ? side : 1 - side;
            double x = portal.xAt(share) - bendPlace.x;
            double z = portal.zAt(share) - bendPlace.y;
            int inherited = 4 * parent + 2 * side;
            boolean isNarrower = bend == parent || (1 - 2 * side) * turn(inherited, x, z) <= 0;
            cones[4 * current + 2 * side] = isNarrower ? (float) x : cones[inherited];
            cones[4 * current + 2 * side + 1] = isNarrower ? (float) z : cones[inherited + 1];
        }
    }

    /** Returns a number that is positive if a direction lies to the left of one among the cones. */
    private double turn(int at, double x, double z) {
        return cones[at] * z - cones[at + 1] * x;
    }

    private boolean isInSight(double x, double z) {
        return bend != current
                && turn(4 * current, x - bendPlace.x, z - bendPlace.y) <= 0
                && turn(4 * current + 2, x - bendPlace.x, z - bendPlace.y) >= 0;
    }

    private double costTo(double x, double z, Face through, boolean isInSight) {
        return isInSight
                ? costs[bend] + through.cost * bendPlace.distance(x, z)
                : costs[current] + through.cost * currentPlace.distance(x, z);
    }

    private void reach(Portal portal, Face through) {
        double gap = 1.0 / portal.gaps();
        for (int i = 0; i <= portal.gaps(); i++) {
            int node = portal.firstNode() + i;
            if (states[node] > open) {
                continue;
            }
            double x = portal.xAt(i * gap);
            double z = portal.zAt(i * gap);
            boolean isInSight = isInSight(x, z);
            float cost = (float) costTo(x, z, through, isInSight);
            if (states[node] < open || cost < costs[node]) {
                states[node] = open;
                costs[node] = cost;
                parents[node] = current;
                bends[node] = isInSight ? bend : current;
                cameThroughFirst[node] = through == portal.first();
                push((float) (cost + leastCost * goal.distance(x, z)), node);
            }
        }
    }

    private Face ahead(int node) {
        return cameThroughFirst[node] ? portalOfNode[node].second() : portalOfNode[node].first();
    }

    private void push(float estimate, int node) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        long entry = (long) Float.floatToRawIntBits(estimate) << Integer.SIZE | node;
        int at = size++;
        for (; at > 0 && heap[at - 1 >> 1] > entry; at = at - 1 >> 1) {
            heap[at] = heap[at - 1 >> 1];
        }
        heap[at] = entry;
    }

    private int pop() {
        int node = (int) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += heap[child + 1] < heap[child] ? 1 : 0;
            if (entry <= heap[child]) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
        return node;
    }
}
