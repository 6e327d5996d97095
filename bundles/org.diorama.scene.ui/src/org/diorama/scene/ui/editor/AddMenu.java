package org.diorama.scene.ui.editor;

import java.util.List;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.scene.edit.MaterialEdits;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.kind.AddSection;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.kind.NodeUi;
import org.diorama.scene.ui.kind.NodeUis;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** Lays out the Add menu. Each kind of node fills in its own entries, in {@link NodeUi#fillAddMenu}. */
record AddMenu(Additions additions) {
    private static final List<NodeUi<?>> KINDS = NodeUis.oneOfEachKind();

    void fill(IMenuManager menu) {
        fill(menu, AddSection.MESHES);
        fill(menu, AddSection.PREFABS);
        fill(Menus.submenu(menu, "&Plants", "prop"), AddSection.PROPS, AddSection.PROP_LAYERS);
        fill(Menus.submenu(menu, "Fe&nce or Posts", "fence"), AddSection.FENCES);
        fillMaterials(Menus.submenu(menu, "Mate&rial", "material"));
        menu.add(new Separator());
        fill(menu, AddSection.ANIMATORS);
        fill(Menus.submenu(menu, "F&ormation", "formation"), AddSection.GENERATORS, AddSection.FORMATION_MODIFIERS);
        fill(Menus.submenu(menu, "E&ffector", "effector"), AddSection.EFFECTORS, AddSection.FIELDS);
        fill(menu, AddSection.STILL_INSTANCES);
        menu.add(additions.fileEntry(
                "So&und…",
                "soundclip",
                SoundFiles.EXTENSIONS,
                file -> additions.document().addSound(file, 0)));
        menu.add(new Separator());
        IMenuManager lights = Menus.submenu(menu, "Lig&ht", "lamp");
        fill(lights, AddSection.LAMPS);
        fill(lights, AddSection.SUNS, AddSection.INDIRECT_LIGHT);
        fill(menu, AddSection.HELPERS);
        fill(menu, AddSection.GROUPS);
    }

    private void fill(IMenuManager menu, AddSection section) {
        KINDS.stream().filter(kind -> kind.addSection() == section).forEach(kind -> kind.fillAddMenu(menu, additions));
    }

    /** Fills in two sections with a line between them. */
    private void fill(IMenuManager menu, AddSection first, AddSection second) {
        fill(menu, first);
        menu.add(new Separator());
        fill(menu, second);
    }

    private void fillMaterials(IMenuManager menu) {
        for (EClass type : MaterialEdits.kinds()) {
            String kind = type.getName().replace("Material", "");
            String name = kind.equals("Standard") ? "Material" : kind;
            menu.add(Menus.action(
                    "&" + kind,
                    ElementIcons.name(type),
                    () -> additions.add("Material", insertion -> MaterialEdits.add(insertion, type, name))));
        }
    }
}
