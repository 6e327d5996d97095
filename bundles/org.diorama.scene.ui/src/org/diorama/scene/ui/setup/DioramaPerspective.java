package org.diorama.scene.ui.setup;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/**
 * The perspective for scenes: files and the Outline on the left, Properties on the right, and the Timeline and Assets
 * below the editor.
 */
public final class DioramaPerspective implements IPerspectiveFactory {
    @Override
    @NonNullByDefault({})
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        layout.createFolder("outline", IPageLayout.LEFT, 0.165f, editors).addView(IPageLayout.ID_OUTLINE);

        layout.createFolder("files", IPageLayout.TOP, 0.42f, "outline").addView(IPageLayout.ID_PROJECT_EXPLORER);
        layout.createFolder("properties", IPageLayout.RIGHT, 0.74f, editors).addView(IPageLayout.ID_PROP_SHEET);
        layout.createPlaceholderFolder("tutorial", IPageLayout.BOTTOM, 0.62f, "properties")
                .addPlaceholder("org.diorama.ui.tutorial");

        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.68f, editors);
        bottom.addView("org.diorama.animation.ui.timeline");
        bottom.addView("org.diorama.ui.assets");
        bottom.addView(IPageLayout.ID_PROBLEM_VIEW);
        bottom.addView(IPageLayout.ID_PROGRESS_VIEW);
        bottom.addPlaceholder("org.diorama.ui.uses");
        bottom.addPlaceholder("*");
    }
}
