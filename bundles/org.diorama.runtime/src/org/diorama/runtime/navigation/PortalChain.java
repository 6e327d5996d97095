package org.diorama.runtime.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A path from portal to portal. Each leg lies in one convex face, so the path stays on the mesh however its stops slide
 * along their portals. Every improvement is judged by cost, so none cuts a path off its road.
 */
record PortalChain(List<Stop> stops) {
    private static final int MOST_ROUNDS = 6;

    /** A shortcut starts and ends at most this many stops from the bend that it cuts. */
    private static final int LONGEST_REACH = 16;

    private static final double LEAST_GAIN = 1e-3;
    private static final double SLACK = 1e-7;

    double cost() {
        return cost(stops);
    }

    /** Returns the path pulled taut, and led through other faces wherever a straight line is cheaper. */
    PortalChain improved() {
        PortalChain best = taut();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            PortalChain cut = best.withShortcuts();
            if (cut.cost() > best.cost() - LEAST_GAIN) {
                break;
            }
            best = cut.taut();
        }
        return best;
    }

    /** Pulls each stretch of one cost taut, and slides the stops between the stretches to where they cost least. */
    private PortalChain taut() {
        List<Stop> pulled = withoutNeedlessVisits();
        PortalChain best = this;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            int first = 0;
            for (int i = 1; i < pulled.size(); i++) {
                if (i == pulled.size() - 1 || changesCost(pulled, i)) {
                    Funnel.pull(pulled, first, i);
                    first = i;
                }
            }
            double gain = best.cost() - cost(pulled);
            best = gain > -SLACK ? new PortalChain(List.copyOf(pulled)) : best;
            if (round > 0 && Math.abs(gain) < LEAST_GAIN) {
                break;
            }
            for (int i = 1; i < pulled.size() - 1; i++) {
                if (changesCost(pulled, i)) {
                    pulled.set(i, refracted(pulled, i));
                }
            }
        }
        return best;
    }

    /** Leaves out each face that the path enters and leaves by one portal, unless it is cheaper there. */
    private List<Stop> withoutNeedlessVisits() {
        List<Stop> kept = new ArrayList<>();
        for (Stop stop : stops) {
            int last = kept.size() - 1;
            if (last > 0
                    && kept.get(last).portal() == stop.portal()
                    && kept.get(last).face().cost >= stop.face().cost) {
                kept.remove(last);
            } else {
                kept.add(stop);
            }
        }
        return kept;
    }

    private static boolean changesCost(List<Stop> stops, int index) {
        return stops.get(index - 1).face().cost != stops.get(index).face().cost;
    }

    /** Returns a stop where it is cheapest between the bends beside it, which is where light would refract. */
    private static Stop refracted(List<Stop> stops, int index) {
        Stop stop = stops.get(index);
        Stop before = bendBeside(stops, index, -1);
        Stop after = bendBeside(stops, index, 1);
        DoubleUnaryOperator costAt = share -> {
            Stop moved = stop.movedTo(share, true);
            return stops.get(index - 1).face().cost * moved.distance(before) + stop.face().cost * moved.distance(after);
        };
        double low = 0;
        double high = 1;
        while (high - low > 1e-4) {
            double middle = (low + high) / 2;
            if (costAt.applyAsDouble(middle + 1e-6) > costAt.applyAsDouble(middle - 1e-6)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return stop.movedTo(low == 0 ? 0 : high, true);
    }

    private static Stop bendBeside(List<Stop> stops, int index, int step) {
        int at = index + step;
        while (!stops.get(at).bends() && !changesCost(stops, at)) {
            at += step;
        }
        return stops.get(at);
    }

    private PortalChain withShortcuts() {
        List<Stop> cut = new ArrayList<>(stops);
        for (int bend = 1; bend < cut.size() - 1; bend++) {
            for (int reach = LONGEST_REACH; reach > 0 && cut.get(bend).bends(); reach /= 2) {
                int first = Math.max(0, bend - reach);
                List<Stop> old = cut.subList(first, Math.min(cut.size(), bend + reach + 1));
                List<Stop> line = straight(old);
                if (!line.isEmpty() && cost(line) < cost(old) - LEAST_GAIN) {
                    old.clear();
                    old.addAll(line);
                    bend = first + line.size() - 2;
                    break;
                }
            }
        }
        return new PortalChain(cut);
    }

    /** Returns the stops of the straight line between the ends of a path, or none if that leaves the mesh. */
    private static List<Stop> straight(List<Stop> path) {
        Stop from = path.get(0);
        Stop to = path.get(path.size() - 1);
        Face target = path.get(path.size() - 2).face();
        List<Stop> line = new ArrayList<>(List.of(from));
        for (Stop at = from; at.face() != target; line.add(at)) {
            Stop next = exit(at.face(), from, to);
            if (next == null || line.size() > 8 * LONGEST_REACH) {
                return List.of();
            }
            at = next;
        }
        line.add(to);
        return line;
    }

    /** Returns where a straight line leaves a face, unless it meets a wall or ends before. */
    private static @Nullable Stop exit(Face face, Stop from, Stop to) {
        double wayX = to.x() - from.x();
        double wayZ = to.z() - from.z();
        for (Portal portal : face.portals) {
            double outwards = face == portal.first() ? 1 : -1;
            double share = portal.shareCrossed(from.x(), from.z(), wayX, wayZ);
            if (outwards * portal.across(wayX, wayZ) > SLACK
                    && Math.abs(share - 0.5) <= 0.5 + SLACK
                    && outwards * portal.across(to.x() - portal.x(), to.z() - portal.z()) > -SLACK) {
                return Stop.on(portal, portal.beyond(face), Numbers.clamp(share, 0, 1), false);
            }
        }
        return null;
    }

    private static double cost(List<Stop> stops) {
        double cost = 0;
        for (int i = 1; i < stops.size(); i++) {
            cost += stops.get(i - 1).face().cost * stops.get(i - 1).distance(stops.get(i));
        }
        return cost;
    }
}
