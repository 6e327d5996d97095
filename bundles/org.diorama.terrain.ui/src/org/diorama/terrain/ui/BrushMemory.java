package org.diorama.terrain.ui;

import java.util.Optional;
import org.diorama.terrain.ui.state.Toolbox;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.swt.widgets.Control;

/** Has the workspace remember the brushes with which each terrain was last edited. */
final class BrushMemory {
    private static final QualifiedName KEY = new QualifiedName("org.diorama.terrain.ui", "brushes");

    private BrushMemory() {}

    /** Gives a toolbox the terrain's brushes, and remembers them again when a control is disposed. */
    static void follow(OpenTerrain terrain, Toolbox toolbox, Control owner) {
        try {
            IFile file = terrain.workspaceFile().orElse(null);
            Optional.ofNullable(file == null ? null : file.getPersistentProperty(KEY))
                    .ifPresent(toolbox::restore);
        } catch (CoreException gone) {
            // The brushes start as they do for a new terrain.
        }
        String first = toolbox.settings();
        owner.addDisposeListener(event -> terrain.workspaceFile()
                .filter(file -> !toolbox.settings().equals(first))
                .ifPresent(file -> remember(file, toolbox.settings())));
    }

    private static void remember(IFile file, String settings) {
        try {
            file.setPersistentProperty(KEY, settings);
        } catch (CoreException gone) {
            // A file that was deleted needs no brushes.
        }
    }
}
