package org.diorama.scene.kinds;

import java.util.Optional;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.MeshObject;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.mesh.Appearance;
import org.joml.Matrix4d;

/** One still copy of a mesh. */
record MeshDescription(Appearance appearance, boolean shadowsOnly) implements ContentDescription {
    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Appearance.Compiled shown = appearance.compile(tree.context(), node.shown());
        return new CompiledContent(
                new MeshObject(node.id(), new Matrix4d(), shown.mesh(), shadowsOnly), shown.drivers());
    }

    @Override
    public Optional<Surface> surface(NodeDescription node, CompileContext context) {
        return Optional.of(new Surface.Triangles(appearance.origin().load(context).parts().stream()
                .map(MeshAsset.Part::mesh)
                .toList()));
    }
}
