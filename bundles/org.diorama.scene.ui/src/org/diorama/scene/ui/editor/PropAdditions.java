package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.props.Props;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.props.PropBrush;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** Adds props and their layers, and takes up the brush for them. */
final class PropAdditions {
    private final SceneDocument document;
    private final Additions additions;
    private final PropBrush brush;
    private final Runnable startPainting;

    PropAdditions(SceneDocument document, Additions additions, PropBrush brush, Runnable startPainting) {
        this.document = document;
        this.additions = additions;
        this.brush = brush;
        this.startPainting = startPainting;
    }

    void fill(IMenuManager menu, Runnable chooseFile) {
        if (terrain().isEmpty()) {
            IAction note = Menus.action("Props need a terrain", "", () -> {});
            note.setEnabled(false);
            menu.add(note);
            return;
        }
        menu.add(Menus.action("From a Mesh &File…", "mesh", chooseFile));
        for (MeshSource mesh : document.scene().getMeshes()) {
            menu.add(Menus.action(Menus.plain(mesh.getName()), ElementIcons.name(mesh), () -> add(() -> mesh)));
        }
        menu.add(new Separator());
        menu.add(Menus.action("New &Layer", "proplayer", () -> additions.add("Prop Layer", this::newLayer)));
    }

    /** Whether a dropped mesh becomes a prop. */
    boolean isPainting() {
        return brush.isActive() && terrain().isPresent();
    }

    void addFile(Path file) {
        add(() -> additions.fileMesh(file));
    }

    /** Into the brush's layer, unless another terrain is selected. */
    private void add(Supplier<MeshSource> mesh) {
        additions.add("Prop", () -> {
            Optional<TerrainNode> chosen =
                    additions.selected().flatMap(object -> Props.holder(object, TerrainNode.class));
            PropLayer layer = brush.layer()
                    .filter(known -> chosen.isEmpty() || EcoreUtil.isAncestor(chosen.get(), known))
                    .orElseGet(this::newLayer);
            Prop prop = Props.addProp(layer, mesh.get());
            Scenes.all(document.scene(), MeshNode.class).stream()
                    .filter(node -> node.getMesh() == prop.getMesh())
                    .findFirst()
                    .ifPresent(model -> prop.setMaterial(model.getMaterial()));
            return layer;
        });
        startPainting.run();
    }

    private PropLayer newLayer() {
        return Props.addLayer(terrain().orElseThrow(), additions.unique("Props"));
    }

    private Optional<TerrainNode> terrain() {
        return additions
                .selected()
                .flatMap(object -> Props.holder(object, TerrainNode.class))
                .or(() ->
                        Scenes.all(document.scene(), TerrainNode.class).stream().findFirst());
    }
}
