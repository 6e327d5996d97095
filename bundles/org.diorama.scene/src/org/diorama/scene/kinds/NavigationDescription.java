package org.diorama.scene.kinds;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Vec3;
import org.diorama.graph.NavigationArea;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.runtime.navigation.Agent;
import org.joml.Matrix4d;

/** The agent and the box of a navigation mesh. The mesh itself is baked from the compiled scene. */
record NavigationDescription(Agent agent, double roadCost, Optional<Vec3> size) implements ContentDescription {
    static NavigationDescription of(NavigationMesh node) {
        return new NavigationDescription(
                new Agent(node.getRadius(), node.getHeight(), node.getStep(), node.getSlope(), node.getWading()),
                node.getRoadCost(),
                node.isLimited() ? Optional.of(node.getSize()) : Optional.empty());
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return new CompiledContent(new NavigationArea(node.id(), new Matrix4d(), agent, roadCost, size), List.of());
    }
}
