package org.diorama.scene.ui.kind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.TakingApart;
import org.diorama.scene.props.ScatterConversion;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.ActorRows;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.scene.ui.rows.LookRows;
import org.diorama.scene.ui.rows.MeshFileRows;
import org.diorama.viewport.Viewport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;

/**
 * What the nodes that draw a mesh share: Properties shows their mesh, their material, and what their mesh file offers.
 *
 * @param <N> the kind of node
 */
abstract class DrawnUi<N extends Drawn> extends NodeUi<N> {
    DrawnUi(N node, String icon, AddSection addSection) {
        super(node, icon, addSection);
    }

    @Override
    public final boolean hasGeometry() {
        return true;
    }

    @Override
    public Map<String, EObject> usedObjects(Scene scene) {
        Map<String, EObject> used = new LinkedHashMap<>();
        Optional.ofNullable(node.getMesh()).ifPresent(mesh -> used.put("Mesh", mesh));
        Optional.ofNullable(node.getMaterial()).ifPresent(material -> used.put("Material", material));
        return used;
    }

    @Override
    public void addRowsAfter(EStructuralFeature feature, FormRows rows) {
        if (feature == ScenePackage.Literals.DRAWN__MESH) {
            LookRows.addForMesh(rows, node.getMesh());
        } else if (feature == ScenePackage.Literals.DRAWN__MATERIAL) {
            LookRows.addForMaterial(rows, node.getMaterial());
            MeshFileRows.addVariants(rows, rows.document().selected(Drawn.class));
        }
    }

    @Override
    public final void addSections(FormRows rows) {
        MeshFileRows.addMorphs(rows, node);
        ActorRows.add(rows, node);
    }

    /** Returns the number of copies that the node shows, if it shows any. */
    final OptionalLong stillInstances(CompiledScene compiled) {
        return compiled.runtime().find(node.getId()).stream()
                .filter(AnimatedObject.class::isInstance)
                .mapToLong(copies -> ((AnimatedObject) copies).motion().count())
                .findFirst();
    }

    @Override
    public void fillContextMenu(IMenuManager menu, SceneDocument document, Viewport viewer) {
        if (node instanceof MeshNode model) {
            IMenuManager ways = Menus.submenu(menu, "Take Apa&rt", "animator");
            for (TakingApart way : TakingApart.values()) {
                ways.add(Menus.action("&" + way.label(), "", () -> takeApart(model, way, document)));
            }
        } else if (ScatterConversion.scatterOf(node).isPresent()) {
            menu.add(Menus.action(
                    "Turn into P&lants",
                    "prop",
                    () -> document.create("Turn into Plants", () -> {
                        PropLayer layer = ScatterConversion.convert(
                                node, document.compiled().runtime());
                        SceneEdits.delete(document.scene(), List.of(node));
                        return List.of(layer);
                    })));
        }
    }

    /** The clip begins at the playhead. That goes to where the model is whole, so that it does not seem to vanish. */
    private static void takeApart(MeshNode model, TakingApart way, SceneDocument document) {
        double begin = document.playback().keyTime();
        document.create(
                way.label(),
                () -> List.of(
                        way.apply(document.scene(), model, document.compiled().runtime(), begin)));
        document.selected(Animator.class)
                .forEach(animator -> document.playback()
                        .seek(begin + (way == TakingApart.FALL_APART ? 0 : Scenes.duration(animator))));
    }
}
