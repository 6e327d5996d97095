package org.diorama.scene.kinds;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.Variant;
import org.joml.Matrix4d;

/** Another scene that stands in this one. */
record InstanceDescription(Variant variant, Vec3 pivot) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        PrefabCompiler.Compiled compiled = prefab(node, tree.context()).orElse(null);
        if (compiled == null) {
            return new CompiledContent(new MeshObject(node.id(), new Matrix4d(), MeshOrigin.PLACEHOLDER), List.of());
        }
        tree.grafts().addInstance(node, compiled);
        return compiled.prefab()
                .joined()
                .map(mesh -> new CompiledContent(new MeshObject(node.id(), new Matrix4d(), mesh), List.of()))
                .orElseGet(() -> CompiledContent.none(node));
    }

    /** Returns a box round all its meshes at the start, in its node's space. */
    Bounds bounds(NodeDescription node, CompileContext context) {
        return prefab(node, context)
                .map(compiled -> compiled.prefab().graph().at(0).bounds())
                .orElse(Bounds.EMPTY);
    }

    private Optional<PrefabCompiler.Compiled> prefab(NodeDescription node, CompileContext context) {
        return PrefabCompiler.compile(variant, node.id(), node.name(), context)
                .map(whole -> about(pivot, whole, context));
    }

    /** Returns a prefab with one of its points at the origin. */
    static PrefabCompiler.Compiled about(Vec3 pivot, PrefabCompiler.Compiled whole, CompileContext context) {
        if (pivot.equals(Vec3.ZERO)) {
            return whole;
        }
        Prefab prefab = context.cached(
                Prefab.class,
                List.of(whole.prefab(), pivot),
                () -> whole.prefab().about(pivot));
        return new PrefabCompiler.Compiled(prefab, whole.flights(), whole.fallers());
    }
}
