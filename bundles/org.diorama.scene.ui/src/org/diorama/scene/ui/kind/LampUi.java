package org.diorama.scene.ui.kind;

import org.diorama.base.Vec3;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;
import org.joml.Vector3d;

/** A selected lamp shows how far its light reaches, as a sphere, a cone or a line. */
final class LampUi extends NodeUi<Lamp> {
    LampUi(Lamp node) {
        super(node, "lamp", AddSection.LAMPS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("&Point Light", "lamp", LightAdditions::pointLight));
        menu.add(additions.entry("&Spot Light", "spot", LightAdditions::spotLight));
        menu.add(additions.entry("Rec&tangle Light", "rectangle", LightAdditions::rectangleLight));
    }

    @Override
    public String icon() {
        return node.getKind() == LampKind.POINT ? super.icon() : node.getKind().getLiteral();
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (node.getKind() == LampKind.RECTANGLE) {
            wires.unscaled().box(new Vec3(node.getWidth(), node.getHeight(), 0));
            wires.unscaled().line(new Vector3d(), new Vector3d(0, 0, selected ? -node.getRange() : -0.5));
        } else if (selected && node.getKind() == LampKind.SPOT) {
            wires.unscaled().cone(node.getRange(), Math.toRadians(node.getAngle()) / 2);
        } else if (selected) {
            wires.unscaled().sphere(node.getRange());
        }
    }
}
