package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.graph.Locator;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.scene.EmptyShape;

/** An empty node, which marks a place for a game. As an entity it has the shape of its kind. */
record EmptyDescription(EmptyShape shape) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        String shown = node.entity()
                .flatMap(entity -> tree.context().kinds().kinds().find(entity.kind()))
                .map(EntityKind::shape)
                .orElse(shape.getLiteral());
        return new CompiledContent(new Locator(node.id(), shown), List.of());
    }
}
