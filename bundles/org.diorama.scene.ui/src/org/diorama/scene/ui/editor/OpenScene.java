package org.diorama.scene.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.scene.ScenePaths;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.file.EditedFile;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IURIEditorInput;

/** An open {@code *.diorama} file, which holds the {@link SceneDocument} that all its editors share. */
public final class OpenScene extends EditedFile<Scene> {
    private static final String DRAFT = "scene." + SceneFile.EXTENSION;

    private final SceneDocument document = new SceneDocument(this::path);
    private final ProblemMarkers markers = new ProblemMarkers(document, this::workspaceFile);
    
    /** Whether Save As has written something other than the open model, which must then be read back. */
    private boolean savedRewritten;

    OpenScene(IURIEditorInput input) {
        super(input);
        document.modelChanged().add(this::edited);
    }

    public SceneDocument document() {
        return document;
    }

    ProblemMarkers markers() {
        return markers;
    }

    @Override
    protected Scene read(Path file, Progress progress) throws IOException {
        return SceneFile.read(file);
    }

    @Override
    @NonNullByDefault({})
    protected void show(Scene content) {
        boolean keepsHistory = !savedRewritten && !hasEdits() && takePaths(content);
        savedRewritten = false;
        if (!keepsHistory) {
            document.load(content);
        }
    }

    /**
     * Takes over the paths of a reloaded scene if nothing else differs, as after a refactoring, and returns whether it
     * did. That keeps the undo history and the Outline's state.
     */
    private boolean takePaths(Scene content) {
        var paths = ScenePaths.read(content);
        Scene renamed = EcoreUtil.copy(document.scene());
        if (ScenePaths.replace(renamed, paths).equals(paths) || !EcoreUtil.equals(renamed, content)) {
            return false;
        }
        ScenePaths.replace(document.scene(), paths);
        document.compilation().request();
        return true;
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
    protected boolean hasEdits() {
        return document.history().isDirty();
    }

    @Override
    protected Save prepareSave(Path target) {
        boolean elsewhere = !target.getParent().equals(document.folder());
        boolean isRewritten = elsewhere
                || !target.equals(path()) && !document.scene().getExports().isEmpty();
        Scene saved = isRewritten ? EcoreUtil.copy(document.scene()) : document.scene();
        if (isRewritten) {
            // The folders of the exports belong to the original, so a copy could not export into them.
            saved.getExports().clear();
        }
        if (elsewhere) {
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
                savedRewritten = isRewritten;
            }
        };
    }

    /** Copies the model on the UI thread, and leaves the writing to the draft's thread. */
    @Override
    protected DraftKeeper.Content prepareDraft() {
        Scene copy = EcoreUtil.copy(document.scene());
        return (folder, progress) -> SceneFile.write(folder.resolve(DRAFT), copy);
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
        document.moved();
        if (savedRewritten) {
            // The undo history holds the old paths and exports, so it cannot go on.
            reload();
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
