package org.diorama.scene.ui.kind;

import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Sun;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** The sun has no place, and so shows only in the Outline. */
final class SunUi extends NodeUi<Sun> {
    SunUi(Sun node) {
        super(node, "sun", AddSection.SUNS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(
                additions.entry("S&un", icon(), insertion -> insertion.add(SceneFactory.eINSTANCE.createSun(), "Sun")));
    }
}
