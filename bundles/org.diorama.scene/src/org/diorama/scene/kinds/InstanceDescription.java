package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.graph.MeshObject;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.prefab.Variant;
import org.joml.Matrix4d;

/** Another scene that stands in this one. */
record InstanceDescription(Variant variant) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        PrefabCompiler.Compiled compiled =
                PrefabCompiler.compile(variant, node.id(), tree.context()).orElse(null);
        if (compiled == null) {
            return new CompiledContent(new MeshObject(node.id(), new Matrix4d(), MeshOrigin.PLACEHOLDER), List.of());
        }
        tree.addInstance(node, compiled);
        return compiled.prefab()
                .joined()
                .map(mesh -> new CompiledContent(new MeshObject(node.id(), new Matrix4d(), mesh), List.of()))
                .orElseGet(() -> CompiledContent.none(node));
    }
}
