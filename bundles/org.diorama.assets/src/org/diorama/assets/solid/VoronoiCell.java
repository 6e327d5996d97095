package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The part of a box that is nearer to one site than to any other.
 *
 * @param walls towards its neighbours, nearest first
 */
record VoronoiCell(Vector3dc site, List<Polyhedron.HalfSpace> walls, Bounds bounds) {
    static List<VoronoiCell> all(List<Vector3d> sites, Bounds box) {
        Polyhedron room = tetrahedronAround(box).within(Polyhedron.HalfSpace.around(box));
        double spacing = box.size().length() / Math.sqrt(sites.size());
        return sites.parallelStream()
                .map(site -> of(site, sites, room, spacing))
                .toList();
    }

    /** Takes the other sites in ever wider rounds. One that is twice as far as the furthest corner cuts nothing. */
    private static VoronoiCell of(Vector3d site, List<Vector3d> sites, Polyhedron room, double spacing) {
        Polyhedron cell = room;
        List<Polyhedron.HalfSpace> walls = new ArrayList<>();
        double reach = Double.POSITIVE_INFINITY;
        for (double done = 0; done < reach; ) {
            double next = Math.min(reach, Math.max(4 * spacing * spacing, 4 * done));
            List<Vector3d> round = new ArrayList<>();
            for (Vector3d other : sites) {
                double squared = site.distanceSquared(other);
                if (squared > done && squared <= next) {
                    round.add(other);
                }
            }
            round.sort(Comparator.comparingDouble(site::distanceSquared));
            for (Vector3d other : round) {
                Vector3d normal = other.sub(site, new Vector3d()).normalize();
                Polyhedron.HalfSpace wall =
                        new Polyhedron.HalfSpace(normal, (normal.dot(site) + normal.dot(other)) / 2);
                Polyhedron smaller = cell.within(wall);
                if (smaller != cell) {
                    walls.add(wall);
                    cell = smaller;
                }
            }
            reach = 4
                    * cell.points().stream()
                            .mapToDouble(site::distanceSquared)
                            .max()
                            .orElse(0);
            done = next;
        }
        List<Polyhedron.Face> faces = cell.faces();
        walls.removeIf(wall -> faces.stream().noneMatch(face -> face.normal() == wall.normal()));
        return new VoronoiCell(site, walls, Polyhedron.boundsOf(cell.points()));
    }

    private static Polyhedron tetrahedronAround(Bounds box) {
        double size = 4 * box.size().length();
        List<Vector3dc> points = List.of(
                box.centre().add(size, size, size),
                box.centre().add(size, -size, -size),
                box.centre().add(-size, size, -size),
                box.centre().add(-size, -size, size));
        return new Polyhedron(
                points,
                Stream.of(new int[] {0, 1, 2}, new int[] {0, 3, 1}, new int[] {0, 2, 3}, new int[] {1, 3, 2})
                        .map(face -> Polyhedron.Face.of(points, face[0], face[1], face[2], Polyhedron.CUT))
                        .toList(),
                true);
    }
}
