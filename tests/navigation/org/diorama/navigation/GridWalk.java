package org.diorama.navigation;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.NavigationTile;
import org.diorama.runtime.navigation.StoredTile;
import org.joml.Vector3d;

/** Brute force: tiles of one storey drawn into a fine grid, and Dijkstra's search over that in 48 directions. */
final class GridWalk {
    private static final double CELL = 0.1;
    private static final int SIDE = (int) (TestSite.SIDE / CELL);
    private static final int LONGEST_MOVE = 4;

    private record Reached(double cost, int cell) {}

    /** What a metre costs in each cell, which is infinite off the mesh. */
    private final double[] rates = new double[SIDE * SIDE];

    GridWalk(NavigationFile file, double roadCost) {
        Arrays.fill(rates, Double.POSITIVE_INFINITY);
        for (StoredTile stored : file.tiles()) {
            NavigationTile tile = stored.unpack();
            tile.polygons()
                    .forEach(polygon -> draw(outline(tile, polygon, file.agent()), polygon.isRoad() ? roadCost : 1));
        }
    }

    static Path2D outline(NavigationTile tile, NavigationTile.Polygon polygon, Agent agent) {
        Path2D outline = new Path2D.Double();
        for (int i = 0; i <= polygon.corners(); i++) {
            double x = tile.column() * agent.tileSide() + tile.points()[3 * polygon.corner(i)] * agent.unit();
            double z = tile.row() * agent.tileSide() + tile.points()[3 * polygon.corner(i) + 2] * agent.unit();
            if (i == 0) {
                outline.moveTo(x, z);
            }
            outline.lineTo(x, z);
        }
        return outline;
    }

    static Vector3d middleOf(int cell) {
        return new Vector3d((cell % SIDE + 0.5) * CELL, 0, (cell / SIDE + 0.5) * CELL);
    }

    int anyOpenCell(Random random) {
        return random.ints(0, rates.length)
                .filter(cell -> rates[cell] <= 1)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the cost of getting from one cell to each. */
    double[] costsFrom(int start) {
        double[] costs = new double[rates.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        costs[start] = 0;
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        List<int[]> moves = IntStream.range(0, (2 * LONGEST_MOVE + 1) * (2 * LONGEST_MOVE + 1))
                .mapToObj(i ->
                        new int[] {i % (2 * LONGEST_MOVE + 1) - LONGEST_MOVE, i / (2 * LONGEST_MOVE + 1) - LONGEST_MOVE
                        })
                .filter(move -> BigInteger.valueOf(move[0])
                                .gcd(BigInteger.valueOf(move[1]))
                                .intValue()
                        == 1)
                .toList();
        for (open.add(new Reached(0, start)); !open.isEmpty(); ) {
            Reached from = open.remove();
            for (int[] move : from.cost == costs[from.cell] ? moves : List.<int[]>of()) {
                int x = from.cell % SIDE + move[0];
                int z = from.cell / SIDE + move[1];
                if (Math.min(x, z) >= 0 && Math.max(x, z) < SIDE && costs[z * SIDE + x] > from.cost) {
                    double cost = from.cost + costOf(from.cell, move[0], move[1]);
                    if (cost < costs[z * SIDE + x]) {
                        costs[z * SIDE + x] = cost;
                        open.add(new Reached(cost, z * SIDE + x));
                    }
                }
            }
        }
        return costs;
    }

    private double costOf(int cell, int east, int south) {
        int samples = Math.max(Math.abs(east), Math.abs(south));
        double sum = 0;
        for (int i = 1; i <= samples; i++) {
            sum += rates[
                    cell + Math.round((float) south * i / samples) * SIDE + Math.round((float) east * i / samples)];
        }
        return sum / samples * CELL * Math.sqrt(east * east + south * south);
    }

    private void draw(Path2D outline, double rate) {
        Rectangle2D box = outline.getBounds2D();
        for (int z = Math.max(0, (int) (box.getMinY() / CELL)); z < Math.min(SIDE, box.getMaxY() / CELL); z++) {
            for (int x = Math.max(0, (int) (box.getMinX() / CELL)); x < Math.min(SIDE, box.getMaxX() / CELL); x++) {
                if (outline.contains((x + 0.5) * CELL, (z + 0.5) * CELL)) {
                    rates[z * SIDE + x] = rate;
                }
            }
        }
    }
}
