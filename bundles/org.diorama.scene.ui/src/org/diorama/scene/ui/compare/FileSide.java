package org.diorama.scene.ui.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.model.SceneSnapshot;
import org.diorama.scene.merge.Document;
import org.diorama.scene.merge.SceneContent;
import org.diorama.scene.merge.TerrainContent;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.scene.ui.document.SceneSteps;
import org.diorama.scene.ui.editor.OpenScene;
import org.diorama.scene.ui.editor.SceneEditor;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.ui.OpenTerrain;
import org.diorama.terrain.ui.TerrainEditor;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UndoHistory;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.file.EditedFile;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.MultiPartInitException;
import org.eclipse.ui.PlatformUI;

/**
 * A local file, with the unsaved edits that it has while it is open. An edit goes into its one document and history,
 * for which an editor is opened behind the comparison.
 *
 * @param resource the same file, if it is in the workspace
 */
record FileSide(Path path, Optional<IFile> resource) implements Side {
    @Override
    public Optional<Object> revision() {
        Optional<EditedFile<?>> open = open();
        if (open.isEmpty()) {
            return Optional.of(resource.map(IFile::getModificationStamp).orElse(0L));
        } else if (open.get().isBusy()) {
            return Optional.empty();
        } else if (!open.get().isLoaded()) {
            return Optional.of(open.get());
        } else if (open.get() instanceof OpenScene scene) {
            return Optional.of(List.of(scene, scene.document().history().state()));
        }
        var document = ((OpenTerrain) open.get()).document();
        return document.state().isMidStroke()
                ? Optional.empty()
                : Optional.of(List.of(document, document.state().revision()));
    }

    @Override
    public Jobs.Work<Document> reader() {
        EditedFile<?> loaded = loaded().orElse(null);
        if (loaded instanceof OpenScene scene) {
            SceneSnapshot snapshot = SceneSnapshot.of(scene.document().scene());
            return progress -> new SceneContent(snapshot.toScene(), path);
        } else if (loaded instanceof OpenTerrain terrain) {
            Composition composition = terrain.document().state().composition();
            return progress -> new TerrainContent(composition, path);
        }
        return progress -> Document.read(path, path, progress);
    }

    @Override
    public void beginEditing() {
        if (open().isEmpty()) {
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
            String[] editor = {WorkspaceScenes.isScene(path) ? SceneEditor.ID : TerrainEditor.ID};
            IEditorInput[] input = {WorkspaceFiles.inputFor(path)};
            try {
                IEditorReference[] opened =
                        page.openEditors(input, editor, null, IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID, -1);
                Stream.of(opened).forEach(reference -> reference.getEditor(true));
            } catch (MultiPartInitException e) {
                Errors.show("Cannot open " + path.getFileName(), e);
            }
        }
    }

    @Override
    public Runnable replacing(String label, Document read, Document next, Progress progress) {
        return () -> {
            EditedFile<?> loaded = loaded().orElse(null);
            if (loaded instanceof OpenScene scene && next instanceof SceneContent content) {
                scene.document().history().replace(label, content.scene());
            } else if (loaded instanceof OpenTerrain terrain && next instanceof TerrainContent content) {
                terrain.document().apply(label, source -> {
                    if (!source.equals(((TerrainContent) read).composition().source())) {
                        throw new IllegalArgumentException("it has been edited since it was compared");
                    }
                    return content.composition().source();
                });
            } else {
                Errors.show(
                        "Cannot change " + path.getFileName(), new InputException(path, "its editor cannot open it"));
            }
        };
    }

    @Override
    public Optional<UndoHistory> history() {
        return loaded().map(file -> file instanceof OpenScene scene
                ? new SceneSteps(scene.document().history())
                : (OpenTerrain) file);
    }

    @Override
    public boolean isDirty() {
        return open().filter(EditedFile::holdsWork).isPresent();
    }

    @Override
    public void save() {
        open().filter(EditedFile::holdsWork).ifPresent(EditedFile::save);
    }

    private Optional<EditedFile<?>> open() {
        return OpenFile.find(OpenScene.class, path)
                .<EditedFile<?>>map(scene -> scene)
                .or(() -> OpenFile.find(OpenTerrain.class, path));
    }

    private Optional<EditedFile<?>> loaded() {
        return open().filter(EditedFile::isLoaded);
    }
}
