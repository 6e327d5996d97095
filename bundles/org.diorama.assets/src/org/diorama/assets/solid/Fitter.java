package org.diorama.assets.solid;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the collider of a mesh. The same triangles give the very same shape, for as long as they are in use. */
public final class Fitter {
    /** In metres, the least length of a thing that blocks without being told to. */
    private static final double SMALLEST = 0.3;

    /** The least height of a tree that does, and of a plant whose several stems do. */
    private static final double LOWEST_TREE = 2;

    private static final double LOWEST_THICKET = 4;

    /** A flat mesh's box is this share of its length thick. */
    private static final double THINNEST_BOX = 1e-3;

    /** By a mesh's first part. The inner keys hold only arrays, which do not keep that part alive. */
    private static final Map<TriangleMesh, Map<List<Object>, Optional<Fitted>>> KNOWN =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final MeshAsset mesh;
    private final Bounds bounds;
    private final List<TriangleMesh> all;
    private final List<TriangleMesh> wood;

    private Fitter(MeshAsset mesh) {
        this.mesh = mesh;
        bounds = mesh.bounds();
        all = parts(material -> true);
        wood = parts(material -> !material.isFoliage());
    }

    /** The first call for a mesh is too slow for the UI thread. */
    public static Optional<Fitted> fit(MeshAsset mesh, Fit fit) {
        if (fit == Fit.NONE || mesh.parts().isEmpty()) {
            return Optional.empty();
        }
        List<Object> key = new ArrayList<>(List.of(fit));
        for (MeshAsset.Part part : mesh.parts()) {
            Material material = part.material();
            key.addAll(List.of(part.mesh().positions(), part.mesh().indices(), material.isFoliage(), isLeaf(material)));
        }
        return KNOWN.computeIfAbsent(mesh.parts().get(0).mesh(), first -> new ConcurrentHashMap<>())
                .computeIfAbsent(key, same -> new Fitter(mesh).fit(fit));
    }

    /** Returns several meshes as one set of triangles. */
    public static Collider.Triangles triangles(List<TriangleMesh> meshes) {
        if (meshes.size() == 1) {
            return new Collider.Triangles(
                    meshes.get(0).positions(), meshes.get(0).indices());
        }
        FloatBuffer points = FloatBuffer.allocate(
                meshes.stream().mapToInt(mesh -> 3 * mesh.vertices()).sum());
        IntStream.Builder indices = IntStream.builder();
        for (TriangleMesh mesh : meshes) {
            Arrays.stream(mesh.indices()).forEach(index -> indices.add(points.position() / 3 + index));
            points.put(mesh.positions());
        }
        return new Collider.Triangles(points.array(), indices.build().toArray());
    }

    /** Returns whether some meshes are the six closed sides of their own bounds. */
    public static boolean isBox(List<TriangleMesh> meshes, Bounds bounds) {
        Vector3d half = bounds.size().div(2);
        Vector3d middle = bounds.centre();
        double radius = half.get(half.maxComponent());
        double boxArea = 8 * (half.x * half.y + half.y * half.z + half.z * half.x);
        return half.get(half.minComponent()) > 1e-3 * radius
                && Math.abs(area(meshes) / boxArea - 1) < 1e-3
                && points(meshes)
                        .allMatch(point ->
                                new Vector3d(point).sub(middle).absolute().distance(half) < 1e-4 * radius);
    }

    public static Stream<Vector3dc> points(List<TriangleMesh> meshes) {
        return meshes.stream()
                .flatMap(mesh -> IntStream.range(0, mesh.vertices()).mapToObj(i -> mesh.position(i, new Vector3d())));
    }

    private Optional<Fitted> fit(Fit fit) {
        if (mesh.triangles() == 0 || !(bounds.size().length() > 1e-9 && bounds.reach() < 1e9)) {
            return Optional.empty();
        }
        return switch (fit) {
            case AUTOMATIC, PLANT -> automatic(fit == Fit.PLANT);
            case BOX -> chosen(box());
            case CAPSULE -> chosen(trunk(true).orElseGet(this::capsule));
            case HULL -> chosen(hull());
            case TRIANGLES -> chosen(exactly(trunk(false).isPresent() ? wood : all));
            case NONE -> Optional.empty();
        };
    }

    private static Optional<Fitted> chosen(PlacedShape shape) {
        return Optional.of(new Fitted(shape, 0));
    }

    private Optional<Fitted> automatic(boolean isPlant) {
        Vector3d size = bounds.size();
        PlacedShape trunk = trunk(isPlant).orElse(null);
        if (trunk != null) {
            return Optional.of(new Fitted(trunk, LOWEST_TREE / size.y));
        }
        // What is cut out but not planted may be a railing or a wire fence.
        List<TriangleMesh> solid = isPlant ? wood : parts(material -> !isLeaf(material));
        if (solid.isEmpty()) {
            return Optional.empty();
        } else if (isPlant && 2 * area(solid) < mesh.area()) {
            return Optional.of(new Fitted(exactly(solid), LOWEST_THICKET / size.y));
        }
        return Optional.of(new Fitted(
                isFigure(mesh) ? capsule() : isBox(solid, bounds) ? box() : exactly(solid),
                SMALLEST / size.get(size.maxComponent())));
    }

    /** @param mayLackLeaves whether a mesh without foliage can be a tree, as one of few opaque faces is */
    private Optional<PlacedShape> trunk(boolean mayLackLeaves) {
        return (mayLackLeaves || mesh.hasFoliage()) && !isFigure(mesh) ? Trunk.of(wood, bounds) : Optional.empty();
    }

    /** Returns whether a mesh is skinned. */
    public static boolean isFigure(MeshAsset mesh) {
        Rig rig = mesh.rig();
        return rig != null && rig.bends();
    }

    private PlacedShape box() {
        Vector3d half = bounds.size().div(2);
        half.max(new Vector3d(THINNEST_BOX * half.length()));
        return new PlacedShape(
                new Collider.Box(new Vec3(half.x, half.y, half.z)), new Matrix4d().translation(bounds.centre()));
    }

    /** A capsule lies along the longest side. A figure's is as slim as its body, whose arms may be spread. */
    private PlacedShape capsule() {
        Vector3d size = bounds.size();
        boolean stands = isFigure(mesh) && size.y > 0.7 * Math.max(size.x, size.z);
        int axis = stands || size.y >= Math.max(size.x, size.z) ? 1 : size.maxComponent();
        double one = size.get((axis + 1) % 3);
        double other = size.get((axis + 2) % 3);
        double width = stands ? Math.max(Math.min(one, other), size.y / 4) : Math.max(one, other);
        double radius = Math.max(width, THINNEST_BOX * size.length()) / 2;
        return new PlacedShape(
                new Collider.Capsule(radius, Math.max(0, size.get(axis) - 2 * radius)),
                PlacedShape.along(bounds.centre(), new Vector3d().setComponent(axis, 1)));
    }

    private PlacedShape hull() {
        ConvexHull hull = new ConvexHull(points(all).distinct().toList());
        Vector3d unscaled = new Vector3d(1);
        return new PlacedShape(
                new Collider.Hull(hull.surface(unscaled), hull.core(unscaled)),
                new Matrix4d().translation(hull.centre()));
    }

    private static PlacedShape exactly(List<TriangleMesh> meshes) {
        return new PlacedShape(triangles(meshes), new Matrix4d());
    }

    private List<TriangleMesh> parts(Predicate<Material> wanted) {
        return mesh.parts().stream()
                .filter(part -> part.mesh().triangles() > 0 && wanted.test(part.material()))
                .map(MeshAsset.Part::mesh)
                .toList();
    }

    private static boolean isLeaf(Material material) {
        return material.get(MaterialFactor.TRANSLUCENCY) > 0;
    }

    private static double area(List<TriangleMesh> meshes) {
        return meshes.stream().mapToDouble(TriangleMesh::area).sum();
    }
}
