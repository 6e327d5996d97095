package org.diorama.scene.kinds;

import java.util.Map;
import java.util.Optional;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.SceneNode;
import org.diorama.graph.keys.TransformKeys;

/** One node, copied from the model. Its members are those of a {@link SceneNode}. */
public record NodeDescription(
        String id,
        String name,
        String contentName,
        int parent,
        boolean shown,
        LocalTransform local,
        Optional<TransformKeys> keys,
        Map<String, String> properties,
        ContentDescription content) {}
