package org.diorama.scene.ui.kind;

import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Prop;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.props.PropPlaces;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.eclipse.jface.action.IMenuManager;

/** A prop is made of a mesh file or of one of the scene's meshes. The Outline counts its places. */
final class PropUi extends DrawnUi<Prop> {
    PropUi(Prop node) {
        super(node, "prop", AddSection.PROPS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        fillMeshMenu(menu, additions, "Props need a terrain", additions::addProp);
    }

    /**
     * Offers a mesh file and each of the scene's meshes, for something that stands on a terrain.
     *
     * @param add takes what gives the chosen mesh
     */
    static void fillMeshMenu(
            IMenuManager menu,
            Additions additions,
            String withoutTerrain,
            Consumer<Function<Insertion, MeshSource>> add) {
        if (MeshAdditions.terrainForProps(additions.insertion()).isEmpty()) {
            menu.add(Menus.action(withoutTerrain, false, () -> {}));
            return;
        }
        menu.add(additions.fileEntry(
                "From a Mesh &File…",
                "mesh",
                MeshFiles.EXTENSIONS,
                file -> add.accept(insertion -> insertion.fileMesh(file))));
        for (MeshSource mesh : additions.document().scene().getMeshes()) {
            menu.add(Menus.action(
                    Menus.plain(mesh.getName()), ElementIcons.name(mesh), () -> add.accept(insertion -> mesh)));
        }
    }

    @Override
    public OptionalLong instanceCount(CompiledScene compiled) {
        return OptionalLong.of(PropPlaces.count(node));
    }
}
