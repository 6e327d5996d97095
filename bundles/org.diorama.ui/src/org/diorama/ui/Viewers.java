package org.diorama.ui;

import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.NavigationSettings;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;

/**
 * Creates viewers that follow the navigation preferences, and that suspend the workbench's key bindings while the user
 * flies with the keyboard.
 */
public final class Viewers {
    private Viewers() {}

    public static Viewport create(Composite parent) {
        Viewport viewer = new Viewport(parent);
        IBindingService bindings = PlatformUI.getWorkbench().getService(IBindingService.class);
        viewer.setKeyGrabListener(grabbed -> bindings.setKeyFilterEnabled(!grabbed));
        Preference.follow(
                viewer.getControl(),
                () -> viewer.setNavigationSettings(new NavigationSettings(
                        Preference.TURN_SPEED.number() / 100,
                        Preference.FLY_SPEED.number() / 100,
                        Preference.INVERT_WHEEL.isOn(),
                        Preference.INVERT_LOOK.isOn())));
        return viewer;
    }
}
