package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.MaterialEdits;
import org.diorama.scene.ui.rows.ActorRows;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.scene.ui.rows.MeshFileRows;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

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
        if (feature == ScenePackage.Literals.DRAWN__MATERIAL) {
            addMaterialButtons(rows);
            MeshFileRows.addVariants(rows, rows.document().selected(Drawn.class));
        }
    }

    @Override
    public final void addSections(FormRows rows) {
        MeshFileRows.addMorphs(rows, node);
        ActorRows.add(rows, node);
    }

    /** The buttons give the selected nodes a new material, or a copy of theirs that no other node shares. */
    private void addMaterialButtons(FormRows rows) {
        Scene scene = rows.document().scene();
        List<Drawn> nodes = rows.document().selected(Drawn.class);
        SceneMaterial current = node.getMaterial();
        List<Map.Entry<String, Runnable>> buttons = new ArrayList<>();
        buttons.add(rows.button("New", "New Material", () -> MaterialEdits.assignNew(scene, nodes)));
        if (current != null) {
            buttons.add(rows.button("Copy", "Copy Material", () -> MaterialEdits.assignCopy(scene, nodes, current)));
        }
        rows.add(Arrays.asList("material buttons", current), form -> form.addButtons(buttons));
    }
}
