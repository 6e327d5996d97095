package org.diorama.scene.entity;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.graph.Entity;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.prefab.Prefab;

/** Follows the references of a compiled scene's entities, once its prefabs stand in it. */
public final class References {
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

    private void check(SceneNode node, Entity entity) {
        context.kinds().problem().ifPresent(context::report);
        for (EntityField field : context.kinds()
                .kinds()
                .named(entity.kind())
                .map(EntityKind::fields)
                .orElse(List.of())) {
            if (!(entity.fields().get(field.name()) instanceof Entity.Reference reference)
                    || reference.id().isEmpty()
                    || reference.isSpline() && line(scene, reference.id()).isPresent()) {
                continue;
            }
            SceneNode target = find(reference.id()).orElse(null);
            String wanted = context.kinds()
                    .kinds()
                    .find(field.values().get(EntityField.KIND))
                    .map(EntityKind::name)
                    .orElse("");
            String start = "'" + node.name() + "': " + field.name() + " refers to ";
            String owner = Links.rootOf(node.id());
            if (target == null) {
                context.report(Problem.error(owner, start + "a " + field.type().tag() + " that is not in the scene"));
            } else if (!wanted.isEmpty()
                    && !wanted.equals(target.entity().map(Entity::kind).orElse(""))) {
                context.report(
                        Problem.error(owner, start + "'" + target.name() + "', which is not of the kind " + wanted));
            } else if (!reference.isSpline() && isIncluded(node) && !isIncluded(target)) {
                context.report(Problem.warning(owner, start + "'" + target.name() + "', which exports leave out"));
            }
        }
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
