package org.diorama.scene.ui.export;

import java.nio.file.Path;
import org.diorama.ui.file.EditedFileListener;

/** Starts {@link ExportsOnSave} when a scene or a terrain is opened, and tells it of each save. */
public final class ExportTrigger implements EditedFileListener {
    @Override
    public void opened() {
        ExportsOnSave.watch();
    }

    @Override
    public void saved(Path file) {
        ExportsOnSave.saved(file);
    }
}
