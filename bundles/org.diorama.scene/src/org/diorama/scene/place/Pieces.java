package org.diorama.scene.place;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.graph.SceneObject;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.NodeSpace;

/** Mesh files and prefabs as things to place. */
public final class Pieces {
    private Pieces() {}

    /** Adds a node that shows a mesh file or a prefab. */
    public static Node add(Insertion insertion, Path sceneFile, Path file) {
        if (!SafeFiles.extension(file).equals(SceneFile.EXTENSION)) {
            return MeshAdditions.meshFile(insertion, file);
        }
        PrefabInstance instance = PrefabEdits.instanceOf(sceneFile, file);
        return insertion.addAtPoint(instance, instance.getName(), 0);
    }

    /**
     * Returns what such a node would show at the origin of a scene. It reads files, so it is not for the UI thread.
     *
     * @param openScenes snapshots to use in place of the prefabs at these absolute paths
     */
    public static Body read(Path sceneFile, Path file, Map<Path, SceneSnapshot> openScenes, Progress progress)
            throws IOException {
        Scene scene = Scenes.empty();
        Node node = add(new Insertion(scene, sceneFile.getParent(), List.of(), InsertionPoint.ORIGIN), sceneFile, file);
        return read(scene, node, sceneFile, openScenes, progress);
    }

    /** Returns in the same way the bounds of a mesh that belongs to no scene. */
    public static Bounds boundsOf(
            MeshSource mesh, Path sceneFile, Map<Path, SceneSnapshot> openScenes, Progress progress)
            throws IOException {
        Scene scene = Scenes.empty();
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), mesh.getName());
        node.setMesh(mesh);
        scene.getMeshes().add(mesh);
        scene.getNodes().add(node);
        return read(scene, node, sceneFile, openScenes, progress).objects().stream()
                .map(SceneObject::bounds)
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    private static Body read(
            Scene scene, Node node, Path sceneFile, Map<Path, SceneSnapshot> openScenes, Progress progress)
            throws IOException {
        CompiledScene compiled = new SceneCompiler((name, ended) -> progress)
                .compile(SceneDescription.of(scene, sceneFile).withOpenScenes(openScenes), Map.of());
        Body body = Body.of(compiled.runtime().at(0), Body.places(List.of(node), NodeSpace.UNKEYED));
        Optional<Problem> error =
                compiled.problems().stream().filter(Problem::isError).findFirst();
        boolean isMissing = !body.objects().isEmpty()
                && body.objects().stream().allMatch(object -> object.asset().orElse(null) == MeshOrigin.PLACEHOLDER);
        if (isMissing && error.isPresent()) {
            throw new IOException(error.get().message());
        }
        return body;
    }
}
