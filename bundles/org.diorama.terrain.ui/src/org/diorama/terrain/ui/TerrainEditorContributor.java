package org.diorama.terrain.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.part.EditorActionBarContributor;

/** Connects Edit > Undo and Redo to the active terrain editor. */
public final class TerrainEditorContributor extends EditorActionBarContributor {
    @Override
    @NonNullByDefault({})
    public void setActiveEditor(IEditorPart part) {
        if (part instanceof TerrainEditor editor) {
            editor.connectUndo(getActionBars());
        }
    }
}
