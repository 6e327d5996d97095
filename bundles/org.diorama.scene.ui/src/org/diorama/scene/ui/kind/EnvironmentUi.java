package org.diorama.scene.ui.kind;

import org.diorama.model.scene.Environment;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** An environment has an icon in the viewport only as a probe, since only then does its place matter. */
final class EnvironmentUi extends NodeUi<Environment> {
    EnvironmentUi(Environment node) {
        super(node, "environment", AddSection.INDIRECT_LIGHT);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("&Environment", icon(), LightAdditions::environment));
        menu.add(additions.entry("P&robe", icon(), LightAdditions::probe));
    }

    @Override
    public IconVisibility iconVisibility() {
        return node.isProbe() ? IconVisibility.ALWAYS : IconVisibility.NEVER;
    }
}
