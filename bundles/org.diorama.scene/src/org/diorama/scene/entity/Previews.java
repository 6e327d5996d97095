package org.diorama.scene.entity;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.base.RelativePaths;
import org.diorama.graph.Content;
import org.diorama.graph.Locator;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.entity.EntityKind;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.mesh.MeshOrigin;

/** Gives empties the preview meshes of their kinds, for an editor's own view. */
public final class Previews {
    private Previews() {}

    public static SceneGraph attach(SceneGraph scene, CompileContext context) {
        ProjectKinds project = context.kinds();
        if (project.kinds().previews().isEmpty()) {
            return scene;
        }
        Map<String, Optional<MeshAsset>> meshes = new HashMap<>();
        List<SceneNode> nodes = new ArrayList<>(scene.nodes());
        nodes.replaceAll(node -> node.entity()
                .filter(entity -> node.content() instanceof Locator)
                .flatMap(entity -> meshes.computeIfAbsent(entity.kind(), kind -> load(kind, project, context)))
                .map(mesh -> node.withContent(
                        context.unchanged(Content.class, new MeshObject(node.id(), node.world(), mesh))))
                .orElse(node));
        return meshes.isEmpty() ? scene : scene.withNodes(nodes);
    }

    private static Optional<MeshAsset> load(String kind, ProjectKinds project, CompileContext context) {
        Path root = project.file().orElseThrow().getParent();
        return project.kinds()
                .named(kind)
                .map(EntityKind::preview)
                .filter(path -> !path.isEmpty())
                .map(path ->
                        RelativePaths.rebased(path, root, context.sceneFile().getParent()))
                .map(path -> new MeshOrigin.InFile("", path, "").load(context))
                .filter(mesh -> mesh != MeshOrigin.PLACEHOLDER);
    }
}
