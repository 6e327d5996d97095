package org.diorama.scene.ui.kind;

import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A selected lamp shows how far its light reaches, as a sphere or as a cone. */
final class LampUi extends NodeUi<Lamp> {
    LampUi(Lamp node) {
        super(node, "lamp", AddSection.LAMPS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("&Point Light", "lamp", LightAdditions::pointLight));
        menu.add(additions.entry("&Spot Light", "spot", LightAdditions::spotLight));
    }

    @Override
    public String icon() {
        return node.getKind() == LampKind.SPOT ? "spot" : super.icon();
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (selected && node.getKind() == LampKind.SPOT) {
            wires.unscaled().cone(node.getRange(), Math.toRadians(node.getAngle()) / 2);
        } else if (selected) {
            wires.unscaled().sphere(node.getRange());
        }
    }
}
