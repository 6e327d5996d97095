package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MorphTarget;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.gltf.input.FlatFaces;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/** Reads the triangles of one glTF primitive into a mesh. */
final class GltfPrimitive {
    private final MeshPrimitive primitive;
    private final GltfData data;
    private final MeshImport files;
    private final int count;
    private final double @Nullable [] decompressedCorners;
    private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);

    GltfPrimitive(MeshPrimitive primitive, GltfData data, MeshImport files) throws InputException {
        this.primitive = primitive;
        this.data = data;
        this.files = files;
        decompressedCorners = GltfExtensions.has(primitive, GltfExtensions.DRACO) ? data.decompress(primitive) : null;
        count = data.count(primitive.getAttributes().get(Attribute.POSITION.gltfName()));
    }

    static boolean hasTriangles(MeshPrimitive primitive) {
        return mode(primitive) >= GltfConstants.GL_TRIANGLES
                && primitive.getAttributes().containsKey(Attribute.POSITION.gltfName());
    }

    /**
     * Returns the mesh, without the vertices that no triangle uses, since primitives may share their arrays.
     *
     * @param targetCount how many morph targets its mesh has, of which the primitive may lack some
     * @param isSkinned whether to read the joints and their weights
     */
    TriangleMesh read(int targetCount, boolean isSkinned) throws InputException {
        readAttributes();
        if (isSkinned) {
            attributes.putAll(GltfWeights.read(primitive, count, data, files));
        }
        attributes.putIfAbsent(Attribute.UV, new float[2 * count]);
        if (!attributes.containsKey(Attribute.NORMAL) || !hasSoundTangents()) {
            attributes.remove(Attribute.TANGENT);
        }
        List<Map<String, Integer>> given = GltfData.orEmpty(primitive.getTargets());
        List<MorphTarget> targets = new ArrayList<>();
        while (targets.size() < targetCount) {
            targets.add(targets.size() < given.size() ? target(given.get(targets.size())) : MorphTarget.NONE);
        }
        TriangleMesh stored = new TriangleMesh(attributes, corners(), targets);
        TriangleMesh mesh =
                stored.has(Attribute.NORMAL) ? withoutUnusedVertices(stored) : FlatFaces.of(stored, files.budget());
        // This gives the normals and tangents unit length.
        return mesh.transformed(new Matrix4d());
    }

    private void readAttributes() throws InputException {
        for (Attribute attribute : Attribute.values()) {
            Integer accessor = primitive.getAttributes().get(attribute.gltfName());
            if (accessor != null) {
                requireCount(accessor);
            }
            if (accessor != null && attribute != Attribute.JOINTS && attribute != Attribute.WEIGHTS) {
                boolean lacksAlpha = attribute == Attribute.COLOUR && data.components(accessor) == 3;
                attributes.put(
                        attribute,
                        lacksAlpha ? opaque(data.floats(accessor, 3)) : data.floats(accessor, attribute.size()));
            }
        }
    }

    /** Reads a morph target. In the file its tangents lack the sign, and its colours may lack alpha. */
    private MorphTarget target(Map<String, Integer> accessors) throws InputException {
        Map<Attribute, float[]> changes = new EnumMap<>(Attribute.class);
        for (Attribute attribute : attributes.keySet()) {
            Integer accessor = accessors.get(attribute.gltfName());
            if (accessor != null && attribute != Attribute.JOINTS && attribute != Attribute.WEIGHTS) {
                requireCount(accessor);
                int size = Math.min(data.components(accessor), attribute.size());
                float[] given = data.floats(accessor, size);
                float[] padded = new float[attribute.size() * count];
                for (int i = 0; i < given.length; i++) {
                    padded[i / size * attribute.size() + i % size] = Float.isFinite(given[i]) ? given[i] : 0;
                }
                changes.put(attribute, padded);
            }
        }
        return new MorphTarget(changes);
    }

    private void requireCount(Integer accessor) throws InputException {
        if (data.count(accessor) != count) {
            throw new InputException(files.file(), "the attributes of a mesh differ in length");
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
        double[] fromDraco = decompressedCorners;
        double[] order = fromDraco != null
                ? fromDraco
                : primitive.getIndices() == null
                        ? IntStream.range(0, count).asDoubleStream().toArray()
                        : data.values(primitive.getIndices(), 1);
        if (!Arrays.stream(order).allMatch(index -> index >= 0 && index < count)) {
            throw new InputException(files.file(), "a triangle refers to a vertex that its mesh does not have");
        }
        int mode = fromDraco != null ? GltfConstants.GL_TRIANGLES : mode(primitive);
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
