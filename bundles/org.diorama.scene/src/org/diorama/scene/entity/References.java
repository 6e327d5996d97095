package org.diorama.scene.entity;

import java.awt.geom.Line2D;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.graph.Entity;
import org.diorama.graph.NoContent;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.prefab.Prefab;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Follows the references of a compiled scene's entities, once its prefabs stand in it. */
public final class References {
    /** A field that holds a reference, and the name of the kind to which that is narrowed, or an empty text. */
    private record Demand(String field, String kind) {}

    private final Map<String, List<Demand>> demands = new HashMap<>();
    private final SceneGraph scene;
    private final Map<String, Prefab> prefabs;
    private final Set<String> unseen;
    private final CompileContext context;

    /** The nodes that stand for parts which their prefabs have joined into one mesh, by their path ids. */
    private final Map<String, SceneNode> added = new LinkedHashMap<>();

    private final Map<String, Integer> indices = new HashMap<>();

    private References(SceneGraph scene, Map<String, Prefab> prefabs, Set<String> unseen, CompileContext context) {
        this.scene = scene;
        this.prefabs = prefabs;
        this.unseen = unseen;
        this.context = context;
    }

    /**
     * Reports the references that lead nowhere or to the wrong kind, and returns the scene with a node for every part
     * that is referred to.
     *
     * @param unseen the ids of the nodes that only an editor hides
     */
    public static SceneGraph resolve(
            SceneGraph scene, Map<String, Prefab> prefabs, Set<String> unseen, CompileContext context) {
        References references = new References(scene, prefabs, unseen, context);
        scene.nodes().forEach(node -> node.entity().ifPresent(entity -> references.check(node, entity)));
        return references.added.isEmpty()
                ? scene
                : scene.withNodes(Stream.concat(scene.nodes().stream(), references.added.values().stream())
                        .toList());
    }

    /** Returns the lines of the terrain that has a path id. */
    public static List<Route> linesOf(SceneGraph scene, String id) {
        SceneNode node = scene.node(id).orElse(null);
        return node != null && node.content() instanceof TerrainObject ground
                ? ground.terrain().landmarks().routes()
                : List.of();
    }

    /** Finds a terrain's line by its path id. */
    public static Optional<Route> line(SceneGraph scene, String path) {
        String terrain = Links.holderOf(path);
        return linesOf(scene, terrain).stream()
                .filter(line -> path.equals(terrain + Overrides.SEPARATOR + line.id()))
                .findFirst();
    }

    /** Returns the path id of the nearest line on whose width, or within a metre of which, a terrain was hit. */
    public static Optional<String> lineAt(SceneGraph scene, RayHit hit) {
        List<Route> lines = linesOf(scene, hit.objectId());
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Vector3d at = scene.node(hit.objectId())
                .orElseThrow()
                .world()
                .invertAffine(new Matrix4d())
                .transformPosition(hit.point(), new Vector3d());
        ToDoubleFunction<Route> gap = line -> line.course().segments().stream()
                .mapToDouble(piece -> Line2D.ptSegDist(
                                piece.from().x(),
                                piece.from().z(),
                                piece.to().x(),
                                piece.to().z(),
                                at.x,
                                at.z)
                        - piece.from().width() / 2)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return lines.stream()
                .min(Comparator.comparingDouble(gap))
                .filter(line -> gap.applyAsDouble(line) <= 1)
                .map(line -> hit.objectId() + Overrides.SEPARATOR + line.id());
    }

    private void check(SceneNode node, Entity entity) {
        for (Demand demand : demands.computeIfAbsent(entity.kind(), this::demandsOf)) {
            if (entity.fields().get(demand.field) instanceof Entity.Reference reference
                    && !reference.id().isEmpty()) {
                check(node, demand, reference);
            }
        }
    }

    private List<Demand> demandsOf(String kind) {
        context.kinds().problem().ifPresent(context::report);
        EntityKinds kinds = context.kinds().kinds();
        return kinds.named(kind).stream()
                .flatMap(declared -> declared.fields().stream())
                .filter(field -> field.type().isLink())
                .map(field -> new Demand(
                        field.name(),
                        kinds.find(field.values().get(EntityField.KIND))
                                .map(EntityKind::name)
                                .orElse("")))
                .toList();
    }

    private void check(SceneNode node, Demand demand, Entity.Reference reference) {
        SceneNode target = find(reference.id()).orElse(null);
        if (target == null) {
            if (!reference.isSpline() || line(scene, reference.id()).isEmpty()) {
                report(
                        node,
                        demand,
                        (reference.isSpline() ? "a spline" : "a node") + " that is not in the scene",
                        true);
            }
        } else if (!demand.kind.isEmpty()
                && !demand.kind.equals(target.entity().map(Entity::kind).orElse(""))) {
            report(node, demand, "'" + target.name() + "', which is not of the kind " + demand.kind, true);
        } else if (!reference.isSpline() && isIncluded(node) && !isIncluded(target)) {
            report(node, demand, "'" + target.name() + "', which exports leave out", false);
        }
    }

    private void report(SceneNode node, Demand demand, String target, boolean isError) {
        context.report(new Problem(
                Links.rootOf(node.id()), "'" + node.name() + "': " + demand.field + " refers to " + target, isError));
    }

    private boolean isIncluded(SceneNode node) {
        return node.shown() || unseen.contains(Links.rootOf(node.id()));
    }

    private Optional<SceneNode> find(String path) {
        Optional<SceneNode> known = scene.node(path).or(() -> Optional.ofNullable(added.get(path)));
        String holder = Links.holderOf(path);
        Prefab prefab = prefabs.get(holder);
        if (known.isPresent() || prefab == null) {
            return known;
        }
        return prefab.graph().node(path.substring(holder.length() + 1)).map(part -> {
            SceneNode instance = find(holder).orElseThrow();
            SceneNode parent = part.parent() == SceneNode.NO_PARENT
                    ? instance
                    : find(holder
                                    + Overrides.SEPARATOR
                                    + prefab.graph().nodes().get(part.parent()).id())
                            .orElseThrow();
            SceneNode standIn = Prefab.within(instance, part.withContent(new NoContent(part.id())), indexOf(parent));
            indices.put(path, scene.nodes().size() + added.size());
            added.put(path, standIn);
            return standIn;
        });
    }

    private int indexOf(SceneNode node) {
        if (indices.isEmpty()) {
            for (int index = 0; index < scene.nodes().size(); index++) {
                indices.put(scene.nodes().get(index).id(), index);
            }
        }
        return Objects.requireNonNull(indices.get(node.id()));
    }
}
