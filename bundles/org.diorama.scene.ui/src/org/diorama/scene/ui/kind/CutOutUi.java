package org.diorama.scene.ui.kind;

import org.diorama.base.Vec3;
import org.diorama.model.scene.CutOut;
import org.diorama.scene.edit.InstanceAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A cut-out shows the box in which it leaves places out. */
final class CutOutUi extends NodeUi<CutOut> {
    CutOutUi(CutOut node) {
        super(node, "cutout", AddSection.FORMATION_MODIFIERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("Cut-&out", icon(), InstanceAdditions::cutOut));
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        wires.box(Vec3.ONE);
    }
}
