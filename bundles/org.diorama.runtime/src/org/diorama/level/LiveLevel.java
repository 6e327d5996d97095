package org.diorama.level;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.System.Logger;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.UnfinishedExport;

/**
 * A level that follows its files. A thread of its own loads each new export, and the game takes that up when it polls.
 * What it hands over was read from one whole export. While the files are damaged, the game keeps what it has.
 *
 * <pre>{@code
 * LiveLevel<Level> live = LiveLevel.open("level", Level::load);
 * build(live.current());
 * live.poll().ifPresent(this::build);    // once a frame
 * }</pre>
 *
 * @param <T> what the game makes of a level. If that is {@link AutoCloseable}, those that are never handed over are
 *     closed, on any thread. The others are the game's to close
 */
public final class LiveLevel<T> implements Closeable {
    /**
     * The system property that names a folder or jar to open instead of any location. With a dot and a location after
     * it, the property replaces only that location.
     */
    public static final String PROPERTY = "diorama.level";

    /**
     * Reads all that the game needs of a level's files. They may change as soon as it returns.
     *
     * @param <T> what it makes of them
     */
    @FunctionalInterface
    public interface Loader<T> {
        /**
         * Reads a level, on any thread but never on two at once. If an export begins meanwhile, the result or failure
         * is dropped, and it is called again.
         *
         * @param folder holds level.json, and may be on the file system of a jar
         * @throws IOException if a file is missing or damaged, with a message that names it
         */
        T load(Path folder) throws IOException;
    }

    private record Loaded<T>(T value, Path folder) {}

    private static final Logger LOG = System.getLogger(LiveLevel.class.getName());
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final LevelLocation location;
    private final Loader<T> loader;
    private final Duration patience;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final AtomicReference<Optional<Loaded<T>>> waiting = new AtomicReference<>(Optional.empty());
    private volatile Optional<IOException> problem = Optional.empty();
    private volatile Loaded<T> current;

    /** The stamps that the last load, or the last failure, was about. */
    private Map<Path, FileStamp> settled = Map.of();

    /** @param patience how long an unfinished export may change nothing before it counts as cut short */
    LiveLevel(LevelLocation location, Loader<T> loader, Duration patience) throws IOException {
        this.location = location;
        this.loader = loader;
        this.patience = patience;
        current = loadWhole(location.stamps());
    }

    /**
     * Loads a level on the caller's thread, and starts to watch it. It waits for an export that is under way.
     *
     * @param location a level's folder or a jar with a level; or else that folder on the class path, such as {@code
     *     "level"}. {@link #PROPERTY} overrides it
     * @throws IOException if there is no level, it is damaged, or its export was cut short, with a message for users
     *     that names the file and the cause
     */
    public static <T> LiveLevel<T> open(String location, Loader<T> loader) throws IOException {
        return new LiveLevel<>(LevelLocation.find(location), loader, Duration.ofSeconds(10)).watched();
    }

    /** Returns what was handed over last: the first level, until {@link #poll} has returned another. */
    public T current() {
        return current.value();
    }

    /**
     * Hands over the newest level, if one has been loaded since the last call. It does not wait, so call it in every
     * frame. Paths into a jar stay usable until the next level is handed over.
     */
    public Optional<T> poll() {
        Optional<Loaded<T>> next = waiting.getAndSet(Optional.empty());
        next.ifPresent(loaded -> {
            closeJarOf(current.folder());
            current = loaded;
        });
        return next.map(Loaded::value);
    }

    /** Returns why the files cannot be loaded as they are now. It is also logged once, through {@link Logger}. */
    public Optional<IOException> problem() {
        return problem;
    }

    /** Stops watching, and closes the level's jar. It does not wait for a load that is under way. */
    @Override
    public void close() {
        closed.countDown();
        offer(Optional.empty());
        closeJarOf(current.folder());
    }

    LiveLevel<T> watched() {
        Thread watcher = new Thread(this::watch, "Diorama level watcher");
        watcher.setDaemon(true);
        watcher.start();
        return this;
    }

    private void watch() {
        Map<Path, FileStamp> seen = settled;
        while (closed.getCount() > 0) {
            try {
                Map<Path, FileStamp> before = seen;
                seen = stampsAfterPause();
                // Other programs leave no mark while they copy, so the files must also have come to rest.
                if (seen.equals(before) && !seen.equals(settled)) {
                    Loaded<T> loaded = loadWhole(seen);
                    problem = Optional.empty();
                    offer(Optional.of(loaded));
                }
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                report(e);
            }
        }
        offer(Optional.empty());
    }

    private void report(Throwable failure) {
        if (closed.getCount() > 0) {
            String reason = Limits.isOutOfMemory(failure) ? "it " + Limits.fullHeapAdvice() : failure.toString();
            IOException worded =
                    failure instanceof IOException known ? known : new InputException(location.file(), reason, failure);
            problem = Optional.of(worded);
            LOG.log(Logger.Level.WARNING, "The level stays as it was. " + worded.getMessage());
        }
    }

    /** Loads until no export has overlapped the loading. One that came and went meanwhile shows in the stamps. */
    private Loaded<T> loadWhole(Map<Path, FileStamp> first) throws IOException {
        Map<Path, FileStamp> stamps = first;
        long changedAt = System.nanoTime();
        while (true) {
            settled = stamps;
            if (!UnfinishedExport.isIn(location.file())) {
                Optional<Loaded<T>> loaded = loadIfUnchanged();
                if (loaded.isPresent()) {
                    return loaded.get();
                }
            } else if (System.nanoTime() - changedAt > patience.toNanos()) {
                throw new InputException(location.file(), "an export into it was cut short. Export again");
            }
            stamps = stampsAfterPause();
            changedAt = stamps.equals(settled) ? changedAt : System.nanoTime();
        }
    }

    private Optional<Loaded<T>> loadIfUnchanged() throws IOException {
        Path folder = location.file();
        Loaded<T> loaded;
        try {
            folder = location.open();
            loaded = new Loaded<>(loader.load(folder), folder);
        } catch (IOException | RuntimeException e) {
            closeJarOf(folder);
            if (isUnchanged()) {
                throw e;
            }
            return Optional.empty();
        }
        if (isUnchanged()) {
            return Optional.of(loaded);
        }
        discard(loaded);
        return Optional.empty();
    }

    private boolean isUnchanged() throws IOException {
        return !UnfinishedExport.isIn(location.file()) && location.stamps().equals(settled);
    }

    /** The pause grows with the folder, so that watching thousands of files takes a small share of one core. */
    private Map<Path, FileStamp> stampsAfterPause() throws IOException {
        try {
            long pause = PAUSE_NANOS + settled.size() * TimeUnit.MICROSECONDS.toNanos(100);
            if (!closed.await(pause, TimeUnit.NANOSECONDS)) {
                return location.stamps();
            }
        } catch (InterruptedException e) {
            closed.countDown();
            Thread.currentThread().interrupt();
        }
        throw new InterruptedIOException(location.file() + ": loading was stopped");
    }

    private void offer(Optional<Loaded<T>> next) {
        waiting.getAndSet(next).ifPresent(this::discard);
    }

    private void discard(Loaded<T> unused) {
        if (unused.value() instanceof AutoCloseable value) {
            closeOrLog(value);
        }
        closeJarOf(unused.folder());
    }

    private static void closeJarOf(Path folder) {
        if (folder.getFileSystem() != FileSystems.getDefault()) {
            closeOrLog(folder.getFileSystem());
        }
    }

    private static void closeOrLog(AutoCloseable resource) {
        try {
            resource.close();
        } catch (Exception e) {
            LOG.log(Logger.Level.WARNING, "An earlier level could not be closed.", e);
        }
    }
}
