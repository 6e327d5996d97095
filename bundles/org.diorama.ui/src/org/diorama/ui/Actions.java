package org.diorama.ui;

import java.util.function.Consumer;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;

/** Makes actions from plain code, and the menus that show them. */
public final class Actions {
    private Actions() {}

    public static IAction of(String text, boolean enabled, Runnable work) {
        IAction action = styled(text, IAction.AS_PUSH_BUTTON, work);
        action.setEnabled(enabled);
        return action;
    }

    /** Returns an action of one of {@link IAction}'s styles. A radio button's work runs only when it is chosen. */
    public static IAction styled(String text, int style, Runnable work) {
        return new Action(text, style) {
            @Override
            public void run() {
                if (style != AS_RADIO_BUTTON || isChecked()) {
                    work.run();
                }
            }
        };
    }

    /** Returns a menu that is filled each time it opens, and lives as long as its owner. */
    public static MenuManager menu(Control owner, Consumer<IMenuManager> fill) {
        MenuManager manager = new MenuManager();
        manager.setRemoveAllWhenShown(true);
        manager.addMenuListener(fill::accept);
        owner.addDisposeListener(event -> manager.dispose());
        return manager;
    }
}
