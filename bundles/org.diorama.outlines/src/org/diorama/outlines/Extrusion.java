package org.diorama.outlines;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.MeshBuilder;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Triangulation;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Gives flat areas a depth, with a front, a back, walls and a chamfer between them. Textures repeat once a metre. */
final class Extrusion {
    /** Walls are shaded as one curve where they turn by less than 32 degrees. */
    private static final double SMOOTH_COSINE = 0.85;

    /**
     * A ring at one depth.
     *
     * @param lean the Z of the normal, for each unit that it points outwards, of the faces that lead to the next one
     */
    private record Course(Coordinate[] ring, double z, double lean) {}

    private final MeshBuilder mesh = new MeshBuilder();
    private final double scale;

    private Extrusion(double scale) {
        this.scale = scale;
    }

    /**
     * @param scale the metres of one unit of the area
     * @param bevel in metres, as the depth is. It is cut from inside the outline, and takes at most a third of the
     *     depth.
     */
    static TriangleMesh of(Geometry area, double scale, double depth, double bevel) {
        Extrusion extrusion = new Extrusion(scale);
        double width = Math.min(bevel, depth / 3);
        for (Polygon polygon : Areas.polygons(area)) {
            List<Coordinate[]> rings = Areas.rings(polygon);
            List<Coordinate[]> inner = width > 0 ? Inset.of(rings, width / scale) : rings;
            extrusion.face(inner, depth / 2);
            extrusion.face(inner, -depth / 2);
            for (int i = 0; i < rings.size(); i++) {
                List<Course> courses = List.of(
                        new Course(inner.get(i), -depth / 2, -1),
                        new Course(rings.get(i), width - depth / 2, 0),
                        new Course(rings.get(i), depth / 2 - width, 1),
                        new Course(inner.get(i), depth / 2, 0));
                for (int course = 0; course < 3; course++) {
                    if (course == 1 || width > 0) {
                        extrusion.band(rings.get(i), courses.get(course), courses.get(course + 1));
                    }
                }
            }
        }
        return extrusion.mesh.build();
    }

    private void face(List<Coordinate[]> rings, double z) {
        Vector3d normal = new Vector3d(0, 0, Math.signum(z));
        List<Vector3dc> points = new ArrayList<>();
        List<int[]> loops = new ArrayList<>();
        int first = mesh.vertexCount();
        for (Coordinate[] ring : rings) {
            loops.add(IntStream.range(0, ring.length)
                    .map(i -> points.size() + (z > 0 ? i : ring.length - 1 - i))
                    .toArray());
            for (Coordinate corner : ring) {
                Vector3d point = point(corner, z);
                points.add(point);
                mesh.vertex(point, normal, normal.z * point.x, -point.y);
            }
        }
        int[] corners = Triangulation.of(points, loops, normal);
        for (int i = 0; i < corners.length; i += 3) {
            mesh.triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
        }
    }

    private void band(Coordinate[] outline, Course back, Course front) {
        int count = outline.length;
        double along = 0;
        int start = 0;
        for (int i = 0; i < count; i++) {
            Vector3d before = outwards(outline, (i + count - 1) % count);
            Vector3d own = outwards(outline, i);
            if (i == 0 || !isSmooth(own, before)) {
                start = rung(back, front, i, shading(own, before), along);
            }
            along += scale * own.length();
            int end = rung(back, front, (i + 1) % count, shading(own, outwards(outline, (i + 1) % count)), along);
            mesh.triangle(start, end, end + 1);
            mesh.triangle(start, end + 1, start + 1);
            start = end;
        }
    }

    /** Adds the vertices of one corner in two courses, and returns the index of the first. */
    private int rung(Course back, Course front, int corner, Vector3d outwards, double along) {
        Vector3d normal = outwards.add(0, 0, back.lean);
        int first = mesh.vertex(point(back.ring[corner], back.z), normal, along, -back.z);
        mesh.vertex(point(front.ring[corner], front.z), normal, along, -front.z);
        return first;
    }

    /** Returns the normal of the wall that starts at a corner. It is as long as the wall. */
    private static Vector3d outwards(Coordinate[] ring, int corner) {
        Coordinate next = ring[(corner + 1) % ring.length];
        return new Vector3d(next.y - ring[corner].y, ring[corner].x - next.x, 0);
    }

    /** The longer wall counts for more, so a straight one stays flat where it runs into a curve. */
    private static Vector3d shading(Vector3dc wall, Vector3dc neighbour) {
        return new Vector3d(wall)
                .fma(isSmooth(wall, neighbour) ? 1 : 0, neighbour)
                .normalize();
    }

    private static boolean isSmooth(Vector3dc wall, Vector3dc neighbour) {
        return wall.angleCos(neighbour) > SMOOTH_COSINE;
    }

    private Vector3d point(Coordinate corner, double z) {
        return new Vector3d(scale * corner.x, scale * corner.y, z);
    }
}
