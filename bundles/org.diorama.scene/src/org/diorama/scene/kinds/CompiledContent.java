package org.diorama.scene.kinds;

import java.util.List;
import java.util.function.Function;
import org.diorama.graph.Content;
import org.diorama.graph.NoContent;
import org.diorama.graph.NodeDriver;
import org.diorama.model.scene.Node;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.keys.ElementValues;

/** A node's content as it is without keys, and the drivers that change it over time. */
public record CompiledContent(Content content, List<NodeDriver> drivers) {
    static CompiledContent none(NodeDescription node) {
        return new CompiledContent(new NoContent(node.id()), List.of());
    }

    /**
     * Makes a content by one function, from its edited values now and from its keyed values as they play.
     *
     * @param make may give the content any transform, since the node's own replaces it
     */
    static <T extends Node> CompiledContent of(
            ElementValues<T> values, CompileContext context, Function<T, Content> make) {
        Content unkeyed = make.apply(values.unkeyed());
        return new CompiledContent(unkeyed, values.drivers(context, unkeyed, make, (old, next) -> next));
    }
}
