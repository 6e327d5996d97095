package org.diorama.scene.ui.kind;

import org.diorama.model.scene.Group;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A group shows its icon only while it is selected, since its children mark its place. */
final class GroupUi extends NodeUi<Group> {
    GroupUi(Group node) {
        super(node, "group", AddSection.GROUPS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry(
                "&Group", icon(), insertion -> insertion.add(SceneFactory.eINSTANCE.createGroup(), "Group")));
    }

    @Override
    public IconVisibility iconVisibility() {
        return IconVisibility.WHILE_SELECTED;
    }
}
