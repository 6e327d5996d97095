package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The circumstances of adding something to a scene: where it is to stand, and what is selected. The operations that
 * take an insertion change the model, and so are to be called inside {@link SceneHistory#edit}.
 *
 * @param folder the folder of the scene's file, to which its paths are relative
 */
public record Insertion(Scene scene, Path folder, List<? extends EObject> selection, InsertionPoint point) {
    /** Runs an operation, and then gives the scene what the new elements need, such as a clip for an animator. */
    public <T> T run(Function<Insertion, T> operation) {
        T added = operation.apply(this);
        Scenes.complete(scene);
        return added;
    }

    /** Adds a top-level node under a unique name, and leaves its position as it is. */
    public <T extends Node> T add(T node, String name) {
        scene.getNodes().add(Scenes.named(node, uniqueName(name)));
        return node;
    }

    /** Adds a top-level node under a unique name, the given number of metres above the insertion point. */
    public <T extends Node> T addAtPoint(T node, String name, double height) {
        Vec3 position = point.position();
        node.setPosition(position.with(1, Math.round((position.y() + height) * 1000) / 1000.0));
        return add(node, name);
    }

    /** Returns the scene's mesh that shows the file, which is added if there is none. */
    public MeshSource fileMesh(Path file) {
        String stored = storedPath(file);
        for (FileMesh known : Scenes.all(scene, FileMesh.class)) {
            if (known.getFile().equals(stored)) {
                return known;
            }
        }
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), uniqueName(SafeFiles.stem(file)));
        mesh.setFile(stored);
        scene.getMeshes().add(mesh);
        return mesh;
    }

    String storedPath(Path file) {
        return RelativePaths.from(folder, file);
    }

    String uniqueName(String name) {
        return SceneEdits.uniqueName(scene, name);
    }

    @Nullable
    EObject firstSelected() {
        return selection.isEmpty() ? null : selection.get(0);
    }
}
