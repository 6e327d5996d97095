package org.diorama.graph.export;

import java.util.Arrays;
import org.diorama.assets.Attribute;
import org.diorama.assets.Projection;
import org.diorama.assets.Projection.Side;
import org.diorama.assets.TriangleMesh;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A copy of a mesh whose texture coordinates and tangents are those that a continuous texture gives one instance. */
final class ProjectedMesh {
    private static final int SIDES = Side.values().length;

    private ProjectedMesh() {}

    /** @param anchor where the instance rests */
    static TriangleMesh of(TriangleMesh mesh, Projection projection, Matrix4dc anchor) {
        int hand = anchor.determinant3x3() < 0 ? -1 : 1;
        Matrix3d turnNormal = anchor.cofactor3x3(new Matrix3d()).scale(hand);
        int[] corners = mesh.indices();
        int[] indices = new int[corners.length];
        int[] copyOfVertexAndSide = new int[SIDES * mesh.vertices()];
        int[] sources = new int[corners.length];
        Side[] sides = new Side[corners.length];
        int count = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            // A triangle's last corner decides, as on the screen.
            Side side = Side.facing(turnNormal.transform(normal(mesh, corners[corner / 3 * 3 + 2])));
            int slot = SIDES * corners[corner] + side.ordinal();
            if (copyOfVertexAndSide[slot] == 0) {
                sources[count] = corners[corner];
                sides[count] = side;
                copyOfVertexAndSide[slot] = ++count;
            }
            indices[corner] = copyOfVertexAndSide[slot] - 1;
        }
        float[] uvs = new float[2 * count];
        float[] tangents = new float[4 * count];
        for (int i = 0; i < count; i++) {
            Vector2d uv = projection.uv(anchor.transformPosition(mesh.position(sources[i], new Vector3d())), sides[i]);
            uvs[2 * i] = (float) uv.x;
            uvs[2 * i + 1] = (float) uv.y;
            Vector3d normal = normal(mesh, sources[i]);
            Vector3d across = turnNormal.transformTranspose(new Vector3d(sides[i].across()));
            across.fma(-across.dot(normal), normal);
            across = across.lengthSquared() > 0 ? across.normalize() : across.set(1, 0, 0);
            for (int axis = 0; axis < 3; axis++) {
                tangents[4 * i + axis] = (float) across.get(axis);
            }
            tangents[4 * i + 3] = hand;
        }
        return mesh.gathered(Arrays.copyOf(sources, count), indices)
                .with(Attribute.UV, uvs)
                .with(Attribute.TANGENT, tangents);
    }

    private static Vector3d normal(TriangleMesh mesh, int vertex) {
        float[] normals = mesh.normals();
        return new Vector3d(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }
}
