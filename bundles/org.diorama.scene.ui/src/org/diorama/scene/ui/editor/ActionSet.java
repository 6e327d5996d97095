package org.diorama.scene.ui.editor;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.diorama.scene.ui.Menus;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;

/** A scene editor's actions, each of which handles the command with its id. */
final class ActionSet {
    static final String PREFIX = "org.diorama.ui.";

    /** The actions, by the ids under which action bars know them. */
    private final Map<String, IAction> actions = new HashMap<>();

    /** @param name the command's id after the prefix */
    IAction add(String name, String text, String icon, Runnable work) {
        return put(PREFIX + name, PREFIX + name, Menus.action(text, icon, work));
    }

    /** Handles a command that no menu shows. */
    void add(String name, Runnable work) {
        add(name, "", "", work);
    }

    IAction addToggle(String name, String text, Runnable work) {
        return put(PREFIX + name, PREFIX + name, Menus.checkBox(text, false, work));
    }

    /**
     * Adds one of the workbench's standard actions. While a name is being typed in the Outline, it acts on that text.
     */
    IAction add(ActionFactory standard, String text, Runnable work, Consumer<Text> whileTyping) {
        return put(standard.getId(), standard.getCommandId(), Menus.action(text, "", () -> {
            if (Display.getCurrent().getFocusControl() instanceof Text field) {
                whileTyping.accept(field);
            } else {
                work.run();
            }
        }));
    }

    void connect(IActionBars bars) {
        actions.forEach(bars::setGlobalActionHandler);
    }

    private IAction put(String key, String commandId, IAction action) {
        action.setActionDefinitionId(commandId);
        actions.put(key, action);
        return action;
    }
}
