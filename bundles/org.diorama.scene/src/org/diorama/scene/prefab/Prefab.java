package org.diorama.scene.prefab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.solid.Fit;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Solidity;
import org.diorama.model.Features;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Sun;
import org.diorama.scene.mesh.MeshOrigin;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/**
 * A variant, compiled in its own space. Its still meshes are joined into one, which the instance's own node shows, so
 * that a thousand houses are a thousand nodes. Only the other parts become nodes of the scene. It equals only itself.
 */
public final class Prefab {
    /** Beyond these many triangles, one part and all parts together are cheaper as meshes that instances share. */
    private static final int LARGEST_PART = 20_000;

    private static final int LARGEST_JOINED = 250_000;

    private final Path file;
    private final SceneSnapshot content;
    private final SceneSnapshot untimed;
    private final Map<String, String> names;
    private final SceneGraph graph;
    private final Map<String, Prefab> nested;
    private final List<SceneNode> joinedParts = new ArrayList<>();
    private final Optional<MeshAsset> joined;

    /** The indices of the nodes that are not joined and mean something, with all that hold one. */
    private final BitSet separate = new BitSet();

    private final Solidity.Assembly assembly;
    private final Solidity.Assembly wholeAssembly;

    /**
     * @param content the variant's model, with paths that count from the folder of the scene that it stands in
     * @param untimed the same before the instance's delay and speed
     * @param names of its elements, by their ids
     * @param nested the prefabs of the instances in it at any depth, by their path ids
     */
    public Prefab(
            Path file,
            SceneSnapshot content,
            SceneSnapshot untimed,
            Map<String, String> names,
            SceneGraph graph,
            Map<String, Prefab> nested) {
        this(file, content, untimed, names, graph, nested, false);
    }

    private Prefab(
            Path file,
            SceneSnapshot content,
            SceneSnapshot untimed,
            Map<String, String> names,
            SceneGraph graph,
            Map<String, Prefab> nested,
            boolean joinsAll) {
        this.file = file;
        this.content = content;
        this.untimed = untimed;
        this.names = Map.copyOf(names);
        this.graph = graph;
        this.nested = Map.copyOf(nested);
        long triangles = 0;
        for (int index = 0; index < graph.nodes().size(); index++) {
            SceneNode node = graph.nodes().get(index);
            boolean isJoined = false;
            if (node.content() instanceof MeshObject mesh
                    && isStill(node)
                    && (joinsAll
                            || canJoin(node, mesh) && triangles + mesh.mesh().triangles() <= LARGEST_JOINED)) {
                triangles += mesh.mesh().triangles();
                isJoined = joinedParts.add(node);
            }
            if (node.shown() && (!isJoined && !(node.content() instanceof NoContent) || node.hasMeaning())) {
                for (int up = index;
                        up != SceneNode.NO_PARENT;
                        up = graph.nodes().get(up).parent()) {
                    separate.set(up);
                }
            }
        }
        joined = joinedParts.isEmpty() ? Optional.empty() : Optional.of(join(joinedParts));
        assembly = new Solidity.Assembly(
                joinedParts, graph.nodes().stream().filter(this::isStill).toList());
        wholeAssembly = new Solidity.Assembly(meshesAtStart(), meshesAtStart());
    }

    /** Whether a node only sets up a prefab's own picture. Instances leave that to the scene that they stand in. */
    public static boolean isStaging(Node node) {
        return node instanceof Sun
                || node instanceof Environment
                || node instanceof LightSettings
                || node instanceof Camera;
    }

    /** Returns this prefab under one more node, which moves it so that a point of it lies at the origin. */
    public Prefab about(Vec3 pivot) {
        LocalTransform shift = new LocalTransform(new Vec3(-pivot.x(), -pivot.y(), -pivot.z()), Vec3.ZERO, Vec3.ONE);
        SceneNode root = new SceneNode(
                "Pivot",
                "",
                SceneNode.NO_PARENT,
                true,
                shift,
                shift.under(new Matrix4d()),
                Map.of(),
                Optional.empty(),
                new NoContent("(pivot)"),
                List.of());
        List<SceneNode> nodes = new ArrayList<>(List.of(root));
        graph.nodes().forEach(node -> nodes.add(within(root, node, node.parent() + 1, node.id())));
        return new Prefab(file, content, untimed, names, graph.withNodes(nodes), nested);
    }

    public Path file() {
        return file;
    }

    public SceneSnapshot content() {
        return content;
    }

    /** Returns the model in the prefab's own time, which is that of overrides. */
    SceneSnapshot untimed() {
        return untimed;
    }

    /** Returns all its nodes, with none joined but those of its nested instances. */
    public SceneGraph graph() {
        return graph;
    }

    public Map<String, Prefab> nested() {
        return nested;
    }

    /** Returns what an instance's own node shows. */
    public Optional<MeshAsset> joined() {
        return joined;
    }

    /** Returns it with all its still meshes joined, as the copies of a species or a fence share one mesh. */
    public Prefab forPlanting() {
        return new Prefab(file, content, untimed, names, graph, nested, true);
    }

    /** Returns all its single meshes as one, as they stand at the start. */
    public MeshAsset whole() {
        return join(meshesAtStart());
    }

    /** Returns what the node that shows the {@link #joined} mesh collides as. */
    public Solidity solidity(Fit fit) {
        return new Solidity(fit, Optional.of(assembly));
    }

    /** Returns what a node that shows the {@link #whole} mesh collides as. */
    public Solidity wholeSolidity(Fit fit) {
        return new Solidity(fit, Optional.of(wholeAssembly));
    }

    private List<SceneNode> meshesAtStart() {
        return graph.at(0).nodes().stream()
                .filter(node -> node.shown() && node.content() instanceof MeshObject)
                .toList();
    }

    /** Returns what people call a property of a part, which goes by its path id. */
    public String labelOf(String part, String property) {
        int split = part.lastIndexOf(Overrides.SEPARATOR);
        Prefab holder = split < 0 ? this : nested.get(part.substring(0, split));
        String name = holder == null ? null : holder.names.get(part.substring(split + 1));
        String label = property.equals(ScenePackage.Literals.NODE__VISIBLE.getName())
                ? "Included"
                : Features.capitalised(property.substring(property.indexOf(':') + 1));
        return (name == null ? "Missing part" : name) + ": " + label;
    }

    /** Returns how many nodes each instance adds to a scene. */
    public int size() {
        return separate.cardinality();
    }

    /**
     * Returns the nodes that an instance needs beside its own.
     *
     * @param index of the instance among the scene's nodes
     * @param first the index that the first of the result will have there
     */
    public List<SceneNode> graft(SceneNode instance, int index, int first) {
        Set<SceneNode> shownAlready = Collections.newSetFromMap(new IdentityHashMap<>());
        shownAlready.addAll(size() == 0 ? List.of() : joinedParts);
        List<SceneNode> grafted = new ArrayList<>();
        int[] places = new int[separate.length()];
        separate.stream().forEach(own -> {
            SceneNode node = graph.nodes().get(own);
            places[own] = first + grafted.size();
            boolean isJoined = shownAlready.contains(node);
            Fit fit = instance.solidity().fit();
            SceneNode part = node.withSolidity(
                    isJoined || fit.isConvex() && isStill(node)
                            ? Solidity.NONE
                            : node.solidity().within(fit));
            grafted.add(within(
                    instance,
                    isJoined ? part.withContent(new NoContent(node.id())) : part,
                    node.parent() == SceneNode.NO_PARENT ? index : places[node.parent()]));
        });
        return grafted;
    }

    /** Returns a node of a prefab as it stands in an instance, under a parent with that index. */
    public static SceneNode within(SceneNode instance, SceneNode node, int parent) {
        return within(instance, node, parent, instance.id() + Overrides.SEPARATOR + node.id());
    }

    private static SceneNode within(SceneNode instance, SceneNode node, int parent, String id) {
        Matrix4d world = instance.world().mul(node.world(), new Matrix4d());
        return new SceneNode(
                node.name(),
                node.contentName(),
                parent,
                instance.shown() && node.shown(),
                node.local(),
                world,
                node.properties(),
                node.entity()
                        .map(entity -> id.equals(node.id())
                                ? entity
                                : entity.withTargets(path -> Links.outward(instance.id(), path))),
                node.content().withId(id).withTransform(world),
                node.drivers(),
                node.solidity());
    }

    /** A material that depends on where its object stands, or on its size, would look another way in a joined mesh. */
    private boolean canJoin(SceneNode node, MeshObject still) {
        return !nested.containsKey(node.id())
                && !node.hasMeaning()
                && !still.shadowsOnly()
                && still.mesh() != MeshOrigin.PLACEHOLDER
                && still.mesh().levels().isEmpty()
                && still.mesh().triangles() <= LARGEST_PART
                && still.mesh().parts().stream()
                        .map(MeshAsset.Part::material)
                        .allMatch(material -> material.projection() == null && material.technique() == null);
    }

    private boolean isStill(SceneNode node) {
        return node.shown()
                && Stream.iterate(node, Objects::nonNull, this::parentOf)
                        .allMatch(each -> each.drivers().isEmpty());
    }

    private @Nullable SceneNode parentOf(SceneNode node) {
        return node.parent() == SceneNode.NO_PARENT ? null : graph.nodes().get(node.parent());
    }

    /** The result keeps its tree, so that an export has the parts by their names. */
    private static MeshAsset join(List<SceneNode> meshNodes) {
        Map<MeshAsset, GltfMesh> meshes = new HashMap<>();
        List<GltfNode> parts = new ArrayList<>();
        for (SceneNode node : meshNodes) {
            GltfNode part = new GltfNode(node.name());
            part.matrix = node.world();
            part.pose.set(node.world());
            part.mesh = meshes.computeIfAbsent(
                    ((MeshObject) node.content()).mesh(), mesh -> GltfMesh.of(node.contentName(), mesh.parts()));
            parts.add(part);
        }
        return new GltfTree(parts, List.of()).flattened();
    }
}
