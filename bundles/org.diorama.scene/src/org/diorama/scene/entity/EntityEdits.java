package org.diorama.scene.entity;

import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.edit.Insertion;

/** Makes nodes entities. */
public final class EntityEdits {
    private EntityEdits() {}

    /** Whether a game could make anything of a node's kind: it has a place of its own, and is exported. */
    public static boolean canHaveKind(Node node) {
        return !node.getEntityKind().isEmpty()
                || Stream.of(
                                        Empty.class,
                                        MeshNode.class,
                                        PrefabInstance.class,
                                        Group.class,
                                        Lamp.class,
                                        Camera.class,
                                        Animator.class)
                                .anyMatch(type -> type.isInstance(node))
                        && !Scenes.onlyShapesFormations(node);
    }

    /** Adds an empty of a kind, which stands on the insertion point. */
    public static Empty add(Insertion insertion, EntityKind kind) {
        Empty empty = insertion.addAtPoint(
                SceneFactory.eINSTANCE.createEmpty(), kind.name(), kind.shape().equals("point") ? 0 : 0.5);
        empty.setEntityKind(kind.id());
        return empty;
    }

    /**
     * Gives a node another kind, or with an empty id none. It keeps the values of the fields that both kinds have. If
     * its old kind is not known, as after renaming that in the text, it keeps all.
     */
    public static void setKind(Node node, String id, EntityKinds kinds) {
        Optional<EntityKind> next = kinds.find(id);
        if (id.isEmpty() || next.isPresent() && kinds.find(node.getEntityKind()).isPresent()) {
            node.getFields()
                    .removeIf(value ->
                            next.flatMap(kind -> kind.field(value.getKey())).isEmpty());
        }
        node.setEntityKind(id);
    }
}
