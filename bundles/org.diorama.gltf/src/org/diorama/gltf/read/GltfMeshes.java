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
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.skeleton.BonePose;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.base.InputException;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Reads the meshes and instances that the nodes of a glTF file show. Nodes that show the same share it. */
final class GltfMeshes {
    /** About what one placed copy of a part takes beside its vertices. */
    private static final int BYTES_PER_PLACEMENT = 200;

    /** A primitive, which equals only itself, as a node shapes it. */
    private record Shaped(MeshPrimitive source, List<Float> morphWeights, boolean isSkinned) {}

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
        int copiesToJoin = gltf.getSkins() != null || gltf.getAnimations() != null ? 6 : 3;
        Map<String, MeshAsset.Part> own = new LinkedHashMap<>();
        for (int i = 0; i < mesh.getPrimitives().size(); i++) {
            MeshPrimitive primitive = mesh.getPrimitives().get(i);
            if (GltfPrimitive.hasTriangles(primitive)) {
                MeshAsset.Part part = part(new Shaped(primitive, weights, source.getSkin() != null));
                double bytes = (double) Integer.BYTES * part.mesh().indices().length
                        + (double) GltfPrimitive.bytesPerVertex(part.mesh())
                                * part.mesh().vertices();
                files.budget().spend((copiesToJoin * bytes + BYTES_PER_PLACEMENT) * Math.max(1, node.instances.size()));
                own.put(source.getMesh() + "." + i + (isUsual ? "" : "@" + index), part);
            } else {
                files.warn("its points and lines are left out");
            }
        }
        node.mesh = new GltfMesh(Objects.requireNonNullElse(mesh.getName(), ""), own);
    }

    private MeshAsset.Part part(Shaped shaped) throws InputException {
        if (!parts.containsKey(shaped)) {
            TriangleMesh mesh =
                    new GltfPrimitive(shaped.source, data, files).read(shaped.morphWeights, shaped.isSkinned);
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
        Map<TransformCurve.Target, double[]> stored = new EnumMap<>(TransformCurve.Target.class);
        for (TransformCurve.Target target : TransformCurve.Target.values()) {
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
