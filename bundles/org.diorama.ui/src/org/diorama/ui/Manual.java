package org.diorama.ui;

import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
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

    private static final String LINKED = Manual.class.getName();

    /** Makes F1 within a control open the page that is supplied at that moment. */
    public static void link(Control control, Supplier<Manual> page) {
        control.addHelpListener(event -> page.get().open());
        answerF1(control);
    }

    /** Makes F1 within a control ask it for help, on every platform. */
    public static void answerF1(Control control) {
        control.setData(LINKED, true);
        Display display = control.getDisplay();
        if (Util.isGtk() && display.getData(LINKED) == null) {
            display.setData(LINKED, true);
            display.addFilter(SWT.KeyDown, Manual::openOnF1);
        }
    }

    /** GTK asks for help only on Shift+F1. */
    private static void openOnF1(Event key) {
        if (key.keyCode == SWT.F1
                && (key.stateMask & SWT.MODIFIER_MASK) == 0
                && key.widget instanceof Control focused) {
            Stream.iterate(focused, Objects::nonNull, Control::getParent)
                    .filter(control -> control.getData(LINKED) != null)
                    .findFirst()
                    .ifPresent(control -> control.notifyListeners(SWT.Help, new Event()));
        }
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
