package org.diorama.scene.ui.kind;

import java.util.List;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.terrain.file.TerrainFile;
import org.eclipse.jface.action.IMenuManager;

/** A terrain is added from a file, and is always framed then. */
final class TerrainNodeUi extends NodeUi<TerrainNode> {
    TerrainNodeUi(TerrainNode node) {
        super(node, "terrain", AddSection.MESHES);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.fileEntry(
                "&Terrain…", icon(), List.of(TerrainFile.EXTENSION), new FileAdditions(additions)::addTerrain));
    }

    @Override
    public boolean hasGeometry() {
        return true;
    }

    @Override
    public Framing framingWhenAdded() {
        return new Framing(Double.POSITIVE_INFINITY, 0);
    }
}
