package org.diorama.terrain.ui.panel;

import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Manual;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The tabs beside the pages. Choosing a tool or an operation brings its settings to the front. */
public final class SidePanel {
    /** The width in points that leaves room for all tabs. */
    public static final int WIDTH = 312;

    private final CTabFolder folder;
    private final GridSection terrain;

    public SidePanel(Composite parent, EditorState state, TemplateSelection selection) {
        folder = new CTabFolder(parent, SWT.TOP | SWT.FLAT);
        add("Tool", new ToolSection(folder, state, selection).open());
        Manual.TERRAIN.link(folder);
        Composite layers = new Composite(folder, SWT.NONE);
        Manual.LAYERS.link(layers);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(layers);
        new LayerList(layers, state);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(new LayerSection(layers, state).open());
        add("Layers", layers);
        add("Templates", new TemplateSection(folder, state, selection).open());
        add("Water", new WaterSection(folder, state).open());
        terrain = new GridSection(folder, state);
        add("Terrain", terrain.open());
        folder.setSelection(0);
        state.toolbox()
                .addChoiceListener(() -> folder.setSelection(state.toolbox().isOnLines() ? 1 : 0));
    }

    public Control control() {
        return folder;
    }

    /** Brings the overlay's settings to the front, and asks for its image. */
    public void chooseOverlay() {
        folder.setSelection(folder.getItemCount() - 1);
        terrain.overlay.choose();
    }

    private void add(String name, Control page) {
        CTabItem item = new CTabItem(folder, SWT.NONE);
        item.setText(name);
        item.setControl(page);
    }
}
