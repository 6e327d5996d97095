package org.diorama.scene.kinds;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.SceneNode;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.graph.keys.Visibility;
import org.diorama.scene.entity.EntityDescription;

/**
 * One node, copied from the model. Its members are those of a {@link SceneNode}.
 *
 * @param aboveGround the gap in metres under a node that stays on the ground
 */
public record NodeDescription(
        String id,
        String name,
        String contentName,
        int parent,
        boolean shown,
        LocalTransform local,
        Optional<TransformKeys> keys,
        Optional<Visibility> visibility,
        Map<String, String> properties,
        Optional<EntityDescription> entity,
        ContentDescription content,
        OptionalDouble aboveGround,
        Constraints constraints,
        ColliderDescription collider) {
    NodeDescription withoutContent() {
        return new NodeDescription(
                id,
                name,
                contentName,
                parent,
                shown,
                local,
                keys,
                visibility,
                properties,
                entity,
                ContentDescription.NONE,
                aboveGround,
                constraints,
                collider);
    }

    /** Returns the same node in another place of the tree. */
    NodeDescription placed(int newParent, boolean isShown) {
        return newParent == parent && isShown == shown
                ? this
                : new NodeDescription(
                        id,
                        name,
                        contentName,
                        newParent,
                        isShown,
                        local,
                        keys,
                        visibility,
                        properties,
                        entity,
                        content,
                        aboveGround,
                        constraints,
                        collider);
    }
}
