package org.diorama.terrain.ui.panel;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;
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
    private CompletableFuture<Composition> work = new CompletableFuture<>();
    private Consumer<String> note = text -> {};
    private volatile double fraction;
    private Runnable showProgress = () -> {};

    OperationRun(EditorState state, Operation operation) {
        this.state = state;
        toolbox = state.toolbox();
        this.operation = operation;
    }

    /** Starts to preview, and goes on until the progress bar is disposed. */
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
        return operation.paints() ? values.with(Operation.TEMPLATE, toolbox.template()) : values;
    }

    void apply() {
        if (toolbox.isApplying()) {
            return;
        }
        Composition basis = state.document().state().composition();
        Values used = values();
        Function<Composition, Worksite> aim = state.aim();
        if (!isExact() || work.isCompletedExceptionally()) {
            run(
                    operation.label(),
                    progress -> basis.withSourceKeepingShadows(operation.apply(aim.apply(basis), used, progress)));
        }
        toolbox.setApplying(true);
        note.accept("Applying\u2026");
        CompletableFuture<Composition> awaited = work;
        awaited.whenComplete((result, failure) -> {
            if (result != null) {
                state.document().apply(operation.label(), current -> {
                    if (!current.equals(basis.source())) {
                        throw new IllegalArgumentException("the terrain was edited meanwhile");
                    }
                    return result.source();
                });
                toolbox.leaveOperation();
            } else if (work == awaited) {
                toolbox.setApplying(false);
            }
        });
    }

    private boolean isExact() {
        return operation.isPreviewExact(state.terrain(), values(), PREVIEW_SIDE);
    }

    private void follow() {
        Composition basis = state.document().state().composition();
        Values used = values();
        Object wanted = List.of(
                state.document().state().revision(),
                used,
                toolbox.filter(),
                state.selection().id());
        if (wanted.equals(previewed)) {
            return;
        }
        previewed = wanted;
        Function<Composition, Worksite> aim = state.aim();
        run(
                "Previewing " + operation.label(),
                progress -> operation.preview(aim.apply(basis), used, PREVIEW_SIDE, progress));
        toolbox.setApplying(false);
        note.accept(operation
                .outcome(state.terrain(), used)
                .orElse(isExact() ? "" : "The preview shows a smaller copy of the terrain."));
        work.thenAccept(result -> {
            if (!toolbox.isApplying()) {
                state.setPreview(result.terrain());
            }
        });
    }

    private void run(String name, Jobs.Work<Composition> job) {
        CompletableFuture<Composition> before = work;
        fraction = 0;
        CompletableFuture<Composition> started = Jobs.run(
                name,
                progress -> job.run(Progress.of(
                        done -> {
                            fraction = done;
                            progress.report(done);
                        },
                        progress::isCancelled)));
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
