package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** A scene's one undo history. It records what an edit does to the model, so an edit is plain code. */
public final class SceneHistory {
    private static final int MOST_STEPS = 1000;

    /**
     * @param changes takes the step back while it is done, and makes it again while it is undone
     * @param swap what the step does outside the model
     * @param at the {@link System#nanoTime} at which it was last done or undone
     */
    private record Step(String label, Changes changes, Runnable swap, long stateBefore, long stateAfter, long at) {
        Step(String label, Changes changes, Runnable swap, long stateBefore, long stateAfter) {
            this(label, changes, swap, stateBefore, stateAfter, System.nanoTime());
        }
    }

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Consumer<Runnable> wrapper = Runnable::run;
    private Consumer<String> refusals = message -> {};
    private Scene scene;
    private long state;
    private long savedState;
    private long lastState;

    public SceneHistory(Scene scene) {
        this.scene = scene;
    }

    /** Returns the model, which is to be changed only inside {@link #edit}. */
    public Scene scene() {
        return scene;
    }

    /** Runs the listener after each edit, undo, redo and reset. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Sets the code that runs every edit. What that code changes before or after the edit joins the edit's step. */
    public void setEditWrapper(Consumer<Runnable> runner) {
        wrapper = runner;
    }

    /** Sets what tells the user why an edit was {@link EditRefused refused}. */
    public void setRefusalListener(Consumer<String> listener) {
        refusals = listener;
    }

    /** Starts afresh with a scene that equals its file. */
    public void reset(Scene loaded) {
        scene = loaded;
        done.clear();
        undone.clear();
        state = ++lastState;
        savedState = state;
        listeners.forEach(Runnable::run);
    }

    public void edit(String label, Runnable edit) {
        edit(label, false, edit);
    }

    /**
     * Runs an edit as one undo step. One that changes nothing leaves no step, and one that throws is taken back.
     *
     * @param continuing whether it joins the previous step, as the moves of one drag do
     */
    public void edit(String label, boolean continuing, Runnable edit) {
        record(label, continuing, () -> wrapper.accept(edit));
    }

    /** Runs an edit as {@link #edit} does, but without the wrapper, which would take a changed value for a new key. */
    public void editDirectly(String label, boolean continuing, Runnable edit) {
        record(label, continuing, edit);
    }

    /** Runs an edit as one undo step, and returns the objects that it made. */
    public <T> List<T> create(String label, Supplier<List<T>> edit) {
        List<T> made = new ArrayList<>();
        long before = state;
        edit(label, () -> made.addAll(edit.get()));
        return state == before
                ? made.stream()
                        .filter(each -> !(each instanceof EObject object) || EcoreUtil.isAncestor(scene, object))
                        .toList()
                : made;
    }

    /** Moves all that another scene holds into this one, in place of its own, as one undo step. */
    public void replace(String label, Scene other) {
        record(label, false, () -> {
            for (EReference part : scene.eClass().getEAllContainments()) {
                Object value = other.eGet(part);
                scene.eSet(part, value instanceof List<?> many ? List.copyOf(many) : value);
            }
            scene.setOtherSide(other.getOtherSide());
        });
    }

    private void record(String label, boolean continuing, Runnable edit) {
        Changes changes;
        try {
            changes = EditRecorder.record(scene, edit);
        } catch (EditRefused refusal) {
            refusals.accept(String.valueOf(refusal.getMessage()));
            return;
        }
        if (!changes.affects(scene)) {
            return;
        }
        Step step = new Step(label, changes, () -> {}, state, state);
        if (continuing && undoLabel().equals(Optional.of(label))) {
            step = done.pop();
            step.changes().append(changes);
        }
        state = ++lastState;
        push(new Step(label, step.changes(), step.swap(), step.stateBefore(), state));
    }

    /**
     * Makes a change outside the model as one undo step, which leaves nothing to save.
     *
     * @param swap makes the change, and takes it back when it is run again
     */
    public void swap(String label, Runnable swap) {
        swap.run();
        push(new Step(label, new Changes(new HashMap<>()), swap, state, state));
    }

    /** Has the last step also run a swap whenever it is undone or redone. */
    public void attach(Runnable swap) {
        Step step = done.pop();
        done.push(new Step(step.label(), step.changes(), swap, step.stateBefore(), step.stateAfter()));
    }

    /**
     * Rewrites the paths in the scene, and in all that undo and redo can bring back, so that they mean the same files
     * from another folder. This is no step, and leaves nothing to save.
     */
    public void changeFolder(Path oldFolder, Path newFolder) {
        List<Changes> steps =
                Stream.concat(done.stream(), undone.stream()).map(Step::changes).toList();
        new FolderChange(oldFolder, newFolder).applyTo(scene, steps);
    }

    private void push(Step step) {
        done.push(step);
        if (done.size() > MOST_STEPS) {
            done.removeLast();
        }
        undone.clear();
        listeners.forEach(Runnable::run);
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Step::label);
    }

    /** Returns the {@link System#nanoTime} at which the step to undo, which must exist, was last done. */
    public long doneAt() {
        return done.element().at();
    }

    public long undoneAt() {
        return undone.element().at();
    }

    public void undo() {
        if (!done.isEmpty()) {
            state = reverse(done, undone).stateBefore();
            listeners.forEach(Runnable::run);
        }
    }

    public void redo() {
        if (!undone.isEmpty()) {
            state = reverse(undone, done).stateAfter();
            listeners.forEach(Runnable::run);
        }
    }

    /** Returns a number that identifies the model's current content, for {@link #markSaved}. */
    public long state() {
        return state;
    }

    public void markSaved(long writtenState) {
        savedState = writtenState;
    }

    public boolean isDirty() {
        return state != savedState;
    }

    private Step reverse(Deque<Step> from, Deque<Step> to) {
        Step step = from.pop();
        step.swap().run();
        Changes inverse = EditRecorder.reverse(scene, step.changes());
        to.push(new Step(step.label(), inverse, step.swap(), step.stateBefore(), step.stateAfter()));
        return step;
    }
}
