package org.diorama.gltf.read;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Reads the meshes and instances that the nodes of a glTF file show. Nodes that show the same share it. */
final class GltfMeshes {
    /** About what one placed copy of a part takes beside its vertices. */
    private static final int BYTES_PER_PLACEMENT = 200;

    private static final int MOST_TARGETS = 1000;

    /** A primitive, which equals only itself, with or without its joints. */
    private record Shaped(MeshPrimitive source, int targets, boolean isSkinned) {}

    private final GlTF gltf;
    private final GltfData data;
    private final MeshImport files;
    private final GltfMaterials materials;
    private final Map<Shaped, MeshAsset.Part> parts = new HashMap<>();
    private final Map<Integer, List<Float>> firstWeightsOfMesh = new HashMap<>();

    GltfMeshes(GlTF gltf, GltfData data, MeshImport files) {
        this.gltf = gltf;
        this.data = data;
        this.files = files;
        materials = new GltfMaterials(gltf, data, files);
    }

    /**
     * Gives a node its mesh and its instances. It charges the budget for flattening them too, so that the whole is
     * known to fit before any of it is joined. Nodes must come depth first, since the ids of parts depend on the order.
     */
    void read(int index, Node source, GltfNode node) throws InputException {
        Mesh mesh = data.element(gltf.getMeshes(), source.getMesh(), "mesh");
        node.instances = instances(source);
        List<Float> weights = GltfData.orEmpty(source.getWeights() != null ? source.getWeights() : mesh.getWeights());
        boolean isUsual = node.instances.isEmpty()
                && weights.equals(firstWeightsOfMesh.computeIfAbsent(source.getMesh(), first -> weights));
        List<String> morphs = morphNames(mesh, node);
        node.pose.weights = IntStream.range(0, morphs.size())
                .mapToDouble(i -> i < weights.size() && Float.isFinite(weights.get(i)) ? weights.get(i) : 0)
                .toArray();
        int copiesToJoin = gltf.getSkins() != null || gltf.getAnimations() != null || !morphs.isEmpty() ? 6 : 3;
        Map<String, MeshAsset.Part> own = new LinkedHashMap<>();
        Map<String, Map<String, Material>> variants = new HashMap<>();
        for (int i = 0; i < mesh.getPrimitives().size(); i++) {
            MeshPrimitive primitive = mesh.getPrimitives().get(i);
            if (GltfPrimitive.hasTriangles(primitive)) {
                MeshAsset.Part part = part(new Shaped(primitive, morphs.size(), source.getSkin() != null));
                double bytes = (double) Integer.BYTES * part.mesh().indices().length
                        + (double) part.mesh().bytesPerVertex() * part.mesh().vertices();
                files.budget().spend((copiesToJoin * bytes + BYTES_PER_PLACEMENT) * Math.max(1, node.instances.size()));
                String id = source.getMesh() + "." + i + (isUsual ? "" : "@" + index);
                own.put(id, part);
                variants.put(id, materials.variantsOf(primitive));
            } else {
                files.warn("its points and lines are left out");
            }
        }
        node.mesh = new GltfMesh(
                Objects.requireNonNullElse(mesh.getName(), ""), own, variants, morphs, GltfExtensions.extras(mesh));
    }

    /** Returns the names that exporters put into a mesh's extras. Without them, the targets are numbered. */
    private List<String> morphNames(Mesh mesh, GltfNode node) throws InputException {
        int count = mesh.getPrimitives().stream()
                .mapToInt(primitive -> GltfData.orEmpty(primitive.getTargets()).size())
                .max()
                .orElse(0);
        Limits.requireAtMost(files.file(), count, MOST_TARGETS, "morph targets in one mesh");
        List<?> given = GltfExtensions.extras(mesh).get("targetNames") instanceof List<?> names ? names : List.of();
        String stem = Stream.of(mesh.getName(), node.name, "Morph")
                .filter(name -> name != null && !name.isBlank())
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, count)
                .mapToObj(i -> i < given.size() && given.get(i) instanceof String name && !name.isBlank()
                        ? name
                        : stem + " " + (i + 1))
                .toList();
    }

    private MeshAsset.Part part(Shaped shaped) throws InputException {
        if (!parts.containsKey(shaped)) {
            TriangleMesh mesh = new GltfPrimitive(shaped.source, data, files).read(shaped.targets, shaped.isSkinned);
            parts.put(shaped, new MeshAsset.Part(mesh, materials.of(shaped.source)));
        }
        return parts.get(shaped);
    }

    private List<Matrix4dc> instances(Node node) throws InputException {
        Object given = GltfExtensions.of(node, GltfExtensions.INSTANCING).get("attributes");
        if (!(given instanceof Map<?, ?> attributes) || attributes.isEmpty()) {
            return List.of();
        }
        int count = data.count((Integer) attributes.values().iterator().next());
        files.budget().spend((double) BYTES_PER_PLACEMENT * count);
        Map<PoseCurve.Target, double[]> stored = new EnumMap<>(PoseCurve.Target.class);
        for (PoseCurve.Target target : PoseCurve.Target.TRANSFORM) {
            if (attributes.get(target.name()) != null) {
                stored.put(target, data.values((Integer) attributes.get(target.name()), target.size()));
            }
        }
        BonePose pose = new BonePose();
        double[] numbers = pose.toArray();
        List<Matrix4dc> instances = new ArrayList<>();
        while (instances.size() < count) {
            stored.forEach((target, values) ->
                    System.arraycopy(values, target.size() * instances.size(), numbers, target.first(), target.size()));
            pose.set(numbers).rotation.normalize();
            instances.add(pose.appendTo(new Matrix4d()));
        }
        return instances;
    }
}
