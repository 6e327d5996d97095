package org.diorama.terrain.edit;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Stroke;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An open terrain with its one undo history. No method waits: edits run in the order of the calls on a thread of the
 * document's own, and their results reach the owner's thread a moment later.
 */
public final class TerrainDocument {
    private static final long DISK_LIMIT = 8L << 30;
    private static final long MID_STROKE = -1;

    /**
     * The terrain and its history at one moment.
     *
     * @param revision the same for states that differ only in their shadows
     * @param undoLabel empty if there is nothing to undo
     * @param redoLabel empty if there is nothing to redo
     * @param doneAt with undoneAt, the {@link System#nanoTime} at which those two steps were done and undone
     */
    public record State(
            Composition composition, long revision, String undoLabel, String redoLabel, long doneAt, long undoneAt) {
        public TerrainSource source() {
            return composition.source();
        }

        public Terrain terrain() {
            return composition.terrain();
        }

        public boolean isMidStroke() {
            return revision == MID_STROKE;
        }
    }

    private interface Task {
        void run() throws IOException;
    }

    private record OpenStroke(String label, Composition before, Stroke stroke, long startedAt) {}

    private final Executor owner;
    private final Consumer<Throwable> onFailure;
    private final Executor editThread = Workers.serial("Diorama terrain edits");
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicReference<State> undelivered = new AtomicReference<>();
    private final AtomicLong moves = new AtomicLong();
    private volatile State delivered;
    private volatile long abandonedMoves;
    private volatile boolean closed;
    private volatile Progress.Watcher watcher = Progress.Watcher.NONE;

    /** The flag by which the latest edit is called off, and that edit's label if a later one may do so. */
    private volatile AtomicBoolean waiting = new AtomicBoolean();

    private volatile String waitingLabel = "";

    // The following fields belong to the edit thread.
    private final TerrainHistory history =
            new TerrainHistory(Runtime.getRuntime().maxMemory() / 10, DISK_LIMIT);
    private Composition current;
    private State published;
    private @Nullable OpenStroke open;
    private @Nullable TerrainSource unshown;

    /**
     * Opens a document with an empty history.
     *
     * @param owner runs the listeners and the failure handler
     * @param onFailure hears of an edit that has failed, and so has changed nothing
     */
    public TerrainDocument(Composition initial, Executor owner, Consumer<Throwable> onFailure) {
        this.owner = owner;
        this.onFailure = onFailure;
        current = initial;
        published = new State(initial, history.revision(), "", "", 0, 0);
        delivered = published;
    }

    /** Returns the state of which the listeners were last told. */
    public State state() {
        return delivered;
    }

    /** Returns the state after every call so far. The future completes on the document's thread. */
    public CompletableFuture<State> settled() {
        return CompletableFuture.supplyAsync(() -> published, editThread);
    }

    /** Sets what shows the progress of edits, and lets the user cancel one. It is asked on the document's thread. */
    public void setWatcher(Progress.Watcher newWatcher) {
        watcher = newWatcher;
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Makes one undo step, unless the edit changes nothing. */
    public void apply(String label, UnaryOperator<TerrainSource> edit) {
        apply(label, false, edit);
    }

    /**
     * Applies an edit, which may go on from the one before, as a dragged value does.
     *
     * @param continuing whether it shares the latest step, if that has the same label. It then replaces such an edit
     *     that still waits, so a drag never falls behind.
     */
    public void apply(String label, boolean continuing, UnaryOperator<TerrainSource> edit) {
        AtomicBoolean superseded = new AtomicBoolean();
        if (continuing && label.equals(waitingLabel)) {
            waiting.set(true);
        }
        submitAfterStroke(() -> {
            if (!superseded.get()) {
                record(label, continuing, progress -> edit.apply(current.source()));
            }
        });
        waiting = superseded;
        waitingLabel = continuing ? label : "";
    }

    /** Makes one undo step of an edit that reads the finished terrain, and may take long. */
    public void compute(String label, BiFunction<Composition, Progress, TerrainSource> edit) {
        submitAfterStroke(() -> record(label, false, progress -> edit.apply(current, progress)));
    }

    private void record(String label, boolean continuing, Function<Progress, TerrainSource> edit) throws IOException {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Composition next;
        try {
            Progress progress = watcher.watch(label, ended);
            next = current.withSourceKeepingShadows(edit.apply(progress.part(0, 0.3)), progress.part(0.3, 1))
                    .withShadowsMarkedSince(current.terrain());
        } catch (CancellationException changesNothing) {
            return;
        } finally {
            ended.complete(true);
        }
        boolean merges = continuing && label.equals(history.undoLabel());
        if (!merges || !history.extend(current.source(), next.source())) {
            history.record(label, merges ? history.retract(current) : current, next);
        }
        current = next;
    }

    /** Puts another terrain in this one's place as one undo step, with the shadows that it brings. */
    public void replace(String label, Composition next) {
        submitAfterStroke(() -> {
            history.record(label, current, next);
            current = next;
        });
    }

    /** Changes only the shadows, which makes no undo step. It is dropped if the ground has changed since the basis. */
    public void refineShadows(Terrain basis, UnaryOperator<Terrain> refinement) {
        submit(() -> {
            if (current.terrain().castsSameShadows(basis)) {
                current = current.withOcclusion(
                        refinement.apply(current.terrain()).occlusion());
            }
        });
    }

    /** Follows image files that have moved, in the terrain and throughout its history. This is no edit. */
    public void relinkImages(UnaryOperator<ImageSource> move) {
        submitAfterStroke(() -> {
            history.relinkImages(move);
            TerrainSource source = current.source();
            current = current.withSource(source.withSettings(TerrainImages.relinked(source.settings(), move)));
        });
    }

    /** Starts an undo step that lasts until {@link #endStroke} or any other edit. Positions are in metres. */
    public void beginStroke(Brush brush, double x, double z) {
        beginStroke(brush.tool().label(), before -> brush.start(Worksite.of(before), x, z), x, z);
    }

    /** Starts a stroke of any kind, such as one with a filter or the drag of a layer's point. */
    public void beginStroke(String label, Function<Composition, Stroke> start, double x, double z) {
        submitAfterStroke(() -> {
            Stroke stroke = start.apply(current);
            open = new OpenStroke(label, current, stroke, System.nanoTime());
            unshown = stroke.moveTo(x, z, 0);
            showMidStroke();
        });
    }

    /** Moves the open stroke to a point, at a time in seconds since it began. */
    public void continueStroke(double x, double z, double seconds) {
        long move = moves.incrementAndGet();
        submit(() -> {
            OpenStroke active = open;
            if (active != null && move > abandonedMoves && (active.stroke().followsPath() || move == moves.get())) {
                unshown = active.stroke().moveTo(x, z, seconds);
                // While more moves wait, the layers are not computed, so that the brush catches up.
                if (move == moves.get()) {
                    showMidStroke();
                }
            }
        });
    }

    public void endStroke() {
        submit(this::closeStroke);
    }

    /** Takes back a stroke that is still going on, and skips the moves that are waiting. */
    public void cancelStroke() {
        abandonedMoves = moves.get();
        submit(() -> {
            unshown = null;
            OpenStroke active = open;
            open = null;
            if (active != null) {
                current = active.before().withOcclusion(current.terrain().occlusion());
            }
        });
    }

    public void undo() {
        submitAfterStroke(() -> current = history.undo(current));
    }

    public void redo() {
        submitAfterStroke(() -> current = history.redo(current));
    }

    /** Frees the history. Later edits are ignored. */
    public void close() {
        closed = true;
        listeners.clear();
        editThread.execute(history::clear);
    }

    private void closeStroke() {
        showMidStroke();
        OpenStroke active = open;
        open = null;
        if (active != null) {
            Composition before = active.before().withOcclusion(current.terrain().occlusion());
            current = SculptedVoids.filled(before.terrain(), current.withShadowsMarkedSince(before.terrain()));
            history.record(active.label(), before, current);
        }
    }

    /** Finding the stale tiles costs more than a dab, so it waits for the end of the stroke. */
    private void showMidStroke() {
        TerrainSource next = unshown;
        unshown = null;
        current = next == null ? current : current.withSourceKeepingShadows(next);
    }

    /** Submits a task that ends any open stroke before it runs. */
    private void submitAfterStroke(Task task) {
        submit(() -> {
            closeStroke();
            task.run();
        });
    }

    private void submit(Task task) {
        waitingLabel = "";
        editThread.execute(() -> {
            try {
                if (!closed) {
                    task.run();
                    publish();
                }
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                owner.execute(() -> onFailure.accept(e));
            }
        });
    }

    private void publish() {
        OpenStroke active = open;
        State state = active == null
                ? new State(
                        current,
                        history.revision(),
                        history.undoLabel(),
                        history.redoLabel(),
                        history.doneAt(),
                        history.undoneAt())
                : new State(current, MID_STROKE, active.label(), "", active.startedAt(), 0);
        if (!state.equals(published)) {
            published = state;
            if (undelivered.getAndSet(state) == null) {
                owner.execute(() -> {
                    delivered = undelivered.getAndSet(null);
                    listeners.forEach(Runnable::run);
                });
            }
        }
    }
}
