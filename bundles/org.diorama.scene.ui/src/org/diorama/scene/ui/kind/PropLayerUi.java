package org.diorama.scene.ui.kind;

import org.diorama.model.scene.PropLayer;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.scene.ui.rows.RuleRows;
import org.eclipse.jface.action.IMenuManager;

/** A layer of plants can be added to a scene that has a terrain. Properties shows its rules. */
final class PropLayerUi extends NodeUi<PropLayer> {
    PropLayerUi(PropLayer node) {
        super(node, "proplayer", AddSection.PROP_LAYERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        if (MeshAdditions.terrainForProps(additions.insertion()).isPresent()) {
            menu.add(Menus.action(
                    "New &Layer", icon(), () -> additions.add("Layer of Plants", MeshAdditions::propLayer)));
        }
    }

    /** A layer covers the terrain, at which the user is looking already. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(0, 0);
    }

    @Override
    public void addSections(FormRows rows) {
        RuleRows.add(rows, node);
    }
}
