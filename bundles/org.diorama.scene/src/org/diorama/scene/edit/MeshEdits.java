package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.ShapeKind;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Gives nodes another mesh. */
public final class MeshEdits {
    private MeshEdits() {}

    /** Assigns a new box, whose shape can then be chosen. */
    public static void assignNew(Insertion insertion, List<Drawn> nodes) {
        MeshSource box = SceneParts.addShape(insertion.scene(), insertion.uniqueName("Mesh"), ShapeKind.BOX, Vec3.ONE);
        nodes.forEach(node -> node.setMesh(box));
    }

    /** Assigns a copy of a mesh, so that the nodes share it with no other. */
    public static void assignCopy(Insertion insertion, List<Drawn> nodes, MeshSource original) {
        MeshSource copy = Scenes.named(EcoreUtil.copy(original), insertion.uniqueName(original.getName()));
        insertion.scene().getMeshes().add(copy);
        nodes.forEach(node -> node.setMesh(copy));
    }

    /** Assigns a file's mesh. A node that showed no file before takes the file's materials too. */
    public static void assignFile(Insertion insertion, List<Drawn> nodes, Path file) {
        MeshSource mesh = insertion.fileMesh(file);
        for (Drawn node : nodes) {
            if (!(node.getMesh() instanceof FileMesh)) {
                node.setMaterial(null);
            }
            node.setMesh(mesh);
        }
    }
}
