package org.diorama.scene.kinds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Content;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Solidity;
import org.diorama.model.Overrides;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.Variant;
import org.joml.Matrix4d;

/** Adds to a compiled tree the nodes that its instances, and its planted prefabs, need beside their own. */
public final class Grafts {
    /** What the lamps, entities and moving parts of one species or fence may come to. */
    static final int MOST_PLANTED_NODES = 20_000;

    private static final int MOST_NODES = 1_000_000;

    private static final String TOO_MANY = " for their lamps, entities and animation, and shows only their meshes";

    private record Grafted(List<SceneNode> nodes) {}

    private final TreeCompiler tree;
    private final Map<String, PrefabCompiler.Compiled> instances = new HashMap<>();
    private final Map<String, PrefabCompiler.Compiled> planted = new HashMap<>();
    private final Map<String, Prefab> prefabs = new HashMap<>();

    Grafts(TreeCompiler tree) {
        this.tree = tree;
    }

    /** Returns the prefabs of the instances, at any depth, by their path ids. */
    public Map<String, Prefab> prefabs() {
        return prefabs;
    }

    /** Returns when the keys of the last of them end, in seconds. */
    public double end() {
        return prefabs.values().stream()
                .mapToDouble(prefab -> prefab.graph().timebase().end())
                .max()
                .orElse(0);
    }

    void addInstance(NodeDescription node, PrefabCompiler.Compiled compiled) {
        instances.put(node.id(), compiled);
    }

    /** Returns the prefab of an instance whose content is compiled. */
    Optional<Prefab> prefabOf(NodeDescription node) {
        return Optional.ofNullable(instances.get(node.id())).map(PrefabCompiler.Compiled::prefab);
    }

    /** Notes a node that stands copies of a mesh, in case that is a prefab in its own materials. */
    void addCopies(NodeDescription node, Appearance appearance) {
        if (appearance.origin() instanceof MeshOrigin.InFile mesh
                && mesh.isPrefab()
                && appearance.material().isEmpty()) {
            CompileContext context = tree.context();
            PrefabCompiler.compile(Variant.plain(mesh.path()), mesh.id(), context)
                    .map(whole -> new PrefabCompiler.Compiled(
                            context.cached(Prefab.class, whole.prefab(), whole.prefab()::forPlanting),
                            whole.flights(),
                            whole.fallers()))
                    .filter(compiled -> compiled.prefab().size() > 0)
                    .ifPresent(compiled -> planted.put(node.id(), compiled));
        }
    }

    /** The new nodes come after all others. */
    void addTo(List<SceneNode> nodes) {
        int count = instances.isEmpty() && planted.isEmpty() ? 0 : nodes.size();
        for (int index = 0; index < count; index++) {
            String id = nodes.get(index).id();
            if (instances.containsKey(id)) {
                graft(instances.get(id), index, nodes);
            } else if (planted.containsKey(id)) {
                plant(planted.get(id), index, nodes);
            }
        }
    }

    /** Leaves the still meshes to the node, and gives each copy a node with the other parts. */
    private void plant(PrefabCompiler.Compiled compiled, int index, List<SceneNode> nodes) {
        SceneNode node = nodes.get(index);
        Prefab prefab = compiled.prefab();
        if (!(node.content() instanceof AnimatedObject copies)
                || (long) copies.motion().count() * prefab.size() > MOST_PLANTED_NODES) {
            if (!(node.content() instanceof NoContent)) {
                tree.context()
                        .report(Problem.warning(node.id(), "'" + node.name() + "' has too many copies" + TOO_MANY));
            }
            return;
        }
        nodes.addAll(tree.context()
                .cached(
                        Grafted.class,
                        List.of(node.name(), copies, index, node.solidity().fit()),
                        () -> new Grafted(places(node, copies, index)))
                .nodes);
        Solidity own = prefab.joined().isEmpty()
                ? Solidity.NONE
                : prefab.solidity(node.solidity().fit());
        nodes.set(
                index,
                node.withSolidity(own)
                        .withContent(prefab.joined()
                                .<Content>map(still -> copies.withMesh(whole -> still))
                                .orElseGet(() -> new NoContent(node.id()))));
        int end = nodes.size();
        for (int place = end - copies.motion().count(); place < end; place++) {
            graft(compiled, place, nodes);
        }
    }

    private static List<SceneNode> places(SceneNode node, AnimatedObject copies, int index) {
        Transforms stood = new Transforms(copies.motion().count());
        copies.pose(0, stood);
        return IntStream.range(0, stood.count())
                .mapToObj(i -> {
                    LocalTransform local = LocalTransform.of(stood.matrix(i, new Matrix4d()), Vec3.ZERO);
                    String name = node.name() + " " + (i + 1);
                    Content place = new NoContent(node.id() + Overrides.SEPARATOR + (i + 1));
                    return new SceneNode(
                            name,
                            name,
                            index,
                            true,
                            local,
                            local.under(node.world()),
                            Map.of(),
                            Optional.empty(),
                            place,
                            List.of(),
                            new Solidity(node.solidity().fit(), Optional.empty()));
                })
                .toList();
    }

    private void graft(PrefabCompiler.Compiled compiled, int index, List<SceneNode> nodes) {
        SceneNode instance = nodes.get(index);
        Prefab prefab = compiled.prefab();
        CompileContext context = tree.context();
        if (nodes.size() + prefab.size() > MOST_NODES) {
            context.report(Problem.error(
                    instance.id(),
                    "With its prefabs the scene would have over " + Numbers.count(MOST_NODES) + " nodes"));
            return;
        }
        prefabs.put(instance.id(), prefab);
        if (prefab.size() > 0) {
            int first = nodes.size();
            List<Object> inputs = List.of(
                    prefab, instance.id(), instance.world(), instance.shown(), instance.solidity(), index, first);
            nodes.addAll(context.cached(Grafted.class, inputs, () -> new Grafted(prefab.graft(instance, index, first)))
                    .nodes);
        }
        String prefix = instance.id() + Overrides.SEPARATOR;
        prefab.nested().forEach((id, nested) -> prefabs.put(prefix + id, nested));
        compiled.flights().keySet().stream()
                .filter(id -> prefab.graph().find(id).isPresent())
                .forEach(id -> {
                    tree.flights().put(prefix + id, compiled.flights().get(id));
                    Optional.ofNullable(compiled.fallers().get(id))
                            .ifPresent(faller -> tree.fallers().put(prefix + id, faller));
                });
    }
}
