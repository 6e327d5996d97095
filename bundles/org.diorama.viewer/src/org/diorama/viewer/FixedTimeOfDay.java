package org.diorama.viewer;

import java.util.List;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;

/** Holds the sun at one time of day, while the keys of its other values play. */
record FixedTimeOfDay(double hours) implements NodeDriver {
    /** Returns the scene with its sun at this time of day. */
    SceneGraph applyTo(SceneGraph scene) {
        Sunlight sun = scene.sun().withTimeOfDay(hours);
        SceneGraph moved = scene.with(List.of(sun));
        return moved.withNodes(moved.nodes().stream()
                .map(node -> node.content() == sun && !node.drivers().isEmpty() ? node.drivenBy(this) : node)
                .toList());
    }

    @Override
    public Content change(Content content, double time) {
        return content instanceof Sunlight sun ? sun.withTimeOfDay(hours) : content;
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return true;
    }
}
