package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.graph.Locator;
import org.diorama.model.scene.EmptyShape;

/** An empty node, which marks a place for a game. */
record EmptyDescription(EmptyShape shape) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        return new CompiledContent(new Locator(node.id(), shape.getLiteral()), List.of());
    }
}
