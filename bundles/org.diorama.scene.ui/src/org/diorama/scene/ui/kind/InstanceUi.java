package org.diorama.scene.ui.kind;

import org.diorama.model.scene.PrefabInstance;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** An instance of a prefab. */
final class InstanceUi extends NodeUi<PrefabInstance> {
    InstanceUi(PrefabInstance node) {
        super(node, "prefab", AddSection.HELPERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {}

    @Override
    public boolean hasGeometry() {
        return true;
    }
}
