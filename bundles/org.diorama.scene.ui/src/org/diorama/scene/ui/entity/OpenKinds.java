package org.diorama.scene.ui.entity;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.UndoActions;
import org.diorama.ui.UndoHistory;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.file.EditedFile;
import org.diorama.ui.file.OpenFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IURIEditorInput;

/** An open file of kinds, with its undo history. Scenes show its unsaved edits. It belongs to the UI thread. */
public final class OpenKinds extends EditedFile<EntityKinds> implements UndoHistory {
    /** Fires when any of the {@link #snapshots} changes. */
    public static final ChangeNotifier CHANGED = new ChangeNotifier();

    /** @param other the content on the other side of the step */
    private record Change(Step step, EntityKinds other) {}

    private static final int MOST_STEPS = 1000;

    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private final UndoActions undoActions = new UndoActions(() -> List.of(this));
    private final ChangeNotifier changed = new ChangeNotifier();
    private EntityKinds kinds = EntityKinds.NONE;
    private EntityKinds saved = kinds;
    private boolean savedCopy;

    OpenKinds(IURIEditorInput input) {
        super(input);
    }

    /** Returns the content of the files with unsaved edits, by their absolute paths. */
    public static Map<Path, EntityKinds> snapshots() {
        return OpenFile.all(OpenKinds.class).stream()
                .filter(OpenKinds::holdsWork)
                .collect(Collectors.toUnmodifiableMap(OpenKinds::path, OpenKinds::kinds));
    }

    public EntityKinds kinds() {
        return kinds;
    }

    ChangeNotifier changed() {
        return changed;
    }

    void connectUndo(IActionBars bars) {
        undoActions.connect(bars);
    }

    /** @param continuing whether it joins the previous step, as the moves of one drag do */
    void edit(String label, boolean continuing, EntityKinds next) {
        if (next.equals(kinds)) {
            return;
        } else if (!continuing
                || nextUndo().filter(step -> step.label().equals(label)).isEmpty()) {
            done.push(new Change(new Step(label, System.nanoTime()), kinds));
        }
        if (done.size() > MOST_STEPS) {
            done.removeLast();
        }
        undone.clear();
        take(next);
    }

    @Override
    public Optional<Step> nextUndo() {
        return done.stream().findFirst().map(Change::step);
    }

    @Override
    public Optional<Step> nextRedo() {
        return undone.stream().findFirst().map(Change::step);
    }

    @Override
    public void undo() {
        reverse(done, undone);
    }

    @Override
    public void redo() {
        reverse(undone, done);
    }

    private void reverse(Deque<Change> from, Deque<Change> to) {
        if (!from.isEmpty()) {
            Change change = from.pop();
            to.push(new Change(change.step, kinds));
            take(change.other);
        }
    }

    private void take(EntityKinds next) {
        kinds = next;
        undoActions.update();
        edited();
        changed.fire();
        CHANGED.fire();
    }

    @Override
    protected EntityKinds read(Path file, Progress progress) throws IOException {
        return KindsFile.read(file);
    }

    @Override
    @NonNullByDefault({})
    protected void show(EntityKinds content) {
        done.clear();
        undone.clear();
        saved = content;
        take(content);
    }

    @Override
    protected void hide() {
        show(EntityKinds.NONE);
    }

    @Override
    protected boolean isText() {
        return true;
    }

    @Override
    protected boolean hasEdits() {
        return !kinds.equals(saved);
    }

    @Override
    protected Save prepareSave(Path target) {
        EntityKinds snapshot = kinds;
        EntityKinds written = rebased(snapshot, path(), target);
        return new Save() {
            @Override
            public void write(Progress progress) throws IOException {
                KindsFile.write(target, written);
            }

            @Override
            public void done() {
                saved = snapshot;
                savedCopy = !written.equals(snapshot);
            }
        };
    }

    @Override
    protected DraftKeeper.Content prepareDraft() {
        EntityKinds snapshot = kinds;
        return (folder, progress) -> KindsFile.write(folder.resolve(KindsFile.NAME), snapshot);
    }

    @Override
    protected Runnable readDraft(Path folder, EntityKinds onDisk, Progress progress) throws IOException {
        EntityKinds drafted = KindsFile.read(folder.resolve(KindsFile.NAME));
        return () -> edit(RESTORE, false, drafted);
    }

    @Override
    protected EntityKinds blank() {
        return EntityKinds.NONE;
    }

    /** After Save As, the paths of all steps count from the new folder. */
    @Override
    protected void moved(Path oldPath) {
        if (savedCopy) {
            savedCopy = false;
            for (Deque<Change> steps : List.of(done, undone)) {
                List<Change> old = List.copyOf(steps);
                steps.clear();
                old.forEach(change -> steps.add(new Change(change.step, rebased(change.other, oldPath, path()))));
            }
            saved = rebased(saved, oldPath, path());
            kinds = rebased(kinds, oldPath, path());
        }
        take(kinds);
    }

    @Override
    protected void closed() {
        CHANGED.fire();
    }

    private static EntityKinds rebased(EntityKinds content, Path from, Path to) {
        return content.withPreviews(
                RelativePaths.afterMove(content.previews(), from.getParent(), to.getParent(), file -> file));
    }
}
