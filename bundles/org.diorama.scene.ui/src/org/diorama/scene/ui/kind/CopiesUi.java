package org.diorama.scene.ui.kind;

import org.diorama.model.scene.Copies;
import org.diorama.scene.edit.InstanceAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** Still copies show a mesh in each place of a formation. */
final class CopiesUi extends DrawnUi<Copies> {
    CopiesUi(Copies node) {
        super(node, "copies", AddSection.STILL_INSTANCES);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("Still Cop&ies", icon(), InstanceAdditions::copies));
    }

    /** The formation is wide and its instances are small, so it has to fill much of the view. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(0.3, 0);
    }
}
