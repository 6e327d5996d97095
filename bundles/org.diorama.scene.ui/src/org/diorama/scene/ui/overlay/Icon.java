package org.diorama.scene.ui.overlay;

import java.util.Optional;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A node that has an icon, where it is now.
 *
 * @param id its path id
 * @param node what a click selects: the node itself, or the instance that it is a part of
 */
record Icon(String id, String name, Node node, Optional<EntityKind> kind, Matrix4dc toWorld) {
    Vector3d origin() {
        return toWorld.getTranslation(new Vector3d());
    }

    boolean isPart() {
        return !id.equals(node.getId());
    }

    /** Whether it marks a place for a game, and so has a label. */
    boolean isMarker() {
        return kind.isPresent() || node instanceof Empty && !(node.eContainer() instanceof Generator);
    }
}
