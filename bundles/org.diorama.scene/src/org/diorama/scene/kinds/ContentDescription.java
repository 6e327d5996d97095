package org.diorama.scene.kinds;

import java.util.Optional;
import org.diorama.animation.formation.Surface;
import org.diorama.scene.compile.CompileContext;

/**
 * The content of one node, copied from the model into values that any thread may read and compare. Each kind of node
 * has one record that implements this, and says how the kind is described and how it is compiled.
 */
public interface ContentDescription {
    /** Describes a node that has no content. */
    ContentDescription NONE = (node, tree) -> CompiledContent.none(node);

    /** Makes the content at the origin, from where the tree puts it in its place. It runs on a worker. */
    CompiledContent compile(NodeDescription node, TreeCompiler tree);

    /** Returns what formations and props can lie on, whether or not the node is shown. */
    default Optional<Surface> surface(NodeDescription node, CompileContext context) {
        return Optional.empty();
    }
}
