package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.SceneViewer;
import org.eclipse.emf.ecore.EObject;

/** Puts new things into a scene. Each addition is one undo step, and is selected afterwards. */
final class Additions {
    private final SceneDocument document;
    private final Placement placement;

    Additions(SceneDocument document, SceneViewer viewer) {
        this.document = document;
        placement = new Placement(document, viewer);
    }

    Placement placement() {
        return placement;
    }

    /** @param create runs inside the edit, and returns what is to be selected */
    void add(String what, Supplier<? extends EObject> create) {
        List<EObject> added = new ArrayList<>();
        document.history().edit("Add " + what, () -> {
            added.add(create.get());
            Scenes.complete(document.scene());
        });
        if (added.get(0) instanceof Node node) {
            placement.reveal(node.getId());
        }
        document.select(added);
    }

    /** On the ground where the user is looking, or that many metres above it. */
    <T extends Node> T placed(T node, String name, double height) {
        Vec3 ground = placement.inView();
        node.setPosition(ground.with(1, Math.round((ground.y() + height) * 1000) / 1000.0));
        return top(node, name);
    }

    <T extends Node> T top(T node, String name) {
        document.scene().getNodes().add(Scenes.named(node, unique(name)));
        return node;
    }

    MeshNode meshNode(MeshSource mesh, String name, double height) {
        MeshNode node = placed(SceneFactory.eINSTANCE.createMeshNode(), "", height);
        boolean isTaken = Scenes.all(document.scene(), Node.class).stream()
                .anyMatch(other -> other.getName().equals(name));
        node.setName(isTaken ? unique(name) : name);
        node.setMesh(mesh);
        return node;
    }

    /** The scene's mesh of that file, which is added if there is none. */
    MeshSource fileMesh(Path file) {
        String stored = RelativePaths.from(document.folder(), file);
        for (FileMesh known : Scenes.all(document.scene(), FileMesh.class)) {
            if (known.getFile().equals(stored)) {
                return known;
            }
        }
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), unique(SafeFiles.stem(file)));
        mesh.setFile(stored);
        document.scene().getMeshes().add(mesh);
        return mesh;
    }

    /** The first included environment, which is the one that lights the scene. */
    Optional<Environment> environment() {
        return Scenes.all(document.scene(), Environment.class).stream()
                .filter(Scenes::isShown)
                .findFirst();
    }

    String unique(String name) {
        return SceneEdits.uniqueName(document.scene(), name);
    }

    Optional<EObject> selected() {
        return document.selection().stream().findFirst();
    }
}
