package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.MeshBuilder;
import org.diorama.assets.Rig;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.gltf.MeshFiles;
import org.diorama.gltf.input.FarOrigin;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfTree;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Flattens the default scene of a glTF 2 file into one mesh for each material, with a rig if anything moves. */
public final class GltfReader {
    private static final int DEEPEST_TREE = 100;
    private static final int BYTES_PER_PLACEMENT = 200;

    private final Path file;
    private final GlTF gltf;
    private final MeshImport files;
    private final GltfData data;
    private final GltfMaterials materials;
    private final GltfRig rig;
    private final Map<Morphed, Prepared> prepared = new HashMap<>();
    private final Map<Integer, List<Float>> firstWeightsOfMesh = new HashMap<>();
    private final Map<Kind, MeshBuilder> builders = new LinkedHashMap<>();

    /** What is taken off every position of a file that lies far out. */
    private Vector3d origin = new Vector3d();

    /** A primitive, which equals only itself, with the weights of its morph targets. */
    private record Morphed(MeshPrimitive source, List<Float> weights) {}

    /** Primitives of one kind are joined. */
    private record Kind(Material material, Set<Attribute> extras) {}

    private record Prepared(GltfPrimitive primitive, Bounds bounds, GltfWeights weights, MeshBuilder builder) {}

    private record Visit(int node, int parentNode, Matrix4d parent) {}

    private record Placed(int node, Prepared prepared, Matrix4d transform, Instances instances) {}

    private GltfReader(Path file) throws InputException {
        this.file = file;
        files = new MeshImport(file);
        GltfAssetV2 asset = GltfParser.parse(file, files);
        gltf = asset.getGltf();
        data = new GltfData(file, asset, files);
        materials = new GltfMaterials(file, gltf, data, files);
        rig = new GltfRig(file, gltf, data, files);
    }

    public static MeshFiles.Loaded read(Path file) throws InputException {
        try {
            return new GltfReader(file).flatten();
        } catch (RuntimeException e) {
            throw malformed(file, e);
        }
    }

    public static GltfTree readTree(Path file) throws InputException {
        try {
            return new GltfReader(file).tree();
        } catch (RuntimeException e) {
            throw malformed(file, e);
        }
    }

    /** JglTF leaves required properties null, and extensions are untyped. */
    private static InputException malformed(Path file, RuntimeException cause) {
        return new InputException(
                file, "it is not valid glTF: a required value is missing or of the wrong kind", cause);
    }

    /** Flattening first checks the whole file. */
    private GltfTree tree() throws InputException {
        List<MeshAsset.Part> flat = flatten().asset().parts();
        Map<String, MeshAsset.Part> parts = new LinkedHashMap<>();
        if (gltf.getSkins() == null) {
            return files.tree(branches(roots(), parts, 0), parts);
        }
        flat.forEach(part -> parts.put(String.valueOf(parts.size()), part));
        return files.tree(
                List.of(new GltfTree.Branch("", new Matrix4d(), List.copyOf(parts.keySet()), List.of())), parts);
    }

    private List<GltfTree.Branch> branches(List<Integer> nodes, Map<String, MeshAsset.Part> parts, int depth)
            throws InputException {
        Limits.requireAtMost(file, depth, DEEPEST_TREE, "levels of nodes");
        List<GltfTree.Branch> branches = new ArrayList<>();
        for (int index : nodes) {
            Node node = gltf.getNodes().get(index);
            Instances instances = instances(node);
            boolean isPlain = instances.moves.length + instances.turns.length + instances.scales.length == 0;
            List<MeshPrimitive> sources = node.getMesh() == null
                    ? List.of()
                    : gltf.getMeshes().get(node.getMesh()).getPrimitives();
            List<String> own = new ArrayList<>();
            for (int i = 0; i < sources.size(); i++) {
                List<Float> weights = morphWeights(node);
                boolean isUsual =
                        isPlain && weights.equals(firstWeightsOfMesh.computeIfAbsent(node.getMesh(), mesh -> weights));
                String name = node.getMesh() + "." + i + (isUsual ? "" : "@" + index);
                Prepared source = prepared.get(new Morphed(sources.get(i), weights));
                if (source != null && !parts.containsKey(name)) {
                    MeshBuilder builder = new MeshBuilder();
                    for (int copy = 0; copy < instances.count; copy++) {
                        source.primitive.place(instances.apply(new Matrix4d(), copy), builder, vertex -> {});
                    }
                    parts.put(name, new MeshAsset.Part(builder.build(), materials.of(sources.get(i))));
                }
                if (source != null) {
                    own.add(name);
                }
            }
            branches.add(new GltfTree.Branch(
                    Objects.requireNonNullElse(node.getName(), ""),
                    depth == 0 ? fromOrigin(localTransform(node)) : localTransform(node),
                    own,
                    branches(orEmpty(node.getChildren()), parts, depth + 1)));
        }
        return branches;
    }

    private MeshFiles.Loaded flatten() throws InputException {
        GltfExtensions.check(file, gltf, files);
        List<Placed> placements = new ArrayList<>();
        Deque<Visit> visits = new ArrayDeque<>();
        roots().forEach(root -> visits.add(new Visit(root, -1, new Matrix4d())));
        List<Visit> visited = new ArrayList<>();
        BitSet seen = new BitSet();
        while (!visits.isEmpty()) {
            Visit visit = visits.remove();
            Node node = data.element(gltf.getNodes(), visit.node, "node");
            if (seen.get(visit.node)) {
                throw new InputException(file, "node " + visit.node + " has two parents or contains itself");
            }
            seen.set(visit.node);
            Matrix4d transform = visit.parent.mul(localTransform(node), new Matrix4d());
            visited.add(visit);
            if (node.getMesh() != null) {
                plan(visit.node, node, transform, placements);
            }
            orEmpty(node.getChildren()).forEach(child -> visits.add(new Visit(child, visit.node, transform)));
        }
        origin = findOrigin(placements);
        rig.moveOrigin(origin);
        visited.forEach(visit -> rig.addBone(visit.node, visit.parentNode));
        for (Placed placed : placements) {
            place(placed);
        }
        List<MeshAsset.Part> parts = new ArrayList<>();
        builders.forEach((kind, builder) -> parts.add(new MeshAsset.Part(builder.build(), kind.material)));
        if (!rig.isNeeded()) {
            return files.result(new MeshAsset(parts));
        }
        Rig built = rig.build(parts.stream().map(MeshAsset.Part::mesh).toList());
        return files.result(built.posed(
                built::rest, parts.stream().map(MeshAsset.Part::material).toList()));
    }

    private Vector3d findOrigin(List<Placed> placements) {
        Bounds all = Bounds.EMPTY;
        double triangles = 0;
        for (Placed placed : placements) {
            for (int i = 0; i < placed.instances.count; i++) {
                all = all.union(placed.prepared.bounds.transformed(placed.instances.apply(placed.transform, i)));
                triangles += placed.prepared.primitive.triangles();
            }
        }
        return FarOrigin.of(all, triangles, files);
    }

    private Matrix4d fromOrigin(Matrix4d transform) {
        return transform.translateLocal(-origin.x, -origin.y, -origin.z, new Matrix4d());
    }

    /** A node's own weights replace those of its mesh. */
    private List<Float> morphWeights(Node node) {
        return orEmpty(
                node.getWeights() != null
                        ? node.getWeights()
                        : gltf.getMeshes().get(node.getMesh()).getWeights());
    }

    /** With a rig, meshes stay in their own space, and the bones place them. */
    private void place(Placed placed) throws InputException {
        Prepared source = placed.prepared;
        IntConsumer added = vertex -> {};
        if (rig.isNeeded()) {
            GltfWeights weights =
                    gltf.getNodes().get(placed.node).getSkin() == null ? GltfWeights.RIGID : source.weights;
            int[] joints = rig.jointsOf(placed.node, weights != GltfWeights.RIGID);
            if (!weights.fits(joints.length)) {
                throw new InputException(file, "a vertex refers to a joint that its skin does not have");
            }
            added = vertex -> weights.place(vertex, joints, source.builder);
        }
        for (int i = 0; i < placed.instances.count; i++) {
            source.primitive.place(
                    placed.instances.apply(rig.isNeeded() ? new Matrix4d() : fromOrigin(placed.transform), i),
                    source.builder,
                    added);
        }
    }

    private List<Integer> roots() throws InputException {
        if (gltf.getScenes() != null) {
            Integer scene = Objects.requireNonNullElse(gltf.getScene(), 0);
            return orEmpty(data.element(gltf.getScenes(), scene, "scene").getNodes());
        }
        List<Node> nodes = orEmpty(gltf.getNodes());
        Set<Integer> children = Set.copyOf(nodes.stream()
                .flatMap(node -> orEmpty(node.getChildren()).stream())
                .toList());
        return IntStream.range(0, nodes.size())
                .filter(node -> !children.contains(node))
                .boxed()
                .toList();
    }

    /** Notes what a node places, so that the whole is known to fit before any of it is built. */
    private void plan(int index, Node node, Matrix4d transform, List<Placed> placements) throws InputException {
        Instances instances = instances(node);
        for (MeshPrimitive source :
                data.element(gltf.getMeshes(), node.getMesh(), "mesh").getPrimitives()) {
            if (!GltfPrimitive.hasTriangles(source)) {
                files.warn("its points and lines are left out");
                continue;
            }
            Morphed key = new Morphed(source, morphWeights(node));
            if (!prepared.containsKey(key)) {
                GltfPrimitive primitive = new GltfPrimitive(file, source, key.weights, data);
                Kind kind = new Kind(materials.of(source), primitive.extras());
                prepared.put(
                        key,
                        new Prepared(
                                primitive,
                                primitive.bounds(),
                                GltfWeights.read(source, data, files),
                                builders.computeIfAbsent(kind, absent -> new MeshBuilder())));
            }
            double bytes = prepared.get(key).primitive.bytes() * (rig.isNeeded() ? 2 : 1) + BYTES_PER_PLACEMENT;
            files.budget().spend(bytes * instances.count);
            placements.add(new Placed(index, prepared.get(key), transform, instances));
        }
    }

    private Instances instances(Node node) throws InputException {
        Map<?, ?> attributes =
                GltfExtensions.of(node, GltfExtensions.INSTANCING).get("attributes") instanceof Map<?, ?> found
                        ? found
                        : Map.of();
        int count = attributes.isEmpty()
                ? 1
                : data.count((Integer) attributes.values().iterator().next());
        return new Instances(
                count,
                optional(attributes.get("TRANSLATION"), 3),
                optional(attributes.get("ROTATION"), 4),
                optional(attributes.get("SCALE"), 3));
    }

    private double[] optional(@Nullable Object accessor, int components) throws InputException {
        return accessor == null ? new double[0] : data.values((Integer) accessor, components);
    }

    private static Matrix4d localTransform(Node node) {
        if (node.getMatrix() != null) {
            return new Matrix4d().set(node.getMatrix());
        }
        return new Instances(1, doubles(node.getTranslation()), doubles(node.getRotation()), doubles(node.getScale()))
                .apply(new Matrix4d(), 0);
    }

    private static double[] doubles(float @Nullable [] values) {
        return values == null
                ? new double[0]
                : IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    /** Translations, rotations and scales, any of which may be empty. */
    private record Instances(int count, double[] moves, double[] turns, double[] scales) {
        Matrix4d apply(Matrix4d parent, int i) {
            Matrix4d result = new Matrix4d(parent);
            if (moves.length > 0) {
                result.translate(moves[3 * i], moves[3 * i + 1], moves[3 * i + 2]);
            }
            if (turns.length > 0) {
                result.rotate(new Quaterniond(turns[4 * i], turns[4 * i + 1], turns[4 * i + 2], turns[4 * i + 3])
                        .normalize());
            }
            return scales.length > 0 ? result.scale(scales[3 * i], scales[3 * i + 1], scales[3 * i + 2]) : result;
        }
    }
}
