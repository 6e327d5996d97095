package org.diorama.scene.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.query.ScenePaths;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.UndoHistory;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.file.EditedFile;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IURIEditorInput;

/** An open {@code *.diorama} file, which holds the {@link SceneDocument} that all its editors share. */
public final class OpenScene extends EditedFile<Scene> {
    private static final String DRAFT = "scene." + SceneFile.EXTENSION;

    private final SceneDocument document = new SceneDocument(this::path, this::otherHistories);
    private final ProblemMarkers markers = new ProblemMarkers(document, this::workspaceFile);

    /** Whether Save As has written a copy, which the open model is yet to be made equal to. */
    private boolean savedCopy;

    OpenScene(IURIEditorInput input) {
        super(input);
        document.modelChanged().add(this::edited);
        companionsChanged().add(document::updateUndo);
    }

    /** Returns the histories of the terrains that have been edited in the scene. */
    private List<UndoHistory> otherHistories() {
        return companions().stream()
                .filter(UndoHistory.class::isInstance)
                .map(UndoHistory.class::cast)
                .toList();
    }

    public SceneDocument document() {
        return document;
    }

    ProblemMarkers markers() {
        return markers;
    }

    @Override
    protected Scene read(Path file, Progress progress) throws IOException {
        Scene scene = SceneFile.read(file);
        // The first description and snapshot go through the whole scene, and later ones only through what has changed.
        SceneDescription.of(scene, file);
        SceneSnapshot.of(scene);
        return scene;
    }

    @Override
    @NonNullByDefault({})
    protected void show(Scene content) {
        if (hasEdits() || !takePaths(content)) {
            document.load(content);
        }
    }

    /**
     * Takes over the paths of a reloaded scene if nothing else differs, as after a refactoring, and returns whether it
     * did. That keeps the undo history and the Outline's state.
     */
    private boolean takePaths(Scene content) {
        if (!document.isLoaded()) {
            return false;
        }
        var paths = ScenePaths.read(content);
        Scene renamed = EcoreUtil.copy(document.scene());
        if (ScenePaths.replace(renamed, paths).equals(paths) || !EcoreUtil.equals(renamed, content)) {
            return false;
        }
        ScenePaths.replace(document.scene(), paths);
        document.compilation().request();
        return true;
    }

    /** Follows moved files with unsaved edits, after the same was done to the file. That is no undo step. */
    public void followMoves(Map<String, String> paths, FileStamp before, FileStamp after) {
        ScenePaths.substitute(document.scene(), paths);
        rewritten(before, after);
        document.compilation().request();
    }

    @Override
    protected void hide() {
        document.unload();
    }

    @Override
    protected boolean isText() {
        return true;
    }

    @Override
    protected boolean hasConflicts() {
        return !document.scene().getOtherSide().isEmpty();
    }

    @Override
    protected boolean hasEdits() {
        return document.history().isDirty();
    }

    @Override
    protected Save prepareSave(Path target) {
        boolean isCopy = !target.equals(path());
        Scene saved = isCopy ? EcoreUtil.copy(document.scene()) : document.scene();
        if (isCopy) {
            // The folders of the exports belong to the original, so a copy could not export into them.
            saved.getExports().clear();
            ScenePaths.replace(saved, ScenePaths.afterMove(saved, document.folder(), target.getParent(), file -> file));
        }
        byte[] bytes = SceneFile.toBytes(saved);
        long state = document.history().state();
        return new Save() {
            @Override
            public void write(Progress progress) throws IOException {
                SafeFiles.write(target, bytes);
            }

            @Override
            public void done() {
                document.history().markSaved(state);
                savedCopy = isCopy;
            }
        };
    }

    @Override
    protected DraftKeeper.Content prepareDraft() {
        SceneSnapshot snapshot = SceneSnapshot.of(document.scene());
        return (folder, progress) -> SceneFile.write(folder.resolve(DRAFT), snapshot.toScene());
    }

    @Override
    protected Runnable readDraft(Path folder, Scene saved, Progress progress) throws IOException {
        Scene edited = SceneFile.read(folder.resolve(DRAFT));
        return () -> document.history().replace(RESTORE, edited);
    }

    @Override
    protected Scene blank() {
        return Scenes.empty();
    }

    @Override
    protected void moved(Path oldPath) {
        if (savedCopy) {
            savedCopy = false;
            followCopy(oldPath.getParent());
        }
        document.moved();
    }

    /** Does to the open model what Save As did to the copy, and keeps the undo history. */
    private void followCopy(Path oldFolder) {
        SceneHistory history = document.history();
        boolean isSaved = !history.isDirty();
        history.changeFolder(oldFolder, document.folder());
        history.edit(
                "Remove Export Settings", () -> document.scene().getExports().clear());
        if (isSaved) {
            history.markSaved(history.state());
        }
    }

    @Override
    protected void checkOtherFiles() {
        document.compilation().checkFiles();
    }

    @Override
    protected void closed() {
        document.dispose();
        markers.clear();
    }
}
