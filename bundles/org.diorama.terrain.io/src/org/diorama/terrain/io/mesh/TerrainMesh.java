package org.diorama.terrain.io.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Vector3f;

/** The triangles that a simplifier keeps, in metres, with texture coordinates that span the terrain once. */
public final class TerrainMesh {
    /** A generous guess at the memory that making and writing a mesh takes. */
    public static final int BYTES_PER_TRIANGLE = 128;

    private TerrainMesh() {}

    /** Returns the simplified ground under one colour image. */
    public static MeshAsset.Part ground(HeightField heights, Simplifier simplified, Pixels colours) {
        MaterialMap map = new MaterialMap(colours, Sampling.CLAMPED, Attribute.UV, MaterialMap.Placement.NONE);
        Material material = Material.plain(Rgb.WHITE, 0.9).toBuilder()
                .name("Ground")
                .map(MaterialMap.Slot.BASE, map)
                .build();
        return new MeshAsset.Part(of(heights, simplified), material);
    }

    private static TriangleMesh of(HeightField heights, Simplifier simplified) {
        BitSet used = new BitSet();
        simplified.forEachCorner(used::set);
        int[] samples = used.stream().toArray();
        IntBuffer indices = IntBuffer.allocate(Math.toIntExact(3 * simplified.triangles()));
        simplified.forEachCorner(sample -> indices.put(Arrays.binarySearch(samples, sample)));

        FloatBuffer positions = FloatBuffer.allocate(3 * samples.length);
        FloatBuffer uvs = FloatBuffer.allocate(2 * samples.length);
        GridScale scale = heights.scale();
        for (int sample : samples) {
            int x = sample % heights.width();
            int y = sample / heights.width();
            positions
                    .put((float) (x * scale.spacingX()))
                    .put((float) (heights.get(x, y) * scale.stretch()))
                    .put((float) (y * scale.spacingZ()));
            uvs.put(x / (heights.width() - 1f)).put(y / (heights.depth() - 1f));
        }
        return of(positions.array(), uvs.array(), indices.array());
    }

    /** Returns a mesh with smooth normals. */
    public static TriangleMesh of(float[] positions, float[] uvs, int[] indices) {
        return new TriangleMesh(positions, normals(positions, indices), uvs, indices);
    }

    /** Returns each vertex's normal: the mean of its triangles' normals, weighted by their areas. */
    private static float[] normals(float[] positions, int[] indices) {
        float[] normals = new float[positions.length];
        for (int i = 0; i < indices.length; i += 3) {
            Vector3f first = get(positions, indices[i]);
            Vector3f normal = get(positions, indices[i + 1])
                    .sub(first)
                    .cross(get(positions, indices[i + 2]).sub(first));
            for (int corner = i; corner < i + 3; corner++) {
                put(normals, indices[corner], get(normals, indices[corner]).add(normal));
            }
        }
        for (int vertex = 0; vertex < normals.length / 3; vertex++) {
            Vector3f sum = get(normals, vertex);
            put(normals, vertex, sum.lengthSquared() == 0 ? sum.set(0, 1, 0) : sum.normalize());
        }
        return normals;
    }

    private static Vector3f get(float[] values, int vertex) {
        return new Vector3f(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private static void put(float[] values, int vertex, Vector3f value) {
        for (int axis = 0; axis < 3; axis++) {
            values[3 * vertex + axis] = value.get(axis);
        }
    }
}
