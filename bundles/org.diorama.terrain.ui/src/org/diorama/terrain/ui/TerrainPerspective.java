package org.diorama.terrain.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** Leaves the window to the terrain editor, which brings its own panel. */
public final class TerrainPerspective implements IPerspectiveFactory {
    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        layout.createFolder("files", IPageLayout.LEFT, 0.165f, layout.getEditorArea())
                .addView(IPageLayout.ID_PROJECT_EXPLORER);
        layout.createPlaceholderFolder("tutorial", IPageLayout.BOTTOM, 0.45f, "files")
                .addPlaceholder("org.diorama.ui.tutorial");
        layout.addPerspectiveShortcut("org.diorama.ui.perspective");
        layout.addNewWizardShortcut("org.diorama.terrain.ui.newTerrain");
        layout.addNewWizardShortcut("org.diorama.ui.newScene");
    }
}
