package org.diorama.ui.draft;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.PlatformUI;

/**
 * Keeps a document's {@link Draft} up to date: a second after the last edit, and every ten seconds while edits go on.
 * No timer runs between edits. It belongs to the UI thread, and writes on a thread that all keepers share.
 */
public final class DraftKeeper {
    private static final int PAUSE_MILLIS = 1000;
    private static final long LONGEST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final int EXIT_PATIENCE_SECONDS = 5;
    private static final Executor WRITER = startWriter();
    private static boolean isForcedExit;

    /** The unsaved edits at one moment. */
    @FunctionalInterface
    public interface Content {
        /**
         * Writes the edits, off the UI thread. The folder still holds what was written since the last {@link #restart}.
         */
        void writeTo(Path folder, Progress progress) throws IOException;
    }

    /** @param basis the version of the file to which the edits were made */
    public record Snapshot(Path file, FileStamp basis, Content content) {}

    private final Supplier<Optional<Snapshot>> source;
    private final Runnable timer = this::flush;
    private final List<Draft> outdated = new ArrayList<>();
    private @Nullable Draft draft;
    private OptionalLong waitingSince = OptionalLong.empty();
    private boolean writing;
    private boolean flushAgain;
    private boolean warned;
    private volatile boolean closed;

    /** @param source gives nothing while there are no unsaved edits */
    public DraftKeeper(Supplier<Optional<Snapshot>> source) {
        this.source = source;
    }

    /** Notes that the document has changed, and schedules a write. */
    public void edited() {
        long now = System.nanoTime();
        waitingSince = OptionalLong.of(waitingSince.orElse(now));
        if (!closed && now - waitingSince.getAsLong() < LONGEST_WAIT_NANOS) {
            Display.getCurrent().timerExec(PAUSE_MILLIS, timer);
        }
    }

    /** Starts afresh, as after a save. The draft so far is deleted once any edits that remain are in a new one. */
    public void restart() {
        Draft old = draft;
        draft = null;
        if (old != null) {
            outdated.add(old);
        }
        flush();
    }

    /** Takes over a draft whose edits the document now has, and deletes it once they are in the keeper's own. */
    public void supersede(Draft restored) {
        restored.claim();
        outdated.add(restored);
        edited();
    }

    /** Deletes the draft, unless the workbench is closing without having asked what to save. */
    public void close() {
        closed = true;
        if (!isForcedExit) {
            restart();
        }
    }

    private void flush() {
        Display.getCurrent().timerExec(-1, timer);
        waitingSince = OptionalLong.empty();
        flushAgain = writing && !closed;
        if (flushAgain || closed && isForcedExit) {
            return;
        }
        Optional<Snapshot> snapshot = closed ? Optional.empty() : source.get();
        if (snapshot.isEmpty() && outdated.isEmpty()) {
            return;
        }
        Draft target = Objects.requireNonNullElseGet(draft, Draft::create);
        draft = snapshot.isPresent() ? target : draft;
        List<Draft> deleted = List.copyOf(outdated);
        writing = true;
        CompletableFuture.runAsync(() -> write(target, snapshot, deleted), WRITER)
                .whenCompleteAsync((done, failure) -> finish(deleted, failure), UiThread.EXECUTOR);
    }

    private void write(Draft target, Optional<Snapshot> snapshot, List<Draft> deleted) {
        Progress untilClosed = Progress.of(fraction -> {}, () -> closed);
        try {
            if (snapshot.isPresent()) {
                snapshot.get().content().writeTo(Files.createDirectories(target.folder()), untilClosed);
                target.label(snapshot.get().file(), snapshot.get().basis());
            }
            for (Draft old : deleted) {
                old.delete();
            }
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }

    private void finish(List<Draft> deleted, @Nullable Throwable failure) {
        writing = false;
        if (failure == null) {
            outdated.removeAll(deleted);
        } else if (!warned && !closed) {
            warned = true;
            MessageDialog.openWarning(
                    null,
                    "Unsaved Edits Are at Risk",
                    "Diorama cannot keep the copy of your edits that it offers back after a crash. Save your work"
                            + " soon.\n\n" + Errors.explain(failure));
        }
        if (flushAgain) {
            flush();
        }
    }

    private static Executor startWriter() {
        Executor writer = Workers.serial("Diorama drafts");
        PlatformUI.getWorkbench().addWorkbenchListener(new IWorkbenchListener() {
            @Override
            @NonNullByDefault({})
            public boolean preShutdown(IWorkbench workbench, boolean forced) {
                isForcedExit = forced;
                return true;
            }

            @Override
            @NonNullByDefault({})
            public void postShutdown(IWorkbench workbench) {}
        });
        // Edits that the user chose not to save must not come back at the next start.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> CompletableFuture.runAsync(() -> {}, writer)
                        .completeOnTimeout(null, EXIT_PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join()));
        return writer;
    }
}
