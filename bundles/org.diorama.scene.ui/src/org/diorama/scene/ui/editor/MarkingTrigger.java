package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import org.diorama.ui.file.EditedFileListener;

/** Starts {@link SceneMarkers} when a scene or a terrain is opened. */
public final class MarkingTrigger implements EditedFileListener {
    @Override
    public void opened() {
        SceneMarkers.markSoon();
    }

    @Override
    public void saved(Path file) {
        // The markers follow the workspace.
    }
}
