package org.diorama.terrain.ui.panel;

import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Actions;
import org.diorama.ui.SelectionPublisher;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchActionConstants;

/**
 * Publishes an editor's selected template to the workbench, and holds the context menu of its template grids. It lasts
 * as long as the editor, while the state that it follows is replaced on each reload.
 */
@NonNullByDefault({})
public final class TemplateSelection extends SelectionPublisher {
    private static final String CONTEXT_MENU = "org.diorama.terrain.ui.editor.templates";

    private final MenuManager menu;
    private EditorState state;
    private ISelection published = StructuredSelection.EMPTY;

    /** Registers the menu with an editor's site. It lasts until the owner is disposed. */
    public TemplateSelection(IEditorSite site, Control owner) {
        menu = Actions.menu(owner, this::fill);
        site.registerContextMenu(CONTEXT_MENU, menu, this, false);
    }

    public void follow(EditorState newState) {
        state = newState;
        state.addListener(this::publish);
        publish();
    }

    /** Gives a grid the menu. That is made when it is asked for, because it ends with any control that has had it. */
    void attachMenu(Control grid) {
        grid.addListener(SWT.MenuDetect, event -> grid.setMenu(menu.createContextMenu(grid)));
    }

    @Override
    public ISelection getSelection() {
        return published;
    }

    @Override
    public void setSelection(ISelection selection) {
        if (state != null && selection instanceof IStructuredSelection objects && !objects.isEmpty()) {
            int index = state.terrain().templates().indexOf(objects.getFirstElement());
            if (index >= 0) {
                state.toolbox().selectTemplate(index);
            }
        }
    }

    private void publish() {
        ISelection now =
                new StructuredSelection(state.terrain().template(state.toolbox().template()));
        if (!now.equals(published)) {
            published = now;
            fireSelectionChanged();
        }
    }

    private void fill(IMenuManager manager) {
        int count = state.terrain().templates().size();
        manager.add(Actions.of("&Add a Copy", count < Template.MAX_COUNT, () -> TemplateSection.addCopy(state)));
        manager.add(Actions.of("&Remove", count > 1, () -> TemplateSection.removeSelected(state)));
        manager.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    }
}
