package org.diorama.scene.ui.kind;

import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.edit.LightAdditions;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A selected voxel volume shows its box. */
final class VoxelVolumeUi extends NodeUi<VoxelVolume> {
    VoxelVolumeUi(VoxelVolume node) {
        super(node, "voxelvolume", AddSection.INDIRECT_LIGHT);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry(
                "&Voxel Volume",
                icon(),
                insertion -> LightAdditions.voxelVolume(
                        insertion, additions.document().compiled().runtime())));
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        if (selected) {
            wires.box(node.getSize());
        }
    }
}
