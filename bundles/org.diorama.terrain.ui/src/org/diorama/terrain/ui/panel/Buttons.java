package org.diorama.terrain.ui.panel;

import java.util.function.Consumer;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapKind;
import org.diorama.ui.Actions;
import org.diorama.ui.Icons;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Makes the buttons of tool bars. */
final class Buttons {
    private Buttons() {}

    static ToolItem add(ToolBar bar, int style, String icon, String tooltip, Runnable action) {
        ToolItem item = new ToolItem(bar, style);
        item.setImage(Icons.image(Buttons.class, icon));
        item.setToolTipText(tooltip);
        item.addListener(SWT.Selection, event -> action.run());
        return item;
    }

    /** Adds a button that opens a menu below itself. */
    static void addMenu(ToolBar bar, String icon, String tooltip, Consumer<IMenuManager> fill) {
        Actions.attachDropDown(add(bar, SWT.DROP_DOWN, icon, tooltip, () -> {}), fill);
    }

    /** Returns the name of the icon of a kind of layer. */
    static String iconOf(LayerKind kind) {
        return kind == MapKind.SCULPT
                ? Tools.RAISE.id()
                : kind == MapKind.HOLES || kind == MapKind.VOIDS ? Tools.HOLE.id() : kind.id();
    }
}
