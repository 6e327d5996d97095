package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.scene.Bakes;
import org.diorama.scene.CompiledAnimator;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Bakes a scene's stale animators one after another. An edit to the one being baked starts it again. */
public final class BakeQueue {
    /** How long after the last edit an automatic bake starts. */
    private static final int PAUSE_MILLIS = 1000;

    /**
     * The size of the largest automatic bake. A larger one waits to be asked for, so that the user sees its size first.
     */
    private static final long MOST_AUTOMATIC_BYTES = 64L << 20;

    private static final String AUTOMATIC = "bakeAutomatically";

    private record Run(CompiledAnimator animator, AtomicInteger hundredths, CompletableFuture<?> baking) {}

    private final Compilation compilation;
    private final Runnable startAutomatically = () -> start(MOST_AUTOMATIC_BYTES);
    private final ChangeNotifier changed = new ChangeNotifier();
    /**
     * The bake files that this run has written. They are skipped, so that one which cannot be read back is not baked
     * for ever.
     */
    private final Set<Path> written = new HashSet<>();

    private @Nullable Run running;
    private boolean active;
    private long mostBytes;

    BakeQueue(Compilation compilation) {
        this.compilation = compilation;
        compilation.changed().add(this::advance);
    }

    /** Fires when baking starts or ends, and at each hundredth of an animator's bake. */
    public ChangeNotifier changed() {
        return changed;
    }

    public boolean isActive() {
        return active;
    }

    /** Returns the fraction of the animator's bake that is done, if it is being baked now. */
    public OptionalDouble progress(String animatorId) {
        Run run = running;
        return run != null && run.animator.object().id().equals(animatorId)
                ? OptionalDouble.of(run.hundredths.get() / 100.0)
                : OptionalDouble.empty();
    }

    /** Whether baking starts by itself after an edit. It holds for all scenes. */
    public boolean isAutomatic() {
        return preferences().getBoolean(AUTOMATIC, false);
    }

    public void setAutomatic(boolean automatic) {
        preferences().putBoolean(AUTOMATIC, automatic);
        edited();
        changed.fire();
    }

    void edited() {
        Display.getDefault().timerExec(isAutomatic() ? PAUSE_MILLIS : -1, startAutomatically);
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.diorama.ui");
    }

    public void start() {
        start(Long.MAX_VALUE);
    }

    private void start(long limit) {
        mostBytes = active ? Math.max(mostBytes, limit) : limit;
        active = true;
        written.clear();
        compilation.request();
        changed.fire();
    }

    public void cancel() {
        Display.getDefault().timerExec(-1, startAutomatically);
        active = false;
        abandon();
        changed.fire();
    }

    private void abandon() {
        Run run = running;
        running = null;
        if (run != null) {
            run.baking.cancel(false);
        }
    }

    private void advance() {
        var stale = compilation.result().stale().stream()
                .filter(animator -> !written.contains(animator.bakeFile()) && animator.bakeBytes() <= mostBytes)
                .toList();
        Run run = running;
        if (run != null
                && stale.stream().noneMatch(animator -> animator.bakeFile().equals(run.animator.bakeFile()))) {
            abandon();
        }
        if (active && running == null && compilation.isCurrent()) {
            active = !stale.isEmpty();
            if (active) {
                bake(stale.get(0));
            }
            changed.fire();
        }
    }

    private void bake(CompiledAnimator animator) {
        String name = "Baking " + animator.object().name() + " (" + Numbers.bytes(animator.bakeBytes()) + ")";
        AtomicInteger hundredths = new AtomicInteger();
        CompletableFuture<?> baking = Jobs.track(name, shown -> {
            DoubleConsumer reports = fraction -> {
                shown.report(fraction);
                int now = (int) (fraction * 100);
                if (hundredths.getAndSet(now) != now) {
                    UiThread.EXECUTOR.execute(changed::fire);
                }
            };
            return Bakes.bake(animator, UiThread.ticker(), Progress.of(reports, shown::isCancelled));
        });
        Run run = new Run(animator, hundredths, baking);
        running = run;
        baking.whenComplete((nothing, failure) -> finished(run, failure));
    }

    private void finished(Run run, @Nullable Throwable failure) {
        if (run != running) {
            return;
        }
        running = null;
        if (failure == null) {
            written.add(run.animator.bakeFile());
            compilation.request();
        } else {
            cancel();
            Errors.show("Cannot bake " + run.animator.object().name(), failure);
        }
    }
}
