package org.diorama.scene.ui.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.part.EditorActionBarContributor;

/** Connects the Edit menu to the active scene editor. */
public final class SceneEditorContributor extends EditorActionBarContributor {
    @Override
    @NonNullByDefault({})
    public void setActiveEditor(IEditorPart part) {
        if (part instanceof SceneEditor editor) {
            editor.connect(getActionBars());
        }
    }
}
