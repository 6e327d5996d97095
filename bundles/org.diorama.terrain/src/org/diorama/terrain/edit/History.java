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
import org.diorama.runtime.terrain.Terrain;

/**
 * Undo and redo. A step costs the tiles that it changed. Beyond the memory limit the furthest steps go to disk, and
 * beyond the other limits they are dropped. It belongs to one thread.
 */
final class History {
    static final int MOST_STEPS = 200;

    /** @param revision names the state that the patch leads to */
    private record Step(String label, Patch patch, long revision) {}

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
    void record(String label, Terrain before, Terrain after) {
        if (Patch.isNeeded(before, after)) {
            discard(redoable);
            undoable.add(new Step(label, new Patch(after, before), revision));
            revision = ++newestRevision;
            keepLimits();
        }
    }

    Terrain undo(Terrain current) throws IOException {
        return move(undoable, redoable, current);
    }

    Terrain redo(Terrain current) throws IOException {
        return move(redoable, undoable, current);
    }

    /** Undoes the latest step for good. */
    Terrain retract(Terrain current) throws IOException {
        Terrain before = undo(current);
        discard(redoable);
        return before;
    }

    void relinkImages(UnaryOperator<ImageSource> move) {
        undoable.forEach(step -> step.patch().relinkImages(move));
        redoable.forEach(step -> step.patch().relinkImages(move));
    }

    void clear() {
        discard(undoable);
        discard(redoable);
    }

    long bytesInMemory() {
        return sum(Patch::bytesInMemory);
    }

    private Terrain move(Deque<Step> from, Deque<Step> to, Terrain current) throws IOException {
        if (from.isEmpty()) {
            return current;
        }
        Terrain next = from.getLast().patch().applyTo(current);
        Step step = from.removeLast();
        step.patch().discard();
        to.add(new Step(step.label(), new Patch(next, current), revision));
        revision = step.revision();
        keepLimits();
        return next;
    }

    private void keepLimits() {
        while (undoable.size() > MOST_STEPS || undoable.size() > 1 && sum(Patch::bytes) > memoryLimit + diskLimit) {
            undoable.removeFirst().patch().discard();
        }
        long excess = bytesInMemory() - memoryLimit;
        for (Deque<Step> steps : List.of(undoable, redoable)) {
            for (Step step : new ArrayList<>(steps)) {
                if (excess > 0) {
                    excess -= step.patch().bytesInMemory();
                    spillOrDrop(steps, step);
                }
            }
        }
    }

    private static void spillOrDrop(Deque<Step> steps, Step step) {
        try {
            step.patch().spill();
        } catch (IOException diskFull) {
            while (steps.contains(step)) {
                steps.removeFirst().patch().discard();
            }
        }
    }

    private long sum(ToLongFunction<Patch> size) {
        return Stream.concat(undoable.stream(), redoable.stream())
                .map(Step::patch)
                .mapToLong(size)
                .sum();
    }

    private static void discard(Deque<Step> steps) {
        steps.forEach(step -> step.patch().discard());
        steps.clear();
    }
}
