package org.diorama.scene.ui.kind;

import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** Light settings have no place, and so show only in the Outline. */
final class LightSettingsUi extends NodeUi<LightSettings> {
    LightSettingsUi(LightSettings node) {
        super(node, "lightsettings", AddSection.INDIRECT_LIGHT);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry(
                "&Light Settings",
                icon(),
                insertion -> insertion.add(SceneFactory.eINSTANCE.createLightSettings(), "Light settings")));
    }
}
