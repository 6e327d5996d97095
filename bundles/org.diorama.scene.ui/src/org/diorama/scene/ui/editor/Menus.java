package org.diorama.scene.ui.editor;

import java.util.function.Consumer;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;

/** Menus that are filled each time they open. */
final class Menus {
    private Menus() {}

    static Menu create(Control owner, Consumer<IMenuManager> fill) {
        MenuManager manager = new MenuManager();
        manager.setRemoveAllWhenShown(true);
        manager.addMenuListener(fill::accept);
        owner.addDisposeListener(event -> manager.dispose());
        return manager.createContextMenu(owner);
    }

    /** A name as the text of an action, in which an ampersand and an at sign would have a meaning. */
    static String plain(String name) {
        return Texts.plain(name).replace('@', ' ');
    }

    /** @param style that of a check box or a radio button */
    static IAction choice(String text, int style, boolean checked, Runnable work) {
        IAction action = new Action(text, style) {
            @Override
            public void run() {
                if (style == AS_CHECK_BOX || isChecked()) {
                    work.run();
                }
            }
        };
        action.setChecked(checked);
        return action;
    }

    static MenuManager submenu(IMenuManager parent, String text, String icon) {
        MenuManager menu = new MenuManager(text, icon.isEmpty() ? null : Icons.descriptor(Menus.class, icon), null);
        parent.add(menu);
        return menu;
    }

    /** @param icon a name in this bundle's icons, or empty */
    static IAction action(String text, String icon, Runnable work) {
        return new Action(text, icon.isEmpty() ? null : Icons.descriptor(Menus.class, icon)) {
            @Override
            public void run() {
                work.run();
            }
        };
    }
}
