package org.diorama.scene.ui.kind;

import org.diorama.model.scene.PropLayer;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A prop layer can be added to a scene that has a terrain. */
final class PropLayerUi extends NodeUi<PropLayer> {
    PropLayerUi(PropLayer node) {
        super(node, "proplayer", AddSection.PROP_LAYERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        if (MeshAdditions.terrainForProps(additions.insertion()).isPresent()) {
            menu.add(Menus.action("New &Layer", icon(), () -> additions.add("Prop Layer", MeshAdditions::propLayer)));
        }
    }
}
