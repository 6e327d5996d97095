package org.diorama.ui;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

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

    /** Makes a tool item open a menu below itself. */
    public static void attachDropDown(ToolItem item, Consumer<IMenuManager> fill) {
        ToolBar bar = item.getParent();
        Menu menu = menu(bar, fill).createContextMenu(bar);
        item.addListener(SWT.Selection, event -> {
            Rectangle place = item.getBounds();
            open(menu, bar.toDisplay(place.x, place.y + place.height), item.getToolTipText(), item::setToolTipText);
        });
    }

    /** Opens a button's menu. Its tooltip is off meanwhile, since GTK would lay that over the first entries. */
    public static void open(Menu menu, Point place, @Nullable String tooltip, Consumer<@Nullable String> setTooltip) {
        setTooltip.accept(null);
        menu.addListener(SWT.Hide, new Listener() {
            @Override
            @NonNullByDefault({})
            public void handleEvent(Event event) {
                menu.removeListener(SWT.Hide, this);
                setTooltip.accept(tooltip);
            }
        });
        menu.setLocation(place);
        menu.setVisible(true);
    }
}
