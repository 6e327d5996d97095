package org.diorama.scene.ui;

import java.util.function.Consumer;
import org.diorama.ui.Actions;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IWorkbenchActionConstants;

/** Makes menus that are filled each time they open, and the actions in them. */
public final class Menus {
    private Menus() {}

    /** Returns a menu that the caller opens. It lives as long as its owner. */
    public static Menu create(Control owner, Consumer<IMenuManager> fill) {
        return Actions.menu(owner, fill).createContextMenu(owner);
    }

    /** Gives a control a context menu that ends in the group for other plug-ins. Register it with the part's site. */
    public static MenuManager attachContextMenu(Control owner, Consumer<IMenuManager> fill) {
        MenuManager manager = Actions.menu(owner, menu -> {
            fill.accept(menu);
            menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
        });
        owner.setMenu(manager.createContextMenu(owner));
        return manager;
    }

    /** Escapes a name for the text of an action, in which an ampersand and an at sign would have a meaning. */
    public static String plain(String name) {
        return Texts.plain(name).replace('@', ' ');
    }

    /** @param icon the name of one of this bundle's icons, or empty for none */
    public static MenuManager submenu(IMenuManager parent, String text, String icon) {
        MenuManager menu = new MenuManager(text, icon(icon), null);
        parent.add(menu);
        return menu;
    }

    /** @param icon the name of one of this bundle's icons, or empty for none */
    public static IAction action(String text, String icon, Runnable work) {
        IAction action = Actions.styled(text, IAction.AS_PUSH_BUTTON, work);
        action.setImageDescriptor(icon(icon));
        return action;
    }

    public static IAction action(String text, boolean enabled, Runnable work) {
        return Actions.of(text, enabled, work);
    }

    /** Returns an action whose work runs on every click, whether that checks or unchecks it. */
    public static IAction checkBox(String text, boolean checked, Runnable work) {
        IAction action = Actions.styled(text, IAction.AS_CHECK_BOX, work);
        action.setChecked(checked);
        return action;
    }

    /** Returns an action whose work runs when it is chosen, and not when another is chosen in its place. */
    public static IAction radioButton(String text, boolean chosen, Runnable work) {
        IAction action = Actions.styled(text, IAction.AS_RADIO_BUTTON, work);
        action.setChecked(chosen);
        return action;
    }

    private static @Nullable ImageDescriptor icon(String name) {
        return name.isEmpty() ? null : Icons.descriptor(Menus.class, name);
    }
}
