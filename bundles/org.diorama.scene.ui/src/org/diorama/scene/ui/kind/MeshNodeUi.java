package org.diorama.scene.ui.kind;

import java.util.List;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.eclipse.jface.action.IMenuManager;

/** A mesh node shows a shape or a mesh file, and takes its icon from that. */
final class MeshNodeUi extends DrawnUi<MeshNode> {
    MeshNodeUi(MeshNode node) {
        super(node, "mesh", AddSection.MESHES);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        IMenuManager shapes = Menus.submenu(menu, "&Shape", "box");
        for (ShapeKind shape : ShapeKind.VALUES) {
            String name = shape.name().charAt(0) + shape.getLiteral().substring(1);
            shapes.add(additions.entry(
                    "&" + name, shape.getLiteral(), insertion -> MeshAdditions.shape(insertion, name, shape)));
        }
        menu.add(additions.entry("3&D Text", "textmesh", MeshAdditions::text));
        menu.add(additions.fileEntry(
                "S&VG Drawing…", "svgmesh", List.of(FileAdditions.DRAWING), new FileAdditions(additions)::addDrawing));
        menu.add(additions.fileEntry(
                "&Mesh File…", icon(), MeshFiles.EXTENSIONS, new FileAdditions(additions)::addMesh));
    }

    @Override
    public String icon() {
        return node.getMesh() == null ? super.icon() : ElementIcons.name(node.getMesh());
    }

    /** A lone mesh gets room for what is added next. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(super.framingWhenAdded().smallestAngle(), 0.6);
    }
}
