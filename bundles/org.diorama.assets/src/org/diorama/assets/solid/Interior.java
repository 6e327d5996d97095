package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.joml.Vector3dc;

/** The inside of a model: the union of its shells, with the open ones closed. */
public final class Interior implements Space {
    private record Triangle(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc normal) {}

    /** @param step 1 where a line enters a shell, and -1 where it leaves */
    private record Crossing(double x, int step) {}

    private final Bounds bounds;
    private final int side;

    /** For each cell of a grid over Y and Z, the triangles that may lie on a line through it. */
    private final List<List<Triangle>> cells;

    Interior(List<Polyhedron> shells) {
        List<Polyhedron> solids = shells.stream().filter(Polyhedron::isSolid).toList();
        bounds = solids.stream()
                .map(shell -> Polyhedron.boundsOf(shell.points()))
                .reduce(Bounds.EMPTY, Bounds::union);
        side = (int) Math.min(
                128,
                1
                        + Math.sqrt(solids.stream()
                                        .mapToInt(shell -> shell.faces().size())
                                        .sum())
                                / 2);
        cells = Stream.<List<Triangle>>generate(ArrayList::new)
                .limit(side * side)
                .toList();
        for (Polyhedron shell : solids) {
            for (Polyhedron.Face face : shell.faces()) {
                List<Vector3dc> corners = Arrays.stream(shell.triangles(face))
                        .mapToObj(shell.points()::get)
                        .toList();
                add(
                        new Triangle(corners.get(0), corners.get(1), corners.get(2), face.normal()),
                        Polyhedron.boundsOf(corners));
            }
        }
    }

    public static Interior of(List<TriangleMesh> meshes) {
        return new Interior(Shells.of(new Welded(meshes), mesh -> false));
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public double[] stretches(double y, double z) {
        List<Crossing> crossings = new ArrayList<>();
        for (Triangle each : cells.get(row(y) * side + column(z))) {
            if (passes(each.a, each.b, y, z) ^ passes(each.b, each.c, y, z) ^ passes(each.c, each.a, y, z)) {
                Vector3dc normal = each.normal;
                double x = each.a.x() - (normal.y() * (y - each.a.y()) + normal.z() * (z - each.a.z())) / normal.x();
                crossings.add(new Crossing(Numbers.clamp(x, bounds.minX(), bounds.maxX()), normal.x() < 0 ? 1 : -1));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::x));
        double[] ends = new double[crossings.size()];
        int count = 0;
        int depth = 0;
        for (Crossing crossing : crossings) {
            if (depth == 0 || depth + crossing.step == 0) {
                ends[count++] = crossing.x;
            }
            depth += crossing.step;
        }
        return Arrays.copyOf(ends, count - count % 2);
    }

    /** Whether an edge passes a line on the side of greater Z. Both triangles at the edge get the same answer. */
    private static boolean passes(Vector3dc one, Vector3dc other, double y, double z) {
        Vector3dc low = one.y() < other.y() ? one : other;
        Vector3dc high = one.y() < other.y() ? other : one;
        return low.y() <= y
                && y < high.y()
                && z < low.z() + (y - low.y()) / (high.y() - low.y()) * (high.z() - low.z());
    }

    private void add(Triangle triangle, Bounds box) {
        for (int row = row(box.minY()); triangle.normal.x() != 0 && row <= row(box.maxY()); row++) {
            for (int column = column(box.minZ()); column <= column(box.maxZ()); column++) {
                cells.get(row * side + column).add(triangle);
            }
        }
    }

    private int row(double y) {
        return Numbers.clamp((int) (side * (y - bounds.minY()) / (bounds.maxY() - bounds.minY())), 0, side - 1);
    }

    private int column(double z) {
        return Numbers.clamp((int) (side * (z - bounds.minZ()) / (bounds.maxZ() - bounds.minZ())), 0, side - 1);
    }
}
