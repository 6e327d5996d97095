package org.diorama.assets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4d;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Bends meshes by blending their joints' transforms linearly, as glTF defines it. */
final class Skinning {
    private static final int NUMBERS = 12;
    private static final int SLICE = 8192;

    /** The matrix of each joint, as four columns of three numbers. */
    private final float[] matrices;

    Skinning(List<Matrix4d> joints) {
        matrices = new float[NUMBERS * joints.size()];
        for (int i = 0; i < matrices.length; i++) {
            matrices[i] = (float) joints.get(i / NUMBERS).get(i % NUMBERS / 3, i % 3);
        }
    }

    /** Returns the bent mesh. It has no joints, and shares all attributes that do not move. */
    TriangleMesh bend(TriangleMesh mesh) {
        Map<Attribute, float[]> bent = new EnumMap<>(mesh.attributes());
        bent.keySet().removeAll(Set.of(Attribute.JOINTS, Attribute.WEIGHTS));
        float[] positions = new float[mesh.positions().length];
        float[] normals = new float[positions.length];
        float[] tangents = new float[mesh.values(Attribute.TANGENT).length];
        IntStream.range(0, mesh.vertices() / SLICE + 1)
                .parallel()
                .forEach(slice -> bend(mesh, slice * SLICE, positions, normals, tangents));
        bent.put(Attribute.POSITION, positions);
        bent.put(Attribute.NORMAL, normals);
        bent.replace(Attribute.TANGENT, tangents);
        return new TriangleMesh(bent, turnedOutward(mesh));
    }

    private void bend(TriangleMesh mesh, int first, float[] positions, float[] normals, float[] tangents) {
        float[] joints = mesh.values(Attribute.JOINTS);
        float[] weights = mesh.values(Attribute.WEIGHTS);
        float[] ownNormals = mesh.normals();
        float[] ownTangents = mesh.values(Attribute.TANGENT);
        float[] sum = new float[NUMBERS];
        Matrix4x3f blended = new Matrix4x3f();
        Matrix3f turn = new Matrix3f();
        Vector3f vector = new Vector3f();
        for (int v = first; v < Math.min(first + SLICE, mesh.vertices()); v++) {
            Arrays.fill(sum, 0);
            for (int i = 4 * v; i < 4 * v + 4; i++) {
                for (int n = 0; weights[i] != 0 && n < NUMBERS; n++) {
                    sum[n] += weights[i] * matrices[NUMBERS * (int) joints[i] + n];
                }
            }
            blended.set(sum);
            float hand = blended.determinant() < 0 ? -1 : 1;
            store(blended.transformPosition(load(mesh.positions(), 3 * v, vector)), positions, 3 * v);
            store(
                    unit(blended.cofactor3x3(turn)
                            .transform(load(ownNormals, 3 * v, vector))
                            .mul(hand)),
                    normals,
                    3 * v);
            if (tangents.length > 0) {
                store(unit(blended.transformDirection(load(ownTangents, 4 * v, vector))), tangents, 4 * v);
                tangents[4 * v + 3] = hand * ownTangents[4 * v + 3];
            }
        }
    }

    /** Returns the triangles, with those on a mirrored joint wound the other way. */
    private int[] turnedOutward(TriangleMesh mesh) {
        BitSet mirrored = new BitSet();
        for (int joint = 0; joint < matrices.length / NUMBERS; joint++) {
            mirrored.set(joint, new Matrix4x3f().set(matrices, NUMBERS * joint).determinant() < 0);
        }
        if (mirrored.isEmpty()) {
            return mesh.indices();
        }
        int[] indices = mesh.indices().clone();
        float[] joints = mesh.values(Attribute.JOINTS);
        for (int i = 0; i < indices.length; i += 3) {
            if (mirrored.get((int) joints[4 * indices[i]])) {
                indices[i + 1] = mesh.indices()[i + 2];
                indices[i + 2] = mesh.indices()[i + 1];
            }
        }
        return indices;
    }

    private static Vector3f unit(Vector3f vector) {
        return vector.lengthSquared() > 0 ? vector.normalize() : vector.set(0, 1, 0);
    }

    private static Vector3f load(float[] values, int at, Vector3f result) {
        return result.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void store(Vector3f vector, float[] values, int at) {
        values[at] = vector.x;
        values[at + 1] = vector.y;
        values[at + 2] = vector.z;
    }
}
