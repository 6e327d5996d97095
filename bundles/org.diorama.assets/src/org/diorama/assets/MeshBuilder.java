package org.diorama.assets;

import java.util.Arrays;
import org.joml.Vector3dc;

/** Collects vertices and triangles. */
public final class MeshBuilder {
    private float[] positions = new float[48];
    private float[] normals = new float[48];
    private float[] uvs = new float[32];
    private int[] indices = new int[48];
    private int vertexCount;
    private int indexCount;

    /** Adds a vertex and returns its index. A normal without a direction points up. */
    public int vertex(Vector3dc position, Vector3dc normal, double u, double v) {
        if (2 * vertexCount == uvs.length) {
            positions = Arrays.copyOf(positions, 6 * vertexCount);
            normals = Arrays.copyOf(normals, 6 * vertexCount);
            uvs = Arrays.copyOf(uvs, 4 * vertexCount);
        }
        double length = normal.length();
        boolean hasDirection = length > 0 && Double.isFinite(length);
        for (int axis = 0; axis < 3; axis++) {
            positions[3 * vertexCount + axis] = (float) position.get(axis);
            normals[3 * vertexCount + axis] = hasDirection ? (float) (normal.get(axis) / length) : axis % 2;
        }
        uvs[2 * vertexCount] = (float) u;
        uvs[2 * vertexCount + 1] = (float) v;
        return vertexCount++;
    }

    public int vertexCount() {
        return vertexCount;
    }

    public void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indexCount);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /** Adds two triangles between four corners, which run counter-clockwise. */
    void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    public TriangleMesh build() {
        return new TriangleMesh(
                Arrays.copyOf(positions, 3 * vertexCount),
                Arrays.copyOf(normals, 3 * vertexCount),
                Arrays.copyOf(uvs, 2 * vertexCount),
                Arrays.copyOf(indices, indexCount));
    }
}
