package org.diorama.terrain.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntToDoubleFunction;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.ui.state.ShadowThrottle;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.UiThread;
import org.diorama.ui.UndoHistory;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.file.EditedFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IURIEditorInput;

/** An open {@code *.terrain} file, which holds the {@link TerrainDocument} that its editors and open scenes share. */
public final class OpenTerrain extends EditedFile<Composition> implements UndoHistory {
    /** Baking this many shadow tiles takes long enough to be worth saving. */
    private static final int TILES_WORTH_SAVING = 128;

    /** The objects that are replaced each time the file is read. */
    private record Content(TerrainDocument document, BackgroundShadows shadows) {}

    private final ShadowThrottle throttle = new ShadowThrottle();
    private final TerrainDraft draft = new TerrainDraft();
    private @Nullable Content content;
    private long seenRevision;
    private long savedRevision;
    private int savedStaleTiles;

    OpenTerrain(IURIEditorInput input) {
        super(input);
    }

    /** Returns the document, which exists only while the file is loaded. A reload replaces it. */
    public TerrainDocument document() {
        return Objects.requireNonNull(content).document();
    }

    @Override
    public Optional<Step> nextUndo() {
        return state().filter(now -> !now.undoLabel().isEmpty()).map(now -> new Step(now.undoLabel(), now.doneAt()));
    }

    @Override
    public Optional<Step> nextRedo() {
        return state().filter(now -> !now.redoLabel().isEmpty()).map(now -> new Step(now.redoLabel(), now.undoneAt()));
    }

    @Override
    public void undo() {
        documentIfLoaded().ifPresent(TerrainDocument::undo);
    }

    @Override
    public void redo() {
        documentIfLoaded().ifPresent(TerrainDocument::redo);
    }

    @Override
    public CompletableFuture<?> settled() {
        return content == null ? UndoHistory.super.settled() : document().settled();
    }

    Optional<TerrainDocument> documentIfLoaded() {
        return content == null ? Optional.empty() : Optional.of(document());
    }

    private Optional<TerrainDocument.State> state() {
        return documentIfLoaded().map(TerrainDocument::state);
    }

    @Override
    protected Composition read(Path file, Progress progress) throws IOException {
        return TerrainFile.readWithLayers(file, progress);
    }

    @Override
    @NonNullByDefault({})
    protected void show(Composition read) {
        if (content != null && !hasEdits() && takeImages(read.source())) {
            return;
        }
        closeContent();
        TerrainDocument document = new TerrainDocument(read, UiThread.EXECUTOR, this::refuse);
        document.setWatcher(Jobs::watch);
        BackgroundShadows shadows = new BackgroundShadows(document, this::priority);
        content = new Content(document, shadows);
        markSaved(document.state());
        seenRevision = savedRevision;
        document.addListener(this::followDocument);
        publish();
        shadows.follow();
    }

    /**
     * Takes over the image paths of a reread file if nothing else differs, as after a refactoring, which keeps the undo
     * history. Returns whether it did.
     */
    private boolean takeImages(TerrainSource reread) {
        var moves = TerrainImages.moves(document().state().source(), reread);
        moves.ifPresent(moved -> {
            document().relinkImages(image -> moved.getOrDefault(image, image));
            markSaved(document().state());
        });
        return moves.isPresent();
    }

    @Override
    protected void hide() {
        closed();
    }

    @Override
    protected boolean hasConflicts() {
        return content != null && OtherSide.isIn(document().state().source().settings());
    }

    @Override
    protected boolean hasEdits() {
        return content != null && document().state().revision() != savedRevision;
    }

    @Override
    public boolean isDirty() {
        return super.isDirty()
                || content != null && savedStaleTiles - staleTiles(document().state()) > TILES_WORTH_SAVING;
    }

    /** Prepares a save of every edit so far, with whatever shadow tiles are done. */
    @Override
    protected Save prepareSave(Path target) {
        document().endStroke();
        CompletableFuture<TerrainDocument.State> saved = document().settled();
        return new Save() {
            @Override
            public void write(Progress progress) throws IOException {
                TerrainFile.saveEdited(target, saved.join().composition(), progress);
            }

            @Override
            public void done() {
                markSaved(saved.join());
            }
        };
    }

    @Override
    protected DraftKeeper.Content prepareDraft() {
        TerrainSource source = document().state().source();
        Path saved = path();
        return (folder, progress) -> draft.write(folder, source, saved, progress);
    }

    @Override
    protected Runnable readDraft(Path folder, Composition saved, Progress progress) throws IOException {
        TerrainSource edited = TerrainDraft.read(folder, saved.source(), progress);
        return () -> document().apply(RESTORE, source -> edited);
    }

    @Override
    protected Composition blank() {
        return Composition.flattened(
                Terrain.of(HeightField.flat(HeightField.MIN_SIZE, HeightField.MIN_SIZE, GridScale.UNIT, 0)));
    }

    @Override
    protected void moved(Path oldPath) {
        OpenTerrains.withdraw(oldPath);
        if (content != null) {
            publish();
            Path newFolder = path().getParent();
            document().relinkImages(image -> followed(image, oldPath.getParent(), newFolder));
        }
    }

    /** Returns the image at its new place, if it has moved along with the terrain. */
    private static ImageSource followed(ImageSource source, Path oldFolder, Path newFolder) {
        if (source instanceof ImageSource.File image && image.path().startsWith(oldFolder.getRoot())) {
            Path moved = newFolder.resolve(oldFolder.relativize(image.path())).normalize();
            return !Files.exists(image.path()) && Files.exists(moved) ? new ImageSource.File(moved) : source;
        }
        return source;
    }

    @Override
    protected void checkOtherFiles() {
        editors(TerrainEditor.class).forEach(TerrainEditor::checkImages);
    }

    @Override
    protected void closed() {
        closeContent();
        OpenTerrains.withdraw(path());
    }

    private void closeContent() {
        Content old = content;
        content = null;
        if (old != null) {
            old.shadows().stop();
            old.document().close();
        }
    }

    /** Passes a change of the document on to scenes and editors. New shadows keep the revision, and are no edit. */
    private void followDocument() {
        TerrainDocument.State now = document().state();
        publish();
        editors(TerrainEditor.class).forEach(TerrainEditor::describeHistory);
        if (now.revision() != seenRevision || now.isMidStroke()) {
            seenRevision = now.revision();
            edited();
        } else {
            updateEditors();
        }
    }

    private void publish() {
        OpenTerrains.publish(path(), throttle.filter(document().state().terrain()));
    }

    private IntToDoubleFunction priority(Terrain terrain) {
        return editors(TerrainEditor.class).stream()
                .findFirst()
                .flatMap(editor -> editor.priority(terrain))
                .orElse(tile -> tile);
    }

    private void markSaved(TerrainDocument.State state) {
        savedRevision = state.revision();
        savedStaleTiles = staleTiles(state);
    }

    private static int staleTiles(TerrainDocument.State state) {
        return state.terrain().occlusion().staleTiles().cardinality();
    }

    private void refuse(Throwable failure) {
        String title = "Cannot change " + name();
        if (failure instanceof IllegalArgumentException) {
            MessageDialog.openError(null, title, "Nothing was changed, because " + failure.getMessage() + ".");
        } else {
            Errors.show(title, failure);
        }
    }
}
