package org.diorama.scene.ui.kind;

import org.diorama.model.scene.NavigationMesh;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A selected navigation mesh shows its box, or without one its agent. */
final class NavigationUi extends NodeUi<NavigationMesh> {
    NavigationUi(NavigationMesh node) {
        super(node, "navigation", AddSection.HELPERS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry(
                "Navigation Mesh",
                icon(),
                insertion -> insertion.addAtPoint(SceneFactory.eINSTANCE.createNavigationMesh(), "Navigation", 0)));
    }

    /** The view stays, since what is new is the mesh all around. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(0, 0);
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (selected && node.isLimited()) {
            wires.box(node.getSize());
        } else if (selected) {
            wires.unscaled().raised(node.getHeight() / 2).cylinder(node.getRadius(), node.getHeight());
        }
    }
}
