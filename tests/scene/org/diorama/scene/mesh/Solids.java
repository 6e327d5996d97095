package org.diorama.scene.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Vec3;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Measures triangles by brute force. */
final class Solids {
    private Solids() {}

    static List<TriangleMesh> meshes(MeshAsset asset) {
        return asset.parts().stream().map(MeshAsset.Part::mesh).toList();
    }

    static TriangleMesh box(double x, double y, double z, double width, double height, double depth) {
        return Shape.BOX.mesh(new Vec3(width, height, depth)).transformed(new Matrix4d().translation(x, y, z));
    }

    static List<Vector3d[]> triangles(Collection<TriangleMesh> meshes) {
        List<Vector3d[]> all = new ArrayList<>();
        for (TriangleMesh mesh : meshes) {
            for (int i = 0; i < mesh.indices().length; i += 3) {
                int first = i;
                all.add(IntStream.range(0, 3)
                        .mapToObj(corner -> mesh.position(mesh.indices()[first + corner], new Vector3d())
                                .add(0, 0, 0))
                        .toArray(Vector3d[]::new));
            }
        }
        return all;
    }

    /** Returns the volume by the divergence theorem. */
    static double volume(Collection<TriangleMesh> meshes) {
        return triangles(meshes).stream()
                .mapToDouble(t -> t[0].dot(t[1].cross(t[2])) / 6)
                .sum();
    }

    /** Returns the number of edges that are not run as often one way as the other. */
    static long openEdges(Collection<TriangleMesh> meshes) {
        Map<List<Vector3d>, Integer> balances = new HashMap<>();
        for (Vector3d[] corners : triangles(meshes)) {
            for (int i = 0; i < 3; i++) {
                balances.merge(List.of(corners[i], corners[(i + 1) % 3]), 1, Integer::sum);
                balances.merge(List.of(corners[(i + 1) % 3], corners[i]), -1, Integer::sum);
            }
        }
        return balances.values().stream().filter(balance -> balance > 0).count();
    }

    /** Returns the area of the triangles that face away from their own normals, as those of a badly filled face do. */
    static double foldedArea(Collection<TriangleMesh> meshes) {
        double area = 0;
        for (TriangleMesh mesh : meshes) {
            int corner = 0;
            for (Vector3d[] t : triangles(List.of(mesh))) {
                Vector3d normal = t[1].sub(t[0]).cross(t[2].sub(t[0]));
                area += normal.dot(mesh.normal(mesh.indices()[corner], new Vector3d())) < 0 ? normal.length() / 2 : 0;
                corner += 3;
            }
        }
        return area;
    }

    /** Returns how often the triangles wind round a point, from their solid angles. */
    static long winding(Collection<TriangleMesh> meshes, Vector3dc point) {
        double sum = 0;
        for (Vector3d[] t : triangles(meshes)) {
            Arrays.stream(t).forEach(corner -> corner.sub(point).normalize());
            sum += Math.atan2(
                    t[0].dot(t[1].cross(t[2], new Vector3d())), 1 + t[0].dot(t[1]) + t[1].dot(t[2]) + t[2].dot(t[0]));
        }
        return Math.round(sum / (2 * Math.PI));
    }
}
