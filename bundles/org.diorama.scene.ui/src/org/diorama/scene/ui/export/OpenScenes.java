package org.diorama.scene.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.SafeFiles;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.ui.document.OpenPrefabs;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.editor.OpenScene;
import org.diorama.scene.ui.entity.OpenKinds;
import org.diorama.ui.file.FileEditor;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;

/** Finds what there is to export among the open and the selected files. */
final class OpenScenes {
    private OpenScenes() {}

    /** Returns the files of the scenes that editors have loaded. */
    static List<Path> files() {
        return OpenFile.all(OpenScene.class).stream()
                .filter(OpenScene::isLoaded)
                .map(OpenScene::path)
                .toList();
    }

    static Optional<SceneDocument> document(Path file) {
        return OpenFile.find(OpenScene.class, file).filter(OpenScene::isLoaded).map(OpenScene::document);
    }

    /** Returns the scene as its editor has it now, with any unsaved edits. */
    static Optional<ExportSource> edited(Path file) {
        return document(file)
                .map(open -> ExportSource.of(open.scene(), file)
                        .withOpenScenes(OpenPrefabs.besides(file))
                        .withOpenKinds(OpenKinds.snapshots()));
    }

    /**
     * Returns the path with which a wizard starts: the selected file if it has one of the extensions, or else the
     * active editor's if that editor is of the given kind, or else an empty text.
     */
    static String firstSource(
            IWorkbench workbench, IStructuredSelection selection, Class<?> editorKind, String... extensions) {
        IEditorPart active =
                workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
        return Optional.ofNullable(Adapters.adapt(selection.getFirstElement(), IFile.class))
                .map(IFile::getLocation)
                .map(IPath::toPath)
                .filter(file -> List.of(extensions).contains(SafeFiles.extension(file)))
                .map(Path::toString)
                .orElse(
                        editorKind.isInstance(active)
                                ? ((FileEditor<?>) active).path().toString()
                                : "");
    }
}
