package org.diorama.scene.ui.kind;

import org.diorama.model.scene.FieldNode;
import org.diorama.scene.edit.InfluenceAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A field stacks on the selected field or effector, or else lies around the selected animator. */
final class FieldUi extends InfluenceUi<FieldNode> {
    FieldUi(FieldNode node) {
        super(node, "field", AddSection.FIELDS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry(
                "F&ield",
                icon(),
                insertion -> InfluenceAdditions.field(
                        insertion,
                        additions.document().atPlayhead(),
                        additions.document().playback().time())));
    }
}
