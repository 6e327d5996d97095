package org.diorama.scene.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.fall.FallBake;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Simulates a scene's falls one after another. After an edit, a fall goes on from the last chunk that still holds. */
public final class BakeQueue {
    /** How long after the last change an automatic bake starts, so that none starts during a drag. */
    private static final int PAUSE_MILLIS = 400;

    private static final String AUTOMATIC = "simulateAutomatically";

    private record Run(FallBake bake, AtomicInteger hundredths, CompletableFuture<?> baking) {}

    private final Compilation compilation;
    private final Runnable startAutomatically = this::startAutomatically;
    private final ChangeNotifier changed = new ChangeNotifier();

    /** What has been simulated to its end. It is skipped, so that what cannot be read back is not baked for ever. */
    private final List<FallBake> finished = new ArrayList<>();

    /** What was cancelled or has failed. It waits until it is asked for or changes. */
    private List<FallBake> declined = List.of();

    private @Nullable Run running;
    private boolean active;

    /** Whether the user has started it, so that it does not pause for edits. */
    private boolean asked;

    BakeQueue(Compilation compilation) {
        this.compilation = compilation;
        compilation.changed().add(this::compiled);
    }

    /** Fires when baking starts or ends, and at each hundredth of a fall. */
    public ChangeNotifier changed() {
        return changed;
    }

    public boolean isActive() {
        return active;
    }

    /** Returns the fraction of the animator's fall that is done, if it is being simulated now. */
    public OptionalDouble progress(String animatorId) {
        Run run = running;
        return run != null
                        && compilation
                                .result()
                                .animator(animatorId)
                                .flatMap(CompiledAnimator::bake)
                                .filter(run.bake::isSameAs)
                                .isPresent()
                ? OptionalDouble.of(run.hundredths.get() / 100.0)
                : OptionalDouble.empty();
    }

    /** Whether falls are simulated without being asked for. It holds for all scenes. */
    public boolean isAutomatic() {
        return preferences().getBoolean(AUTOMATIC, true);
    }

    public void setAutomatic(boolean automatic) {
        preferences().putBoolean(AUTOMATIC, automatic);
        declined = List.of();
        startAutomatically();
        changed.fire();
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.diorama.ui");
    }

    public void start() {
        declined = List.of();
        finished.clear();
        active = true;
        asked = true;
        compilation.request();
        changed.fire();
    }

    /** Stops baking. What is done so far stays. */
    public void cancel() {
        Display.getDefault().timerExec(-1, startAutomatically);
        declined = compilation.result().bakes();
        abandon();
        active = false;
        asked = false;
        changed.fire();
    }

    private void abandon() {
        Run run = running;
        running = null;
        if (run != null) {
            run.baking.cancel(false);
        }
    }

    private void compiled() {
        List<FallBake> pending = compilation.result().bakes();
        finished.removeIf(done -> pending.stream().noneMatch(done::isSameAs));
        Run run = running;
        if (run != null && pending.stream().noneMatch(run.bake::isSameAs)) {
            abandon();
            active = asked;
            changed.fire();
        }
        if (active) {
            advance();
        } else {
            Display.getDefault().timerExec(pending.isEmpty() ? -1 : PAUSE_MILLIS, startAutomatically);
        }
    }

    private void startAutomatically() {
        if (isAutomatic() && !active && next().isPresent()) {
            active = true;
            advance();
        }
    }

    private Optional<FallBake> next() {
        return compilation.result().bakes().stream()
                .filter(bake ->
                        Stream.concat(finished.stream(), declined.stream()).noneMatch(bake::isSameAs))
                .findFirst();
    }

    private void advance() {
        if (running == null && compilation.isCurrent()) {
            Optional<FallBake> next = next();
            active = next.isPresent();
            asked &= active;
            next.ifPresent(this::bake);
            changed.fire();
        }
    }

    private void bake(FallBake bake) {
        AtomicInteger hundredths =
                new AtomicInteger((int) (100 * bake.fall().done() / bake.fall().duration()));
        CompletableFuture<?> baking = Jobs.track("Simulating " + bake.name(), shown -> {
            DoubleConsumer reports = fraction -> {
                shown.report(fraction);
                int now = (int) (fraction * 100);
                if (hundredths.getAndAccumulate(now, Math::max) < now) {
                    UiThread.EXECUTOR.execute(changed::fire);
                }
            };
            return bake.start(UiThread.ticker(), Progress.of(reports, shown::isCancelled), compilation::request);
        });
        Run run = new Run(bake, hundredths, baking);
        running = run;
        baking.whenComplete((nothing, failure) -> ended(run, failure));
    }

    private void ended(Run run, @Nullable Throwable failure) {
        if (run != running) {
            return;
        }
        running = null;
        if (failure == null) {
            finished.add(run.bake);
            compilation.request();
        } else {
            cancel();
            Errors.show("Cannot simulate " + run.bake.name(), failure);
        }
    }
}
