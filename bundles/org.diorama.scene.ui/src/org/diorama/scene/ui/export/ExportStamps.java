package org.diorama.scene.ui.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.StampFile;
import org.diorama.ui.StateFolder;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;

/** Remembers, in the workspace's metadata, which versions of its files a scene was last exported from. */
final class ExportStamps {
    /**
     * The property that marks a project in which a scene exports on save. Its name is also in plugin.xml, for {@link
     * ExportDecorator}.
     */
    private static final QualifiedName EXPORTS_ON_SAVE = new QualifiedName("org.diorama.ui", "exportsOnSave");

    private ExportStamps() {}

    /**
     * Returns the stamps of the last export. The result is empty if the scene has never been exported from this
     * workspace, and an empty map if its last export did not end.
     */
    static Optional<Map<Path, FileStamp>> read(Path scene) {
        return Optional.of(fileOf(scene)).filter(Files::exists).map(file -> new StampFile(file).read());
    }

    /** Notes that an export is due, so that it is run after a restart if the IDE ends first. */
    static void begin(Path scene) throws CoreException {
        for (IFile file : inWorkspace(scene)) {
            file.getProject().setPersistentProperty(EXPORTS_ON_SAVE, "true");
        }
        try {
            write(scene, Map.of());
        } catch (IOException unwritable) {
            // The export is still worth making, and reports this when it ends.
        }
    }

    static void write(Path scene, Map<Path, FileStamp> stamps) throws IOException {
        new StampFile(fileOf(scene)).write(stamps);
    }

    static List<IFile> inWorkspace(Path scene) {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(scene.toUri()))
                .filter(IFile::exists)
                .toList();
    }

    private static Path fileOf(Path scene) {
        return StateFolder.resolve("exports")
                .resolve(UUID.nameUUIDFromBytes(scene.toString().getBytes(StandardCharsets.UTF_8))
                        .toString());
    }
}
