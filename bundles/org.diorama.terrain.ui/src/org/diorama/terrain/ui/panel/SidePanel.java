package org.diorama.terrain.ui.panel;

import java.util.List;
import org.diorama.terrain.ui.state.EditorState;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The tabs beside the pages. Choosing a tool or an operation brings its settings to the front. */
public final class SidePanel {
    private final CTabFolder folder;
    private final GridSection terrain;
    private Object chosen = "";

    public SidePanel(Composite parent, EditorState state, TemplateSelection selection) {
        folder = new CTabFolder(parent, SWT.TOP | SWT.FLAT);
        add("Tool", new ToolSection(folder, state, selection));
        add("Templates", new TemplateSection(folder, state, selection));
        add("Water", new WaterSection(folder, state));
        terrain = new GridSection(folder, state);
        add("Terrain", terrain);
        Runnable follow = () -> {
            Object now = List.of(state.toolbox().tool(), state.toolbox().operation());
            if (!now.equals(chosen)) {
                chosen = now;
                folder.setSelection(0);
            }
        };
        state.addListener(follow);
        follow.run();
    }

    public Control control() {
        return folder;
    }

    /** Brings the overlay's settings to the front, and asks for its image. */
    public void chooseOverlay() {
        folder.setSelection(folder.getItemCount() - 1);
        terrain.overlay.choose();
    }

    private void add(String name, Section section) {
        CTabItem item = new CTabItem(folder, SWT.NONE);
        item.setText(name);
        item.setControl(section.open());
    }
}
