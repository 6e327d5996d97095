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

/**
 * Undo and redo. A step costs the tiles that it changed. Beyond the memory limit the furthest steps go to disk, and
 * beyond the other limits they are dropped. It belongs to one thread.
 */
final class History {
    static final int MOST_STEPS = 200;

    /** @param revision names the state that the delta leads to */
    private record Step(String label, TerrainDelta delta, long revision) {}

    private final long memoryLimit;
    private final long diskLimit;
    private final Deque<Step> undoable = new ArrayDeque<>();
    private final Deque<Step> redoable = new ArrayDeque<>();
    private long revision;
    private long newestRevision;

    /** Both limits are in bytes. */
    History(long memoryLimit, long diskLimit) {
        this.memoryLimit = memoryLimit;
        this.diskLimit = diskLimit;
    }

    /** Names the present state. Undo and redo return to earlier names. */
    long revision() {
        return revision;
    }

    /** Empty if there is nothing to undo. */
    String undoLabel() {
        return undoable.isEmpty() ? "" : undoable.getLast().label();
    }

    /** Empty if there is nothing to redo. */
    String redoLabel() {
        return redoable.isEmpty() ? "" : redoable.getLast().label();
    }

    /** An edit that changed nothing leaves no step. */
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

    /** Undoes the latest step for good. */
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
        while (undoable.size() > MOST_STEPS || undoable.size() > 1 && sum(TerrainDelta::bytes) > memoryLimit + diskLimit) {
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
