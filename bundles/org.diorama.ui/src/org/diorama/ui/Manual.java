package org.diorama.ui;

import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/** The pages of the manual that the UI leads to. Each is named as its file in docs. */
public enum Manual {
    ACTORS,
    ANIMATION,
    BUILDING_GAMES,
    CAMERAS,
    EFFECTORS,
    ENTITIES,
    EXPORT,
    FILM,
    GAMES,
    GIT,
    INDEX,
    INTERIORS,
    LAYERS,
    LIGHT,
    MATERIALS,
    MESHES,
    NAVIGATION,
    PLACING,
    PLANTS,
    PREFABS,
    SCENES,
    SHAPES,
    SOUND,
    TERRAIN,
    TERRAIN_FILES,
    TIMELINE,
    TUTORIAL_FILM,
    TUTORIAL_LEVEL,
    VIEWPORT,
    WEB;

    /** Makes F1 within a control open the page that is supplied at that moment. */
    public static void link(Control control, Supplier<Manual> page) {
        control.addHelpListener(event -> page.get().open());
    }

    /** Makes F1 within a control open this page. */
    public void link(Control control) {
        link(control, () -> this);
    }

    public void open() {
        PlatformUI.getWorkbench().getHelpSystem().displayHelp("org.diorama.help." + fileName());
    }

    /** Returns the name of the page's file, without its extension. */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
