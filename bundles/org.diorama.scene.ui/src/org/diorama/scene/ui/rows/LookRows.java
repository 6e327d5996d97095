package org.diorama.scene.ui.rows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.ParameterType;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MaterialEdits;
import org.diorama.scene.edit.MeshEdits;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.FilePicker;
import org.eclipse.jdt.annotation.Nullable;

/** The buttons under a node's mesh and material, which replace them for all selected nodes, and who shares them. */
public final class LookRows {
    private static final ParameterType.File MESH_FILES = new ParameterType.File(MeshFiles.EXTENSIONS);

    private LookRows() {}

    /** It follows the row of the mesh, which then takes dropped files. */
    public static void addForMesh(FormRows rows, @Nullable MeshSource current) {
        SceneDocument document = rows.document();
        List<Drawn> nodes = document.selected(Drawn.class);
        Insertion insertion = new Insertion(document.scene(), document.folder(), nodes, InsertionPoint.ORIGIN);
        Consumer<Path> assignFile =
                file -> document.edit("Set Mesh", () -> MeshEdits.assignFile(insertion, nodes, file));
        rows.add(Arrays.asList("mesh buttons", current), form -> {
            form.acceptOnLastRow("Mesh", MESH_FILES, assignFile);
            List<Map.Entry<String, Runnable>> buttons = new ArrayList<>();
            buttons.add(rows.button("New", "New Mesh", () -> MeshEdits.assignNew(insertion, nodes)));
            if (current != null) {
                buttons.add(rows.button("Copy", "Copy Mesh", () -> MeshEdits.assignCopy(insertion, nodes, current)));
            }
            buttons.add(Map.entry(
                    "File…",
                    () -> new FilePicker(form.getControl().getShell(), "Mesh", document.folder(), MeshFiles.EXTENSIONS)
                            .choose("")
                            .filter(path -> !path.isEmpty())
                            .ifPresent(
                                    path -> assignFile.accept(document.folder().resolve(path)))));
            form.addButtons(buttons);
        });
        addSharing(rows, current, Drawn::getMesh);
    }

    public static void addForMaterial(FormRows rows, @Nullable SceneMaterial current) {
        Scene scene = rows.document().scene();
        List<Drawn> nodes = rows.document().selected(Drawn.class);
        List<Map.Entry<String, Runnable>> buttons = new ArrayList<>();
        buttons.add(rows.button("New", "New Material", () -> MaterialEdits.assignNew(scene, nodes)));
        if (current != null) {
            buttons.add(rows.button("Copy", "Copy Material", () -> MaterialEdits.assignCopy(scene, nodes, current)));
        }
        rows.add(Arrays.asList("material buttons", current), form -> form.addButtons(buttons));
        addSharing(rows, current, Drawn::getMaterial);
    }

    private static void addSharing(FormRows rows, @Nullable Object used, Function<Drawn, @Nullable Object> use) {
        if (used == null) {
            return;
        }
        long users = Scenes.all(rows.document().scene(), Drawn.class).stream()
                .filter(node -> use.apply(node) == used)
                .count();
        if (users > 1) {
            rows.add(List.of(used, users), form -> form.addFact("Shared by", () -> Numbers.count(users, "node")));
        }
    }
}
