package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.swt.widgets.ProgressBar;

/** Previews an operation in the editor's pages while its values are tuned, and then applies it. */
final class OperationRun {
    /** Larger terrains are previewed on a copy with this many samples a side. */
    private static final int PREVIEW_SIDE = 1025;

    private final EditorState state;
    private final Toolbox toolbox;
    private final Operation operation;
    private final Runnable follower = this::follow;
    private Object previewed = "";
    private CompletableFuture<Terrain> work = new CompletableFuture<>();
    private Consumer<String> note = text -> {};
    private volatile double fraction;
    private Runnable showProgress = () -> {};

    OperationRun(EditorState state, Operation operation) {
        this.state = state;
        toolbox = state.toolbox();
        this.operation = operation;
    }

    /** Runs until the bar is disposed. */
    void start(ProgressBar bar, Consumer<String> noteTaker) {
        note = noteTaker;
        showProgress = () -> UiThread.ticker().add(deadline -> {
            if (!bar.isDisposed()) {
                bar.setSelection(work.isDone() ? 0 : (int) (100 * fraction));
            }
            return !bar.isDisposed() && !work.isDone();
        });
        state.addListener(follower);
        bar.addDisposeListener(event -> {
            state.removeListener(follower);
            note = text -> {};
            work.cancel(false);
            state.setPreview(null);
        });
        follow();
    }

    Values values() {
        Values values = toolbox.operationValues();
        return operation == Operation.PAINT_BY_RULE ? values.with(Operation.TEMPLATE, toolbox.template()) : values;
    }

    void apply() {
        if (toolbox.isApplying()) {
            return;
        }
        Terrain basis = state.terrain();
        Values used = values();
        if (!isExact() || work.isCompletedExceptionally()) {
            run(operation.toString(), progress -> operation.apply(basis, used, progress));
        }
        toolbox.setApplying(true);
        note.accept("Applying\u2026");
        CompletableFuture<Terrain> awaited = work;
        awaited.whenComplete((result, failure) -> {
            if (result != null) {
                state.document().apply(operation.toString(), current -> combined(current, basis, result));
                toolbox.leaveOperation();
            } else if (work == awaited) {
                toolbox.setApplying(false);
            }
        });
    }

    /** The result with the shadows that were baked meanwhile. */
    private static Terrain combined(Terrain current, Terrain basis, Terrain result) {
        if (!current.castsSameShadows(basis)
                || !current.withOcclusion(basis.occlusion()).equals(basis)) {
            throw new IllegalArgumentException("the terrain was edited meanwhile");
        }
        boolean sameSize = result.heights().tiling().equals(current.heights().tiling());
        return sameSize ? result.withOcclusion(current.occlusion()) : result;
    }

    private boolean isExact() {
        int side = Math.max(
                state.terrain().heights().width(), state.terrain().heights().depth());
        int result = Math.max(values().get(TerrainParameters.WIDTH), values().get(TerrainParameters.DEPTH));
        return side <= PREVIEW_SIDE && (operation != Operation.RESIZE || result <= PREVIEW_SIDE);
    }

    private void follow() {
        Terrain basis = state.terrain();
        Values used = values();
        Object wanted = List.of(state.document().state().revision(), used);
        if (wanted.equals(previewed)) {
            return;
        }
        previewed = wanted;
        run("Previewing " + operation, progress -> operation.preview(basis, used, PREVIEW_SIDE, progress));
        toolbox.setApplying(false);
        note.accept(isExact() ? "" : "The preview shows a smaller copy of the terrain.");
        work.thenAccept(result -> {
            if (!toolbox.isApplying()) {
                // The terrain's own shadows would not fit other heights.
                OcclusionMap none = OcclusionMap.unbaked(
                        result.heights().tiling(), result.occlusion().inclination());
                state.setPreview(result.castsSameShadows(basis) ? result : result.withOcclusion(none));
            }
        });
    }

    private void run(String name, Jobs.Work<Terrain> job) {
        CompletableFuture<Terrain> before = work;
        fraction = 0;
        CompletableFuture<Terrain> started = Jobs.run(
                name,
                progress -> job.run(new Progress() {
                    @Override
                    public void report(double done) {
                        fraction = done;
                        progress.report(done);
                    }

                    @Override
                    public boolean isCancelled() {
                        return progress.isCancelled();
                    }
                }));
        work = started;
        before.cancel(false);
        started.whenComplete((result, failure) -> {
            if (failure != null && work == started) {
                note.accept(
                        failure instanceof IllegalArgumentException ? failure.getMessage() : Errors.explain(failure));
            }
        });
        showProgress.run();
    }
}
