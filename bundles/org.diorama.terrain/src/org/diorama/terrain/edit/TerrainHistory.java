package org.diorama.terrain.edit;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/**
 * The undo history of a terrain. A step costs the tiles that it changed. Beyond the memory limit the furthest steps go
 * to disk, and beyond the other limits they are dropped. It belongs to one thread.
 */
final class TerrainHistory {
    static final int MOST_STEPS = 200;

    /**
     * One step that can be undone or redone.
     *
     * @param revision identifies the state that the delta leads to
     * @param at the {@link System#nanoTime} at which it was last done or undone
     */
    private record Step(String label, TerrainDelta delta, long revision, long at) {
        Step(String label, TerrainDelta delta, long revision) {
            this(label, delta, revision, System.nanoTime());
        }
    }

    private final long memoryLimit;
    private final long diskLimit;
    private final Deque<Step> undoable = new ArrayDeque<>();
    private final Deque<Step> redoable = new ArrayDeque<>();
    private long revision;
    private long newestRevision;

    /** Makes an empty history, whose two limits are given in bytes. */
    TerrainHistory(long memoryLimit, long diskLimit) {
        this.memoryLimit = memoryLimit;
        this.diskLimit = diskLimit;
    }

    /** Returns a number that identifies the present state. Undo and redo return to earlier numbers. */
    long revision() {
        return revision;
    }

    /** Returns the label of the step that an undo would take back, or an empty text if there is none. */
    String undoLabel() {
        return undoable.isEmpty() ? "" : undoable.getLast().label();
    }

    /** Returns the label of the step that a redo would repeat, or an empty text if there is none. */
    String redoLabel() {
        return redoable.isEmpty() ? "" : redoable.getLast().label();
    }

    long doneAt() {
        return undoable.isEmpty() ? 0 : undoable.getLast().at();
    }

    long undoneAt() {
        return redoable.isEmpty() ? 0 : redoable.getLast().at();
    }

    /** Lets the latest step also take back a further edit, if it can do so as it is. Returns whether it can. */
    boolean extend(TerrainSource before, TerrainSource after) {
        boolean holds = before.maps().equals(after.maps())
                && !undoable.getLast().delta().restoresSettingsOf(after);
        if (holds) {
            discard(redoable);
            revision = ++newestRevision;
        }
        return holds;
    }

    /** Records an edit as a step, unless it changed nothing. */
    void record(String label, Composition before, Composition after) {
        if (TerrainDelta.isNeeded(before.source(), after.source())) {
            discard(redoable);
            undoable.add(new Step(label, new TerrainDelta(after, before), revision));
            revision = ++newestRevision;
            keepLimits();
        }
    }

    Composition undo(Composition current) throws IOException {
        return move(undoable, redoable, current);
    }

    Composition redo(Composition current) throws IOException {
        return move(redoable, undoable, current);
    }

    /** Undoes the latest step, and leaves nothing to redo. */
    Composition retract(Composition current) throws IOException {
        Composition before = undo(current);
        discard(redoable);
        return before;
    }

    void relinkImages(UnaryOperator<ImageSource> move) {
        undoable.forEach(step -> step.delta().relinkImages(move));
        redoable.forEach(step -> step.delta().relinkImages(move));
    }

    void clear() {
        discard(undoable);
        discard(redoable);
    }

    long bytesInMemory() {
        return sum(TerrainDelta::bytesInMemory);
    }

    private Composition move(Deque<Step> from, Deque<Step> to, Composition current) throws IOException {
        if (from.isEmpty()) {
            return current;
        }
        Composition next = from.getLast().delta().applyTo(current);
        Step step = from.removeLast();
        step.delta().discard();
        to.add(new Step(step.label(), new TerrainDelta(next, current), revision));
        revision = step.revision();
        keepLimits();
        return next;
    }

    private void keepLimits() {
        while (undoable.size() > MOST_STEPS
                || undoable.size() > 1 && sum(TerrainDelta::bytes) > memoryLimit + diskLimit) {
            undoable.removeFirst().delta().discard();
        }
        long excess = bytesInMemory() - memoryLimit;
        for (Deque<Step> steps : List.of(undoable, redoable)) {
            for (Step step : new ArrayList<>(steps)) {
                if (excess > 0) {
                    excess -= step.delta().bytesInMemory();
                    spillOrDrop(steps, step);
                }
            }
        }
    }

    private static void spillOrDrop(Deque<Step> steps, Step step) {
        try {
            step.delta().spill();
        } catch (IOException diskFull) {
            while (steps.contains(step)) {
                steps.removeFirst().delta().discard();
            }
        }
    }

    private long sum(ToLongFunction<TerrainDelta> size) {
        return Stream.concat(undoable.stream(), redoable.stream())
                .map(Step::delta)
                .mapToLong(size)
                .sum();
    }

    private static void discard(Deque<Step> steps) {
        steps.forEach(step -> step.delta().discard());
        steps.clear();
    }
}
