package org.diorama.viewport.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.diorama.render.GraphicsException;
import org.diorama.render.RenderThread;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;

/**
 * Keeps a screen showing the wanted view, with one frame in flight at a time: drafts while the picture changes, then
 * one full frame, and then frames of ever more samples. After the last of those, or hidden, it does nothing.
 */
public final class FrameLoop {
    private static final int REST_MILLIS = 160;
    /** A drag often pauses, so the full frame waits longer while a button is held. */
    private static final int HELD_REST_MILLIS = 450;

    private static final int OVERDUE_MILLIS = 2000;

    private static final String SHUTDOWN_KEY = "org.diorama.viewport.shutdown";

    private final Screen screen;
    private final Canvas canvas;
    private final Supplier<View> wanted;
    private final UnaryOperator<View> finished;
    private final ViewRenderer renderer = new ViewRenderer();
    private final DraftPolicy policy = new DraftPolicy();
    private final List<Consumer<List<String>>> warningListeners = new ArrayList<>();
    private final List<Consumer<Frame>> frameListeners = new ArrayList<>();
    private final Runnable refine = this::refine;
    private final Runnable markOverdue = () -> setOverdue(true);
    private final List<Consumer<Boolean>> overdueListeners = new ArrayList<>();
    /** The newest frame, and the one on the screen, which is older while the newest is being prepared for that. */
    private @Nullable Frame drawn;

    private @Nullable Frame shown;
    private boolean isPreparing;
    /** The full view that the last request stood for. */
    private @Nullable View requested;

    private Future<?> inFlight = CompletableFuture.completedFuture(null);
    /** Whether the frame in flight improves on the last, and so is cancelled when the picture changes again. */
    private boolean isRefining;

    /** Whether the frame in flight adds samples. It also gives way to a change of overlays, or of its take. */
    private boolean isSampling;

    private Take sampled = Take.PLAIN;
    /**
     * Whether the frame in flight is taking long. It is then cancelled when the scene changes, so that undo ends the
     * wait.
     */
    private boolean isOverdue;

    private boolean busy;
    private boolean checkIsDue;
    private boolean isRested;
    private boolean isHeld;

    /**
     * @param wanted gives a view of one sample
     * @param finished gives such a view all its samples. It is asked only at rest.
     */
    public FrameLoop(Screen screen, Supplier<View> wanted, UnaryOperator<View> finished) {
        this.finished = finished;
        this.screen = screen;
        this.wanted = wanted;
        canvas = screen.canvas();
        Display display = canvas.getDisplay();
        if (display.getData(SHUTDOWN_KEY) == null) {
            display.setData(SHUTDOWN_KEY, true);
            display.disposeExec(RenderThread::shutdown);
        }
        canvas.addListener(SWT.Paint, event -> changed());
        canvas.addListener(SWT.Dispose, event -> {
            display.timerExec(-1, refine);
            display.timerExec(-1, markOverdue);
            inFlight.cancel(false);
            renderer.close();
        });
    }

    /** Tells the loop that the wanted view may have changed. Changes made in one event go into one frame. */
    public void changed() {
        if (!checkIsDue) {
            checkIsDue = true;
            screen.later(() -> {
                checkIsDue = false;
                advance();
            });
        }
    }

    /** Tells the loop whether a mouse button is down. */
    void setHeld(boolean held) {
        isHeld = held;
        awaitRest();
    }

    public void addWarningListener(Consumer<List<String>> listener) {
        warningListeners.add(listener);
    }

    public void addOverdueListener(Consumer<Boolean> listener) {
        overdueListeners.add(listener);
    }

    public void addFrameListener(Consumer<Frame> listener) {
        frameListeners.add(listener);
    }

    public Optional<Frame> shown() {
        return Optional.ofNullable(shown);
    }

    public boolean isSettled() {
        Frame frame = drawn;
        View full = wanted.get();
        return frame != null
                && frame == shown
                && !busy
                && looksAlike(frame.view().plain(), full)
                && policy.further(finished.apply(full), frame.view()).isEmpty();
    }

    private static boolean looksAlike(View a, View b) {
        return a.hasSamePicture(b) && a.overlays().equals(b.overlays()) && a.pixelsPerPoint() == b.pixelsPerPoint();
    }

    private void advance() {
        View last = requested;
        if (busy
                && last != null
                && (isRefining && !last.hasSamePicture(wanted.get())
                        || isSampling
                                && (!looksAlike(last, wanted.get()) || sampled.wanted() > 1 && !isCurrent(sampled))
                        || isOverdue && last.scene() != wanted.get().scene())) {
            inFlight.cancel(false);
        }
        if (busy || !canvas.isVisible() || canvas.getClientArea().isEmpty()) {
            return;
        }
        View full = wanted.get();
        Frame frame = drawn;
        if (last == null || !last.hasSamePicture(full)) {
            request(full, policy.whileChanging(full), false);
        } else if (frame != null && frame.view().draft() && !isRested) {
            if (!looksAlike(last, full)) {
                request(full, frame.view().withOverlays(full.overlays()), false);
            }
        } else if (frame != null && frame.view().draft()) {
            request(full, policy.atRest(full, frame.view()), true);
        } else if (!looksAlike(last, full)) {
            Take take = frame == null ? full.take() : frame.view().take();
            boolean keepsSamples = take.wanted() > 1 && isCurrent(take);
            request(full, keepsSamples ? full.withTake(take) : full, keepsSamples);
        } else if (frame != null && isRested) {
            policy.further(finished.apply(full), frame.view()).ifPresent(next -> {
                request(full, next, true);
                // However many samples there are, each takes no longer than a frame did.
                canvas.getDisplay().timerExec(-1, markOverdue);
                isSampling = true;
                sampled = next.take();
            });
        }
    }

    private boolean isCurrent(Take take) {
        return take.upTo(1).equals(finished.apply(wanted.get()).take().upTo(1));
    }

    private void request(View full, View actual, boolean refines) {
        isRefining = refines;
        isSampling = false;
        canvas.getDisplay().timerExec(OVERDUE_MILLIS, markOverdue);
        requested = full;
        busy = true;
        CompletableFuture<Frame> result = renderer.request(actual);
        inFlight = result;
        result.whenComplete((frame, failure) -> screen.later(() -> {
            busy = false;
            canvas.getDisplay().timerExec(-1, markOverdue);
            setOverdue(false);
            if (failure == null) {
                receive(frame);
            } else if (result.isCancelled()) {
                advance();
            } else {
                fail(failure instanceof CompletionException ? failure.getCause() : failure);
            }
        }));
    }

    private void setOverdue(boolean overdue) {
        if (overdue != isOverdue) {
            isOverdue = overdue;
            overdueListeners.forEach(listener -> listener.accept(overdue));
        }
        if (overdue) {
            policy.learnSlow();
            if (drawn == null) {
                screen.showMessage("Drawing…");
            }
            advance();
        }
    }

    private void receive(Frame frame) {
        Frame before = drawn;
        drawn = frame;
        if (before == null || !before.view().hasSamePicture(frame.view())) {
            policy.learn(frame);
            isRested = isSampling;
            awaitRest();
        }
        // The next frame is drawn while this one is put on the screen.
        advance();
        prepare();
    }

    /** Has the screen prepare the newest frame, and then shows it. Frames that are outdated meanwhile are skipped. */
    private void prepare() {
        Frame frame = drawn;
        if (isPreparing || frame == null || frame == shown) {
            return;
        }
        isPreparing = true;
        CompletableFuture<?> preparing = screen.prepare(frame.pixels());
        if (preparing.isDone()) {
            prepared(frame, preparing);
        } else {
            preparing.whenComplete((done, failure) -> screen.later(() -> prepared(frame, preparing)));
        }
    }

    private void prepared(Frame frame, CompletableFuture<?> preparing) {
        isPreparing = false;
        // This throws what went wrong, which the event loop's handler logs.
        preparing.join();
        if (drawn != null) {
            show(frame);
            prepare();
        }
    }

    private void show(Frame frame) {
        Frame before = shown;
        shown = frame;
        screen.show(frame.pixels());
        frameListeners.forEach(listener -> listener.accept(frame));
        if (!frame.warnings().equals(before == null ? List.of() : before.warnings())) {
            warningListeners.forEach(listener -> listener.accept(frame.warnings()));
        }
    }

    private void fail(Throwable failure) {
        drawn = null;
        shown = null;
        changed();
        if (failure instanceof GraphicsException) {
            screen.showMessage(failure.getMessage());
        } else {
            screen.showMessage("The scene cannot be drawn: " + failure);
            // The event loop's handler logs it.
            throw new IllegalStateException("The scene cannot be drawn", failure);
        }
    }

    private void awaitRest() {
        if (drawn != null) {
            canvas.getDisplay().timerExec(isHeld ? HELD_REST_MILLIS : REST_MILLIS, refine);
        }
    }

    private void refine() {
        isRested = true;
        advance();
    }
}
