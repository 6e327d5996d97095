package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Reads the triangles of one glTF primitive into a mesh. */
final class GltfPrimitive {
    private final MeshPrimitive primitive;
    private final GltfData data;
    private final MeshImport files;
    private final int count;
    private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);

    GltfPrimitive(MeshPrimitive primitive, GltfData data, MeshImport files) throws InputException {
        this.primitive = primitive;
        this.data = data;
        this.files = files;
        Integer positions = primitive.getAttributes().get(Attribute.POSITION.gltfName());
        if (GltfExtensions.has(primitive, GltfExtensions.DRACO) && !data.isStored(positions)) {
            throw GltfExtensions.refusal(files.file(), GltfExtensions.DRACO);
        }
        count = data.count(positions);
    }

    static boolean hasTriangles(MeshPrimitive primitive) {
        return mode(primitive) >= GltfConstants.GL_TRIANGLES
                && primitive.getAttributes().containsKey(Attribute.POSITION.gltfName());
    }

    /**
     * Returns the mesh, without the vertices that no triangle uses, since primitives may share their arrays.
     *
     * @param morphWeights of the primitive's morph targets, which may be more or fewer
     * @param isSkinned whether to read the joints and their weights
     */
    TriangleMesh read(List<Float> morphWeights, boolean isSkinned) throws InputException {
        readAttributes();
        List<Map<String, Integer>> targets = GltfData.orEmpty(primitive.getTargets());
        for (int i = 0; i < Math.min(targets.size(), morphWeights.size()); i++) {
            morph(targets.get(i), morphWeights.get(i));
        }
        if (isSkinned) {
            attributes.putAll(GltfWeights.read(primitive, count, data, files));
        }
        attributes.putIfAbsent(Attribute.UV, new float[2 * count]);
        if (!attributes.containsKey(Attribute.NORMAL) || !hasSoundTangents()) {
            attributes.remove(Attribute.TANGENT);
        }
        TriangleMesh stored = new TriangleMesh(attributes, corners());
        TriangleMesh mesh = stored.has(Attribute.NORMAL) ? withoutUnusedVertices(stored) : withFlatFaces(stored);
        // This gives the normals and tangents unit length.
        return mesh.transformed(new Matrix4d());
    }

    private void readAttributes() throws InputException {
        for (Attribute attribute : Attribute.values()) {
            Integer accessor = primitive.getAttributes().get(attribute.gltfName());
            if (accessor != null && data.count(accessor) != count) {
                throw new InputException(files.file(), "the attributes of a mesh differ in length");
            } else if (accessor != null && attribute != Attribute.JOINTS && attribute != Attribute.WEIGHTS) {
                boolean lacksAlpha = attribute == Attribute.COLOUR && data.components(accessor) == 3;
                attributes.put(
                        attribute,
                        lacksAlpha ? opaque(data.floats(accessor, 3)) : data.floats(accessor, attribute.size()));
            }
        }
    }

    /** Adds a morph target to the attributes. A target's tangents lack the sign, and its colours may lack alpha. */
    private void morph(Map<String, Integer> target, double weight) throws InputException {
        for (var attribute : attributes.entrySet()) {
            Integer accessor = target.get(attribute.getKey().gltfName());
            if (accessor != null && weight != 0) {
                int size = data.components(accessor);
                int stride = attribute.getKey().size();
                double[] changes = data.values(accessor, Math.min(size, stride));
                for (int i = 0; i < changes.length; i++) {
                    attribute.getValue()[i / size * stride + i % size] += (float) (weight * changes[i]);
                }
            }
        }
    }

    /** Some exporters write zeros where they have no tangents. */
    private boolean hasSoundTangents() {
        float[] tangents = attributes.getOrDefault(Attribute.TANGENT, new float[0]);
        return IntStream.range(0, tangents.length).allMatch(i -> Float.isFinite(tangents[i]))
                && IntStream.range(0, tangents.length).anyMatch(i -> i % 4 < 3 && tangents[i] != 0);
    }

    /** Returns three vertex indices for each triangle, whether the file has a list, a strip or a fan. */
    private int[] corners() throws InputException {
        double[] order = primitive.getIndices() == null
                ? IntStream.range(0, count).asDoubleStream().toArray()
                : data.values(primitive.getIndices(), 1);
        if (!Arrays.stream(order).allMatch(index -> index >= 0 && index < count)) {
            throw new InputException(files.file(), "a triangle refers to a vertex that its mesh does not have");
        }
        int mode = mode(primitive);
        int triangles = mode == GltfConstants.GL_TRIANGLES ? order.length / 3 : Math.max(0, order.length - 2);
        int[] corners = new int[3 * triangles];
        for (int i = 0; i < corners.length; i++) {
            int triangle = i / 3;
            int corner = i % 3;
            int place =
                    switch (mode) {
                        case GltfConstants.GL_TRIANGLE_STRIP ->
                            triangle + (triangle % 2 == 0 ? corner : (3 - corner) % 3);
                        case GltfConstants.GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
                        default -> i;
                    };
            corners[i] = (int) order[place];
        }
        return corners;
    }

    private static TriangleMesh withoutUnusedVertices(TriangleMesh mesh) {
        BitSet seen = new BitSet();
        Arrays.stream(mesh.indices()).forEach(seen::set);
        if (seen.cardinality() == mesh.vertices()) {
            return mesh;
        }
        int[] used = seen.stream().toArray();
        return mesh.gathered(
                used,
                Arrays.stream(mesh.indices())
                        .map(vertex -> Arrays.binarySearch(used, vertex))
                        .toArray());
    }

    /** Gives each triangle vertices of its own, with the normal of its plane. */
    private TriangleMesh withFlatFaces(TriangleMesh mesh) throws InputException {
        int[] corners = mesh.indices();
        files.budget().spend((double) corners.length * bytesPerVertex(mesh));
        float[] normals = new float[3 * corners.length];
        for (int i = 0; i < corners.length; i += 3) {
            Vector3d first = mesh.position(corners[i], new Vector3d());
            Vector3d normal = mesh.position(corners[i + 1], new Vector3d())
                    .sub(first)
                    .cross(mesh.position(corners[i + 2], new Vector3d()).sub(first))
                    .normalize();
            for (int number = 0; number < 9; number++) {
                normals[3 * i + number] = (float) normal.get(number % 3);
            }
        }
        return mesh.gathered(corners, IntStream.range(0, corners.length).toArray())
                .with(Attribute.NORMAL, normals);
    }

    static int bytesPerVertex(TriangleMesh mesh) {
        return Float.BYTES
                * mesh.attributes().keySet().stream().mapToInt(Attribute::size).sum();
    }

    private static float[] opaque(float[] colours) {
        float[] withAlpha = new float[colours.length / 3 * 4];
        for (int i = 0; i < withAlpha.length; i++) {
            withAlpha[i] = i % 4 == 3 ? 1 : colours[i / 4 * 3 + i % 4];
        }
        return withAlpha;
    }

    private static int mode(MeshPrimitive primitive) {
        return Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
    }
}
