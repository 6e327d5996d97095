package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the shells of a model, which may overlap. An open one, such as a house without an underside, gets lids. One
 * that encloses next to nothing, such as a sail, stays a sheet. A shell that faces inwards is a hollow in the one
 * around it.
 */
final class Shells {
    /** An open shell is a sheet if its volume is less than this share of that of a cube with its area for a side. */
    private static final double THINNEST = 5e-4;

    private static final int RAYS_PER_LID = 9;

    private static final class Shell {
        final List<Polyhedron.Face> faces = new ArrayList<>();
        final List<List<Polyhedron.Face>> lids = new ArrayList<>();
        Bounds bounds = Bounds.EMPTY;
        double volume;
        boolean isSolid = true;
    }

    private final Welded model;
    private final List<Vector3dc> points;
    private final List<Shell> shells = new ArrayList<>();

    private Shells(Welded model) {
        this.model = model;
        points = model.points;
    }

    /** @param isFoliage says by a mesh's index whether its open shells are sheets, however they are bent */
    static List<Polyhedron> of(Welded model, IntPredicate isFoliage) {
        Shells found = new Shells(model);
        for (int[] triangles : found.connected()) {
            found.shells.add(found.shell(triangles, isFoliage.test(model.meshOf[triangles[0]])));
        }
        List<List<Polyhedron.Face>> lids =
                found.shells.stream().map(found::lidsAsDrawn).toList();
        for (int i = 0; i < lids.size(); i++) {
            found.shells.get(i).faces.addAll(lids.get(i));
        }
        found.shells.stream().filter(shell -> shell.isSolid && shell.volume < 0).forEach(found::hollowOut);
        return found.shells.stream()
                .filter(shell -> !shell.faces.isEmpty())
                .map(shell -> Polyhedron.of(model.points, shell.faces, shell.isSolid))
                .toList();
    }

    /** Where more than two triangles meet in an edge, it joins only the shells that would otherwise be open there. */
    private List<int[]> connected() {
        int[] corners = model.corners;
        int[] sound = IntStream.range(0, model.triangles())
                .filter(t -> corners[3 * t] != corners[3 * t + 1]
                        && corners[3 * t + 1] != corners[3 * t + 2]
                        && corners[3 * t + 2] != corners[3 * t])
                .toArray();
        Map<Long, IntList> uses = new LinkedHashMap<>();
        for (int triangle : sound) {
            for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                uses.computeIfAbsent(Welded.edge(corners[corner], corners[Welded.next(corner)]), none -> new IntList())
                        .add(corner);
            }
        }
        DisjointSets sets = new DisjointSets(model.triangles());
        uses.values().stream()
                .filter(edge -> edge.size() == 2)
                .forEach(edge -> sets.join(edge.get(0) / 3, edge.get(1) / 3));
        uses.values().stream().filter(edge -> edge.size() > 2).forEach(edge -> {
            Map<Integer, Integer> balances = new TreeMap<>();
            for (int corner : edge.toArray()) {
                balances.merge(
                        sets.find(corner / 3), corners[corner] < corners[Welded.next(corner)] ? 1 : -1, Integer::sum);
            }
            balances.values().removeIf(balance -> balance == 0);
            balances.keySet()
                    .forEach(
                            open -> sets.join(open, balances.keySet().iterator().next()));
        });
        return sets.group(sound.length, i -> sound[i]).stream()
                .map(group -> Arrays.stream(group).map(i -> sound[i]).toArray())
                .toList();
    }

    private Shell shell(int[] triangles, boolean isFoliage) {
        Shell shell = new Shell();
        List<Vector3dc> own = new ArrayList<>();
        double area = 0;
        for (int triangle : triangles) {
            int[] corners = Arrays.copyOfRange(model.corners, 3 * triangle, 3 * triangle + 3);
            Polyhedron.Face face = Polyhedron.Face.of(points, corners[0], corners[1], corners[2], triangle);
            shell.faces.add(face);
            area += face.normal().length() / 2;
            Arrays.stream(corners).forEach(corner -> own.add(points.get(corner)));
        }
        shell.bounds = Polyhedron.boundsOf(own);
        List<int[]> openings = Loops.of(border(shell.faces));
        if (!isFoliage) {
            close(openings, shell);
        }
        Vector3d middle = shell.bounds.centre();
        for (Polyhedron.Face face : Stream.concat(
                        shell.faces.stream(), shell.lids.stream().flatMap(List::stream))
                .toList()) {
            shell.volume += face.normal().dot(points.get(face.edges()[0]).sub(middle, new Vector3d())) / 6;
        }
        if (!openings.isEmpty() && (isFoliage || shell.volume <= THINNEST * area * Math.sqrt(area))) {
            shell.isSolid = false;
            shell.lids.clear();
        }
        return shell;
    }

    /** Returns the edges that the faces lack to be closed. */
    private static int[] border(List<Polyhedron.Face> faces) {
        Map<Long, int[]> balances = new LinkedHashMap<>();
        for (Polyhedron.Face face : faces) {
            for (int i = 0; i < face.edges().length; i += 2) {
                int from = face.edges()[i];
                int to = face.edges()[i + 1];
                int[] balance = balances.computeIfAbsent(Welded.edge(from, to), none -> new int[] {from, to, 0});
                balance[2] += balance[0] == from ? 1 : -1;
            }
        }
        IntList edges = new IntList();
        for (int[] balance : balances.values()) {
            for (int i = 0; i < Math.abs(balance[2]); i++) {
                edges.add(balance[balance[2] > 0 ? 1 : 0], balance[balance[2] > 0 ? 0 : 1]);
            }
        }
        return edges.toArray();
    }

    /** Openings in one plane share a lid, so that the missing underside of a ring keeps its hole. */
    private void close(List<int[]> openings, Shell shell) {
        List<int[]> left = new ArrayList<>(openings);
        left.sort(Comparator.comparingDouble(loop -> Loops.normal(points, loop).lengthSquared()));
        double tolerance = 1e-3 * shell.bounds.size().length();
        while (!left.isEmpty()) {
            int[] largest = left.remove(left.size() - 1);
            Vector3d normal = Loops.normal(points, largest);
            double offset = normal.dot(points.get(largest[0]));
            Predicate<int[]> isInPlane = loop -> Arrays.stream(loop)
                    .allMatch(point -> Math.abs(normal.dot(points.get(point)) - offset) < tolerance * normal.length());
            List<int[]> loops = Stream.concat(Stream.of(largest), left.stream().filter(isInPlane))
                    .toList();
            left.removeAll(loops);
            int[] corners = Triangulation.of(points, loops, normal);
            shell.lids.add(IntStream.range(0, corners.length / 3)
                    .mapToObj(t -> Polyhedron.Face.of(
                            points, corners[3 * t], corners[3 * t + 1], corners[3 * t + 2], Polyhedron.CUT))
                    .toList());
        }
    }

    /** A lid is not drawn if it would cover what was meant to be seen, such as a pane behind a window's opening. */
    private List<Polyhedron.Face> lidsAsDrawn(Shell shell) {
        List<Polyhedron.Face> all = new ArrayList<>();
        for (List<Polyhedron.Face> lid : shell.lids) {
            double covering = lid.stream()
                    .sorted(Comparator.comparingDouble(face -> -face.normal().lengthSquared()))
                    .limit(RAYS_PER_LID)
                    .mapToDouble(face -> face.normal().length() * (coversFront(face) ? 1 : -3))
                    .sum();
            lid.forEach(face ->
                    all.add(covering > 0 ? new Polyhedron.Face(face.edges(), Polyhedron.UNSEEN, face.normal()) : face));
        }
        return all;
    }

    /** Whether a look through the middle of a lid's triangle meets the front of a face before the back of any. */
    private boolean coversFront(Polyhedron.Face lid) {
        Vector3d inwards = lid.normal().negate(new Vector3d()).normalize();
        if (!inwards.isFinite()) {
            return false;
        }
        double step = 1e-5 * model.bounds.size().length();
        Vector3d eye = new Vector3d(points.get(lid.edges()[0]))
                .add(points.get(lid.edges()[2]))
                .add(points.get(lid.edges()[4]))
                .div(3)
                .fma(-step, inwards);
        double front = Double.POSITIVE_INFINITY;
        double back = Double.POSITIVE_INFINITY;
        Vector2d span = new Vector2d();
        for (Shell shell : shells) {
            Bounds box = shell.bounds.grown(step);
            if (!Intersectiond.intersectRayAab(
                    eye.x,
                    eye.y,
                    eye.z,
                    inwards.x,
                    inwards.y,
                    inwards.z,
                    box.minX(),
                    box.minY(),
                    box.minZ(),
                    box.maxX(),
                    box.maxY(),
                    box.maxZ(),
                    span)) {
                continue;
            }
            for (Polyhedron.Face face : shell.faces) {
                int[] edges = face.edges();
                double distance = Intersectiond.intersectRayTriangle(
                        eye,
                        inwards,
                        points.get(edges[0]),
                        points.get(edges[2]),
                        points.get(edges[4]),
                        step * step * 1e-6);
                if (distance >= 0 && face.normal().dot(inwards) < 0) {
                    front = Math.min(front, distance);
                } else if (distance >= 0) {
                    back = Math.min(back, distance);
                }
            }
        }
        return front < back - step;
    }

    private void hollowOut(Shell hollow) {
        shells.stream()
                .filter(shell -> shell.isSolid
                        && shell.volume > -hollow.volume
                        && shell.bounds.union(hollow.bounds).equals(shell.bounds))
                .min(Comparator.comparingDouble(shell -> shell.volume))
                .ifPresent(around -> {
                    around.faces.addAll(hollow.faces);
                    hollow.faces.clear();
                });
    }
}
