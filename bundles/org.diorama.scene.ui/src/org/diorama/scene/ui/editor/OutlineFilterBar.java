package org.diorama.scene.ui.editor;

import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Actions;
import org.diorama.ui.Icons;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The field above the Outline in which a filter is typed, with a menu of the kinds that the scene has. */
final class OutlineFilterBar {
    private final Text field;

    /** @param accepted runs on Enter */
    OutlineFilterBar(Composite parent, SceneDocument document, Runnable changed, Runnable accepted) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(2, 2)
                .spacing(0, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().applyTo(bar);
        field = new Text(bar, SWT.SEARCH | SWT.ICON_CANCEL);
        field.setMessage("Filter");
        field.setData("label", "Filter nodes");
        field.setToolTipText("Words of a name, or t: and a kind, such as t:light. Enter selects all that match.");
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(field);
        field.addListener(SWT.Modify, event -> changed.run());
        field.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC) {
                field.setText("");
            } else if (event.character == SWT.CR) {
                accepted.run();
            }
        });
        ToolItem kinds = new ToolItem(new ToolBar(bar, SWT.FLAT), SWT.PUSH);
        kinds.setImage(Icons.image(OutlineFilterBar.class, "filter"));
        kinds.setToolTipText("Filter by kind");
        Actions.attachDropDown(kinds, menu -> {
            menu.add(choice("&All Kinds", ""));
            menu.add(new Separator());
            Scenes.all(document.scene(), Element.class).stream()
                    .flatMap(element -> OutlineFilter.kindsOf(
                            element, document.compiled().kinds().kinds()))
                    .distinct()
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .forEach(kind -> menu.add(choice(Menus.plain(kind), OutlineFilter.KIND + kind + " ")));
        });
    }

    String text() {
        return field.getText();
    }

    void focus() {
        field.setFocus();
        field.selectAll();
    }

    /** Returns an entry that puts a word for a kind in place of any other. */
    private IAction choice(String label, String word) {
        String names = text().replaceAll("(?i)(^|\\s)" + OutlineFilter.KIND + "\\S*", "")
                .strip();
        return Menus.radioButton(
                label, (word + names).strip().equalsIgnoreCase(text().strip()), () -> field.setText(word + names));
    }
}
