package org.diorama.scene.ui.kind;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.Bounds;
import org.diorama.model.Features;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.PlantKind;
import org.diorama.model.scene.Prop;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** A species is a built-in plant, a mesh file or one of the scene's meshes. The Outline counts its plants. */
final class PropUi extends DrawnUi<Prop> {
    PropUi(Prop node) {
        super(node, "prop", AddSection.PROPS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        if (MeshAdditions.terrainForProps(additions.insertion()).isPresent()) {
            for (PlantKind kind : PlantKind.values()) {
                menu.add(Menus.action(
                        Features.capitalised(kind.getLiteral()),
                        icon(),
                        () -> additions.addProp(
                                insertion -> MeshAdditions.plantMesh(insertion.scene(), kind), Bounds.EMPTY)));
            }
            menu.add(new Separator());
        }
        fillMeshMenu(menu, additions, "Plants need a terrain", new FileAdditions(additions)::addSpecies);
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
        } else {
            fillMeshes(menu, additions, add);
        }
    }

    /** Offers a mesh file and each of the scene's meshes. */
    static void fillMeshes(IMenuManager menu, Additions additions, Consumer<Function<Insertion, MeshSource>> add) {
        menu.add(additions.fileEntry(
                "From a Mesh &File or Prefab…",
                "mesh",
                FileAdditions.SHAPES,
                file -> add.accept(insertion -> insertion.fileMesh(file))));
        List<MeshSource> meshes = additions.document().scene().getMeshes();
        IMenuManager known = meshes.isEmpty() ? menu : Menus.submenu(menu, "From a Mesh of the &Scene", "mesh");
        for (MeshSource mesh : meshes) {
            known.add(Menus.action(
                    Menus.plain(mesh.getName()), ElementIcons.name(mesh), () -> add.accept(insertion -> mesh)));
        }
    }

    @Override
    public OptionalLong instanceCount(CompiledScene compiled) {
        return stillInstances(compiled);
    }
}
