package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshBuilder;
import org.diorama.assets.TriangleMesh;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gives the triangles of a shard what the model has at their corners: normals, texture coordinates and colours. */
final class ShardMeshes {
    record Triangle(Polyhedron.Face face, List<Vector3dc> corners) {}

    /** @param owner a face, or for a corner that the model has too, the index of its vertex */
    private record Vertex(Object owner, Vector3dc position) {}

    /** A point of a mesh's triangle, by the weights of its three vertices. */
    private record Blend(Vector3dc position, int firstCorner, double[] weights) {}

    private ShardMeshes() {}

    static Fragment of(Welded model, List<Triangle> triangles) {
        int cut = model.meshes.size();
        SortedMap<Integer, TriangleMesh> meshes = new TreeMap<>();
        triangles.stream()
                .filter(each -> each.face.origin() != Polyhedron.UNSEEN)
                .collect(Collectors.groupingBy(each -> each.face.origin() < 0 ? cut : model.meshOf[each.face.origin()]))
                .forEach((mesh, own) -> meshes.put(mesh, mesh == cut ? cutFaces(own) : skin(model, mesh, own)));
        return new Fragment(meshes);
    }

    /** A texture repeats once a metre. It goes by position, so the cut faces of shells that overlap look like one. */
    private static TriangleMesh cutFaces(List<Triangle> triangles) {
        MeshBuilder mesh = new MeshBuilder();
        Map<Vertex, Integer> known = new HashMap<>();
        for (Triangle triangle : triangles) {
            Vector3dc normal = triangle.face.normal();
            Vector3d right = Loops.across(normal);
            Vector3d down = right.cross(normal, new Vector3d()).div(Math.max(normal.length(), Double.MIN_NORMAL));
            int[] corners = new int[3];
            Arrays.setAll(
                    corners,
                    i -> known.computeIfAbsent(
                            new Vertex(triangle.face, triangle.corners.get(i)),
                            vertex -> mesh.vertex(
                                    vertex.position, normal, right.dot(vertex.position), down.dot(vertex.position))));
            mesh.triangle(corners[0], corners[1], corners[2]);
        }
        return mesh.build();
    }

    private static TriangleMesh skin(Welded model, int index, List<Triangle> triangles) {
        TriangleMesh source = model.meshes.get(index);
        Map<Vertex, Integer> known = new HashMap<>();
        List<Blend> blends = new ArrayList<>();
        IntList indices = new IntList();
        for (Triangle triangle : triangles) {
            int origin = triangle.face.origin();
            int firstCorner = 3 * (origin - model.firstTriangles[index]);
            Vector3dc[] whole = new Vector3dc[3];
            Arrays.setAll(whole, i -> model.points.get(model.corners[3 * origin + i]));
            for (Vector3dc point : triangle.corners) {
                int corner = Arrays.asList(whole).indexOf(point);
                Object owner = corner < 0 ? triangle.face : Integer.valueOf(source.indices()[firstCorner + corner]);
                indices.add(known.computeIfAbsent(new Vertex(owner, point), none -> {
                    blends.add(new Blend(point, firstCorner, weights(whole, point)));
                    return blends.size() - 1;
                }));
            }
        }
        Map<Attribute, float[]> attributes = new EnumMap<>(source.attributes());
        attributes.replaceAll((attribute, all) -> blended(source, attribute, blends));
        return new TriangleMesh(attributes, indices.toArray());
    }

    private static double[] weights(Vector3dc[] corners, Vector3dc point) {
        double[] areas = new double[3];
        Arrays.setAll(
                areas,
                i -> corners[(i + 1) % 3]
                        .sub(point, new Vector3d())
                        .cross(corners[(i + 2) % 3].sub(point, new Vector3d()))
                        .length());
        double sum = areas[0] + areas[1] + areas[2];
        Arrays.setAll(areas, i -> sum > 0 ? areas[i] / sum : 1 / 3.0);
        return areas;
    }

    private static float[] blended(TriangleMesh source, Attribute attribute, List<Blend> blends) {
        int size = attribute.size();
        float[] all = source.values(attribute);
        float[] values = new float[size * blends.size()];
        for (int i = 0; i < values.length; i++) {
            Blend blend = blends.get(i / size);
            double sum = 0;
            for (int corner = 0; corner < 3; corner++) {
                sum += blend.weights[corner] * all[size * source.indices()[blend.firstCorner + corner] + i % size];
            }
            // A blended position could round differently in the two faces at an edge.
            values[i] = (float) (attribute == Attribute.POSITION ? blend.position.get(i % size) : sum);
        }
        boolean isDirection = attribute == Attribute.NORMAL || attribute == Attribute.TANGENT;
        for (int at = 0; isDirection && at < values.length; at += size) {
            double length = Vector3d.length(values[at], values[at + 1], values[at + 2]);
            for (int axis = 0; axis < 3; axis++) {
                values[at + axis] = length > 0 ? (float) (values[at + axis] / length) : axis % 2;
            }
            if (attribute == Attribute.TANGENT) {
                values[at + 3] = values[at + 3] < 0 ? -1 : 1;
            }
        }
        return values;
    }
}
