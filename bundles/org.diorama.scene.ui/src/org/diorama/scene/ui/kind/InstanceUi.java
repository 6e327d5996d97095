package org.diorama.scene.ui.kind;

import java.util.List;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.eclipse.jface.action.IMenuManager;

/** An instance of a prefab. */
final class InstanceUi extends NodeUi<PrefabInstance> {
    InstanceUi(PrefabInstance node) {
        super(node, "prefab", AddSection.PREFABS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.fileEntry(
                "Prefa&b…", icon(), List.of(SceneFile.EXTENSION), new FileAdditions(additions)::addPrefab));
    }

    @Override
    public Framing framingWhenAdded() {
        return new Framing(super.framingWhenAdded().smallestAngle(), 0.6);
    }

    @Override
    public boolean hasGeometry() {
        return true;
    }
}
