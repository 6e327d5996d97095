package org.diorama.ui.file;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.diorama.ui.Errors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;

/**
 * Hears of the files that any Diorama editor opens and saves, on the UI thread. Listeners are declared in the extension
 * point {@code org.diorama.ui.editedFileListeners}, so that they are told even if their bundle has not been used yet.
 */
public interface EditedFileListener {
    void opened();

    void saved(Path file);

    /** Creates each declared listener and passes it to the given call. */
    static void notifyEach(Consumer<EditedFileListener> call) {
        for (IConfigurationElement declared :
                Platform.getExtensionRegistry().getConfigurationElementsFor("org.diorama.ui.editedFileListeners")) {
            try {
                call.accept((EditedFileListener) declared.createExecutableExtension("class"));
            } catch (CoreException e) {
                Errors.log(e);
            }
        }
    }
}
