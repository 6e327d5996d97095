package org.diorama.scene.ui.rows;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.graph.Entity;
import org.diorama.graph.Locator;
import org.diorama.graph.NoContent;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.FieldType;
import org.diorama.model.scene.Node;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.entity.EntityDescription;
import org.diorama.scene.entity.References;
import org.diorama.scene.ui.document.SceneDocument;
import org.joml.Vector3d;

/** What one field of an entity can refer to, by path ids: nodes, the entities within instances, or splines. */
record LinkTargets(SceneDocument document, EntityField field) {
    /** A longer menu would be of no use, so it has only the nearest. Any other can be picked. */
    private static final int MOST_LISTED = 30;

    /** Returns the entries of the field's menu, by their path ids. */
    Map<String, String> listedFor(Node owner, String present) {
        SceneGraph scene = document.compiled().runtime();
        Vector3d origin = document.space().toWorld(owner).getTranslation(new Vector3d());
        Stream<String> nodes = scene.nodes().stream()
                .filter(node -> !node.id().equals(owner.getId()))
                .filter(node -> (node.entity().isPresent() || field.type() == FieldType.SPLINE) && takes(node))
                .sorted(Comparator.comparingDouble(
                        node -> node.world().getTranslation(new Vector3d()).distanceSquared(origin)))
                .limit(MOST_LISTED)
                .map(SceneNode::id);
        Stream<String> lines = scene.terrains().stream()
                .filter(ground -> field.type() == FieldType.SPLINE)
                .flatMap(ground -> References.linesOf(scene, ground.id()).stream()
                        .map(line -> ground.id() + Overrides.SEPARATOR + line.id()));
        Map<String, String> listed = new LinkedHashMap<>(Map.of("", "None"));
        Stream.of(nodes, lines, Stream.of(present))
                .flatMap(paths -> paths)
                .filter(path -> !path.isEmpty())
                .sorted(Comparator.comparing(this::nameOf, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(Comparator.naturalOrder()))
                .forEach(path -> listed.put(path, nameOf(path)));
        return listed;
    }

    /** Returns what a click on a node means: the node itself, or the nearest above it that the field can take. */
    Optional<String> meantBy(String path) {
        SceneGraph scene = document.compiled().runtime();
        if (References.line(scene, path).isPresent()) {
            return field.type() == FieldType.SPLINE ? Optional.of(path) : meantBy(Links.holderOf(path));
        }
        SceneNode node = scene.node(path).orElse(null);
        if (node == null || takes(node)) {
            return scene.node(path).map(SceneNode::id);
        }
        return node.parent() == SceneNode.NO_PARENT
                ? Optional.empty()
                : meantBy(scene.nodes().get(node.parent()).id());
    }

    /** Returns what is wanted, such as "a node of the kind Door". */
    String wanted() {
        return field.expected() + kind().map(name -> " of the kind " + name).orElse("");
    }

    private Optional<String> kind() {
        return document.compiled()
                .kinds()
                .kinds()
                .find(field.values().get(EntityField.KIND))
                .map(EntityKind::name);
    }

    /** A part of an instance that is not entered stands for that, unless it is an entity. */
    private boolean takes(SceneNode node) {
        if (field.type() == FieldType.SPLINE) {
            return (node.content() instanceof NoContent || node.content() instanceof Locator)
                    && own(node.id()).filter(EntityDescription::isSpline).isPresent();
        } else if (kind().isPresent()) {
            return kind().equals(node.entity().map(Entity::kind));
        }
        return node.entity().isPresent() || own(node.id()).isPresent();
    }

    private Optional<Node> own(String path) {
        return document.entered()
                .find(path)
                .filter(element -> element instanceof Node && element.getId().equals(path))
                .map(Node.class::cast);
    }

    private String nameOf(String path) {
        SceneGraph scene = document.compiled().runtime();
        String holder = Links.holderOf(path);
        return References.line(scene, path)
                .map(Route::name)
                .or(() -> scene.node(path).map(node -> (holder.isEmpty() ? "" : nameOf(holder) + " / ") + node.name()))
                .orElse("Missing");
    }
}
