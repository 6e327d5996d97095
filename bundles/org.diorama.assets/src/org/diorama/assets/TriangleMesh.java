package org.diorama.assets;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Digests;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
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
    private final List<MorphTarget> targets;
    private final Bounds bounds;
    private final Map<Attribute, TriangleMesh> tangentsByUvSet = new EnumMap<>(Attribute.class);

    public TriangleMesh(float[] positions, float[] normals, float[] uvs, int[] indices) {
        this(Map.of(Attribute.POSITION, positions, Attribute.NORMAL, normals, Attribute.UV, uvs), indices);
    }

    /** Takes over the arrays. The attributes are at least positions, normals and the first UV set. */
    public TriangleMesh(Map<Attribute, float[]> attributes, int[] indices) {
        this(attributes, indices, List.of());
    }

    public TriangleMesh(Map<Attribute, float[]> attributes, int[] indices, List<MorphTarget> targets) {
        this.targets = List.copyOf(targets);
        this.attributes = Collections.unmodifiableMap(new EnumMap<>(attributes));
        this.indices = indices;
        positions = attributes.getOrDefault(Attribute.POSITION, ABSENT);
        bounds = Bounds.of(positions);
    }

    /** Returns the attributes, in the order in which {@link Attribute} declares them. */
    public Map<Attribute, float[]> attributes() {
        return attributes;
    }

    public boolean has(Attribute attribute) {
        return attributes.containsKey(attribute);
    }

    /** Returns an attribute's values, or an empty array if the mesh lacks it. */
    public float[] values(Attribute attribute) {
        return attributes.getOrDefault(attribute, ABSENT);
    }

    public TriangleMesh with(Attribute attribute, float[] values) {
        Map<Attribute, float[]> changed = new EnumMap<>(attributes);
        changed.put(attribute, values);
        return new TriangleMesh(changed, indices, targets);
    }

    /** Returns the morph targets. Only a rig's own meshes have any. */
    public List<MorphTarget> targets() {
        return targets;
    }

    /**
     * Returns the mesh with each target added by its weight, and with no targets of its own. Normals and tangents lose
     * their unit length.
     */
    public TriangleMesh morphed(double[] weights) {
        Map<Attribute, float[]> sums = new EnumMap<>(attributes);
        for (int i = 0; i < targets.size(); i++) {
            float weight = (float) weights[i];
            (weight == 0 ? MorphTarget.NONE : targets.get(i)).changes().forEach((attribute, changes) -> {
                float[] sum = sums.compute(attribute, (same, old) -> old == values(same) ? old.clone() : old);
                for (int n = 0; n < sum.length; n++) {
                    sum[n] += weight * changes[n];
                }
            });
        }
        return targets.isEmpty() ? this : new TriangleMesh(sums, indices);
    }

    /**
     * Returns this mesh if it has tangents, or else the same triangles with MikkTSpace tangents. They are made on the
     * first call, which is too slow for the UI thread.
     */
    public synchronized TriangleMesh withTangents(Attribute uvSet) {
        return has(Attribute.TANGENT)
                ? this
                : tangentsByUvSet.computeIfAbsent(has(uvSet) ? uvSet : Attribute.UV, set -> Tangents.add(this, set));
    }

    /** Returns a mesh whose vertices are copies of the given vertices of this one. */
    public TriangleMesh gathered(int[] vertices, int[] newIndices) {
        BiFunction<Attribute, float[], float[]> gather = (attribute, values) -> {
            int size = attribute.size();
            float[] copy = new float[size * vertices.length];
            for (int i = 0; i < vertices.length; i++) {
                System.arraycopy(values, size * vertices[i], copy, size * i, size);
            }
            return copy;
        };
        Map<Attribute, float[]> copies = new EnumMap<>(attributes);
        copies.replaceAll(gather);
        return new TriangleMesh(
                copies,
                newIndices,
                targets.stream().map(target -> target.map(gather)).toList());
    }

    /**
     * Returns a copy under an affine transform, with normals and tangents of unit length. A normal that has no
     * direction points up. A mirror would turn the winding round, so two corners of each triangle swap.
     */
    public TriangleMesh transformed(Matrix4dc transform) {
        int hand = transform.determinant3x3() < 0 ? -1 : 1;
        Matrix3d turnNormal = transform.cofactor3x3(new Matrix3d()).scale(hand);
        float[] moved = new float[positions.length];
        float[] normals = normals().clone();
        float[] tangents = values(Attribute.TANGENT).clone();
        Vector3d vector = new Vector3d();
        for (int v = 0; v < vertices(); v++) {
            store(transform.transformPosition(position(v, vector)), moved, 3 * v);
            store(unit(turnNormal.transform(load(normals, 3 * v, vector)), 1), normals, 3 * v);
            if (tangents.length > 0) {
                store(unit(transform.transformDirection(load(tangents, 4 * v, vector)), 0), tangents, 4 * v);
                tangents[4 * v + 3] = tangents[4 * v + 3] < 0 ? -hand : hand;
            }
        }
        Map<Attribute, float[]> changed = new EnumMap<>(attributes);
        changed.putAll(Map.of(Attribute.POSITION, moved, Attribute.NORMAL, normals));
        changed.replace(Attribute.TANGENT, tangents);
        return new TriangleMesh(
                changed,
                hand > 0
                        ? indices
                        : IntStream.range(0, indices.length)
                                .map(i -> indices[i - i % 3 + (3 - i % 3) % 3])
                                .toArray(),
                targets.stream()
                        .map(target -> target.map((attribute, changes) -> switch (attribute) {
                            case POSITION, TANGENT -> turned(attribute, changes, transform.get3x3(new Matrix3d()));
                            case NORMAL -> turned(attribute, changes, turnNormal);
                            default -> changes;
                        }))
                        .toList());
    }

    /** Transforms a target's changes. Those of a direction shrink by as much as gives that direction unit length. */
    private float[] turned(Attribute attribute, float[] changes, Matrix3dc turn) {
        float[] result = new float[changes.length];
        Vector3d vector = new Vector3d();
        for (int at = 0; at < changes.length; at += attribute.size()) {
            double length = attribute == Attribute.POSITION
                    ? 1
                    : turn.transform(load(values(attribute), at, vector)).length();
            store(turn.transform(load(changes, at, vector)).mul(length > 0 ? 1 / length : 0), result, at);
        }
        return result;
    }

    /** Joins one or more meshes that have the same attributes, and as many morph targets. */
    public static TriangleMesh joined(List<TriangleMesh> meshes) {
        if (meshes.size() == 1) {
            return meshes.get(0);
        }
        int vertices = meshes.stream().mapToInt(TriangleMesh::vertices).sum();
        Map<Attribute, float[]> all = new EnumMap<>(meshes.get(0).attributes);
        all.replaceAll(
                (attribute, first) -> joined(meshes, attribute.size() * vertices, mesh -> mesh.values(attribute)));
        List<MorphTarget> targets = new ArrayList<>();
        for (int i = 0; i < meshes.get(0).targets.size(); i++) {
            int index = i;
            Map<Attribute, float[]> changed = new EnumMap<>(Attribute.class);
            meshes.forEach(mesh -> changed.putAll(mesh.targets.get(index).changes()));
            targets.add(new MorphTarget(changed)
                    .map((attribute, last) -> joined(
                            meshes,
                            attribute.size() * vertices,
                            mesh -> mesh.targets.get(index).changesOf(attribute, mesh.vertices()))));
        }
        IntBuffer corners = IntBuffer.allocate(
                3 * meshes.stream().mapToInt(TriangleMesh::triangles).sum());
        int first = 0;
        for (TriangleMesh mesh : meshes) {
            for (int index : mesh.indices) {
                corners.put(first + index);
            }
            first += mesh.vertices();
        }
        return new TriangleMesh(all, corners.array(), targets);
    }

    private static float[] joined(List<TriangleMesh> meshes, int length, Function<TriangleMesh, float[]> numbers) {
        FloatBuffer values = FloatBuffer.allocate(length);
        meshes.forEach(mesh -> values.put(numbers.apply(mesh)));
        return values.array();
    }

    /** Returns a hash of some bytes and of the meshes' triangles, in hexadecimal digits. */
    public static String hash(byte[] first, List<TriangleMesh> meshes) {
        MessageDigest digest = Digests.sha256();
        digest.update(first);
        for (TriangleMesh mesh : meshes) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + mesh.positions.length + mesh.indices.length));
            bytes.putInt(mesh.positions.length).asFloatBuffer().put(mesh.positions);
            bytes.position(4 + 4 * mesh.positions.length).asIntBuffer().put(mesh.indices);
            digest.update(bytes.array());
        }
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }

    /** Returns about how much memory the mesh takes for each vertex, with its targets. */
    public int bytesPerVertex() {
        return Float.BYTES
                * Stream.concat(Stream.of(attributes), targets.stream().map(MorphTarget::changes))
                        .flatMap(each -> each.keySet().stream())
                        .mapToInt(Attribute::size)
                        .sum();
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
        return load(positions, 3 * vertex, result);
    }

    public Vector3d normal(int vertex, Vector3d result) {
        return load(normals(), 3 * vertex, result);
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

    /** Normalises a vector. One that has no direction becomes the given axis. */
    private static Vector3d unit(Vector3d vector, int axis) {
        double length = vector.length();
        return length > 0 && Double.isFinite(length)
                ? vector.div(length)
                : vector.zero().setComponent(axis, 1);
    }

    private static Vector3d load(float[] values, int at, Vector3d result) {
        return result.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void store(Vector3d vector, float[] values, int at) {
        values[at] = (float) vector.x;
        values[at + 1] = (float) vector.y;
        values[at + 2] = (float) vector.z;
    }
}
