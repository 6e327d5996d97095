package org.diorama.assets;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.diorama.base.Bounds;
import org.joml.Vector3d;

/**
 * Indexed triangles, counter-clockwise from outside. The arrays are shared and never written, so caches may key on a
 * mesh's identity.
 */
public final class TriangleMesh {
    private static final float[] ABSENT = {};

    private final Map<Attribute, float[]> attributes;
    private final float[] positions;
    private final int[] indices;
    private final Bounds bounds;
    private final Map<Attribute, TriangleMesh> tangentsByUvSet = new EnumMap<>(Attribute.class);

    public TriangleMesh(float[] positions, float[] normals, float[] uvs, int[] indices) {
        this(Map.of(Attribute.POSITION, positions, Attribute.NORMAL, normals, Attribute.UV, uvs), indices);
    }

    /** @param attributes at least positions, normals and the first UV set */
    public TriangleMesh(Map<Attribute, float[]> attributes, int[] indices) {
        this.attributes = Collections.unmodifiableMap(new EnumMap<>(attributes));
        this.indices = indices;
        positions = attributes.getOrDefault(Attribute.POSITION, ABSENT);
        bounds = Bounds.of(positions);
    }

    /** In the order of their declaration. */
    public Map<Attribute, float[]> attributes() {
        return attributes;
    }

    public boolean has(Attribute attribute) {
        return attributes.containsKey(attribute);
    }

    /** Empty where the mesh lacks the attribute. */
    public float[] values(Attribute attribute) {
        return attributes.getOrDefault(attribute, ABSENT);
    }

    public TriangleMesh with(Attribute attribute, float[] values) {
        Map<Attribute, float[]> changed = new EnumMap<>(attributes);
        changed.put(attribute, values);
        return new TriangleMesh(changed, indices);
    }

    /**
     * This mesh if it has tangents, or else the same triangles with MikkTSpace tangents. They are made on the first
     * call, which is too slow for the UI thread.
     */
    public synchronized TriangleMesh withTangents(Attribute uvSet) {
        return has(Attribute.TANGENT)
                ? this
                : tangentsByUvSet.computeIfAbsent(has(uvSet) ? uvSet : Attribute.UV, set -> Tangents.add(this, set));
    }

    /** A mesh whose vertices are copies of the given ones of this. */
    public TriangleMesh gathered(int[] vertices, int[] newIndices) {
        Map<Attribute, float[]> copies = new EnumMap<>(Attribute.class);
        attributes.forEach((attribute, values) -> {
            int size = attribute.size();
            float[] copy = new float[size * vertices.length];
            for (int i = 0; i < vertices.length; i++) {
                System.arraycopy(values, size * vertices[i], copy, size * i, size);
            }
            copies.put(attribute, copy);
        });
        return new TriangleMesh(copies, newIndices);
    }

    public int vertices() {
        return positions.length / 3;
    }

    public float[] positions() {
        return positions;
    }

    public float[] normals() {
        return values(Attribute.NORMAL);
    }

    public float[] uvs() {
        return values(Attribute.UV);
    }

    public int[] indices() {
        return indices;
    }

    public Bounds bounds() {
        return bounds;
    }

    public int triangles() {
        return indices.length / 3;
    }

    public Vector3d position(int vertex, Vector3d result) {
        return result.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    public Vector3d normal(int vertex, Vector3d result) {
        float[] normals = normals();
        return result.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    }

    /** Returns the area of all triangles, in square metres. */
    public double area() {
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        double twice = 0;
        for (int i = 0; i < indices.length; i += 3) {
            position(indices[i], a);
            position(indices[i + 1], b).sub(a);
            twice += b.cross(position(indices[i + 2], c).sub(a)).length();
        }
        return twice / 2;
    }
}
