package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshBuilder;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.gltf.input.FarOrigin;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The triangles of one glTF primitive, ready to be placed any number of times. */
final class GltfPrimitive {
    private final Map<Attribute, double[]> attributes = new EnumMap<>(Attribute.class);
    private final double[] positions;

    /** Empty where the file has none; the faces are then flat. */
    private final double[] normals;

    private final double[] uvs;
    private final int[] corners;
    /** The vertices of its triangles, in order. Primitives may share arrays, of which each uses a part. */
    private final int[] used;

    /** @param morphWeights of the primitive's morph targets, which may have more or fewer */
    GltfPrimitive(Path file, MeshPrimitive primitive, List<Float> morphWeights, GltfData data) throws InputException {
        if (GltfExtensions.has(primitive, GltfExtensions.DRACO)
                && !data.isStored(primitive.getAttributes().get("POSITION"))) {
            throw GltfExtensions.refusal(file, GltfExtensions.DRACO);
        }
        int count = data.count(primitive.getAttributes().get("POSITION"));
        for (Attribute attribute : Attribute.values()) {
            Integer accessor = primitive.getAttributes().get(attribute.gltfName());
            if (accessor != null && data.count(accessor) != count) {
                throw new InputException(file, "the attributes of a mesh differ in length");
            } else if (accessor != null) {
                boolean lacksAlpha = attribute == Attribute.COLOUR && data.components(accessor) == 3;
                attributes.put(
                        attribute,
                        lacksAlpha ? opaque(data.values(accessor, 3)) : data.values(accessor, attribute.size()));
            }
        }
        attributes.keySet().removeAll(Set.of(Attribute.JOINTS, Attribute.WEIGHTS));
        List<Map<String, Integer>> targets = Objects.requireNonNullElse(primitive.getTargets(), List.of());
        for (int i = 0; i < Math.min(targets.size(), morphWeights.size()); i++) {
            morph(targets.get(i), morphWeights.get(i), data);
        }
        positions = take(Attribute.POSITION, 0);
        normals = take(Attribute.NORMAL, 0);
        uvs = take(Attribute.UV, 2 * count);
        if (normals.length == 0 || !hasSoundTangents()) {
            attributes.remove(Attribute.TANGENT);
        }
        double[] order = primitive.getIndices() == null ? new double[count] : data.values(primitive.getIndices(), 1);
        if (primitive.getIndices() == null) {
            Arrays.setAll(order, i -> i);
        } else if (!Arrays.stream(order).allMatch(index -> index >= 0 && index < count)) {
            throw new InputException(file, "a triangle refers to a vertex that its mesh does not have");
        }
        corners = triangulate(order, mode(primitive));
        BitSet seen = new BitSet();
        Arrays.stream(corners).forEach(seen::set);
        used = seen.stream().toArray();
    }

    /** A target's tangents lack the sign, and its colours may lack alpha. */
    private void morph(Map<String, Integer> target, double weight, GltfData data) throws InputException {
        for (var attribute : attributes.entrySet()) {
            Integer accessor = target.get(attribute.getKey().gltfName());
            if (accessor != null && weight != 0) {
                int size = data.components(accessor);
                double[] changes =
                        data.values(accessor, Math.min(size, attribute.getKey().size()));
                for (int i = 0; i < changes.length; i++) {
                    attribute.getValue()[i / size * attribute.getKey().size() + i % size] += weight * changes[i];
                }
            }
        }
    }

    int triangles() {
        return corners.length / 3;
    }

    /** In its own space. */
    Bounds bounds() {
        return Arrays.stream(used)
                .mapToObj(vertex -> FarOrigin.point(vector(positions, vertex)))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    static boolean hasTriangles(MeshPrimitive primitive) {
        return mode(primitive) >= GltfConstants.GL_TRIANGLES
                && primitive.getAttributes().containsKey("POSITION");
    }

    /** What it has beyond positions, normals and the first UV set. */
    Set<Attribute> extras() {
        return attributes.keySet();
    }

    /** Roughly what one placed copy takes while it is built. */
    long bytes() {
        long vertexBytes = 32L + 4 * extras().stream().mapToInt(Attribute::size).sum();
        return 3 * (4L * corners.length + vertexBytes * (normals.length == 0 ? corners.length : used.length));
    }

    /** @param added is told each vertex, by its own number, once the builder has it */
    void place(Matrix4dc transform, MeshBuilder builder, IntConsumer added) {
        // A mirror turns the winding round, so two corners swap.
        int second = transform.determinant3x3() < 0 ? 2 : 1;
        if (normals.length == 0) {
            placeFlat(transform, second, builder, added);
            return;
        }
        Matrix3d turn = transform.normal(new Matrix3d());
        int first = builder.vertexCount();
        IntUnaryOperator placed = corner -> first
                + (used.length == positions.length / 3 ? corners[corner] : Arrays.binarySearch(used, corners[corner]));
        for (int i : used) {
            Vector3d normal = turn.transform(vector(normals, i));
            builder.vertex(transform.transformPosition(vector(positions, i)), normal, uvs[2 * i], uvs[2 * i + 1]);
            placeExtras(i, transform, builder);
            added.accept(i);
        }
        for (int i = 0; i < corners.length; i += 3) {
            builder.triangle(placed.applyAsInt(i), placed.applyAsInt(i + second), placed.applyAsInt(i + 3 - second));
        }
    }

    private void placeFlat(Matrix4dc transform, int second, MeshBuilder builder, IntConsumer added) {
        Vector3d[] points = new Vector3d[3];
        for (int i = 0; i < corners.length; i += 3) {
            int[] face = {corners[i], corners[i + second], corners[i + 3 - second]};
            Arrays.setAll(points, corner -> transform.transformPosition(vector(positions, face[corner])));
            Vector3d normal = points[1].sub(points[0], new Vector3d()).cross(points[2].sub(points[0], new Vector3d()));
            int first = builder.vertexCount();
            for (int corner = 0; corner < 3; corner++) {
                builder.vertex(points[corner], normal, uvs[2 * face[corner]], uvs[2 * face[corner] + 1]);
                placeExtras(face[corner], transform, builder);
                added.accept(face[corner]);
            }
            builder.triangle(first, first + 1, first + 2);
        }
    }

    private void placeExtras(int vertex, Matrix4dc transform, MeshBuilder builder) {
        attributes.forEach((attribute, values) -> {
            int at = attribute.size() * vertex;
            if (attribute == Attribute.TANGENT) {
                Vector3d along = transform.transformDirection(new Vector3d(values[at], values[at + 1], values[at + 2]));
                along = along.lengthSquared() > 0 ? along.normalize() : new Vector3d(1, 0, 0);
                int sign = values[at + 3] < 0 == transform.determinant3x3() < 0 ? 1 : -1;
                builder.set(attribute, new double[] {along.x, along.y, along.z, sign}, 0);
            } else {
                builder.set(attribute, values, at);
            }
        });
    }

    private double[] take(Attribute attribute, int lengthIfAbsent) {
        return attributes.containsKey(attribute) ? attributes.remove(attribute) : new double[lengthIfAbsent];
    }

    /** Some exporters write zeros where they have no tangents. */
    private boolean hasSoundTangents() {
        double[] tangents = attributes.getOrDefault(Attribute.TANGENT, new double[0]);
        return Arrays.stream(tangents).allMatch(Double::isFinite)
                && IntStream.range(0, tangents.length).anyMatch(i -> i % 4 < 3 && tangents[i] != 0);
    }

    private static double[] opaque(double[] colours) {
        double[] withAlpha = new double[colours.length / 3 * 4];
        Arrays.setAll(withAlpha, i -> i % 4 == 3 ? 1 : colours[i / 4 * 3 + i % 4]);
        return withAlpha;
    }

    private static int mode(MeshPrimitive primitive) {
        return Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
    }

    private static int[] triangulate(double[] order, int mode) {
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

    private static Vector3d vector(double[] values, int index) {
        return new Vector3d(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
    }
}
