package org.diorama.scene.fall;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.diorama.animation.fall.Chunk;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.fall.Obstacle;
import org.diorama.animation.fall.Physics;
import org.diorama.animation.fall.Simulation;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.Workers;
import org.diorama.scene.compile.BakeCache;
import org.diorama.tick.EditorTickable;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Simulates the rest of one fall into the scene's {@link BakeCache}, where the next compilation finds each chunk.
 *
 * @param name of the animator
 * @param cache has the keys of all chunks that the scene has so far
 */
public record FallBake(String name, Fall fall, List<Obstacle> obstacles, BakeCache cache, Physics engine) {
    /** An engine is for one thread. Several falls take turns on it, chunk by chunk. */
    private static final Executor THREAD = Workers.serial("Diorama physics");

    /** Returns whether another bake is for the same fall among the same obstacles, however far either has come. */
    public boolean isSameAs(FallBake other) {
        return fall.script() == other.fall.script()
                && obstacles.equals(other.obstacles)
                && cache.scene().equals(other.cache.scene());
    }

    /**
     * Simulates on the ticker's ticks. The result completes on the ticker's thread. Cancelling it or the progress stops
     * the work, and keeps the chunks that are stored.
     *
     * @param progress gets the share of the whole fall that is done
     * @param stored runs on the ticker's thread after each chunk
     */
    public CompletableFuture<Fall> start(EditorTicker ticker, Progress progress, Runnable stored) {
        return new Work(progress, stored, false).start(ticker);
    }

    /**
     * Simulates and waits for the result, so it is not for the UI thread or a worker.
     *
     * @param mustWrite whether it fails if the cache cannot be written. Otherwise the chunks then stay in memory.
     */
    public Fall run(boolean mustWrite, Progress progress) throws InputException {
        try {
            return EditorTicker.await(ticker -> new Work(progress, () -> {}, mustWrite).start(ticker), progress);
        } catch (CompletionException e) {
            if (e.getCause() instanceof InputException failure) {
                throw failure;
            } else if (e.getCause() instanceof IOException failure) {
                throw new InputException(
                        cache.scene(), "'" + name + "' cannot be simulated: " + failure.getMessage(), e);
            }
            throw e;
        }
    }

    private final class Work implements EditorTickable {
        private final CompletableFuture<Fall> done = new CompletableFuture<>();
        private final Progress progress;
        private final Runnable stored;
        private final boolean mustWrite;
        private CompletableFuture<Fall> running;
        private @Nullable Simulation simulation;
        private volatile double share;

        Work(Progress progress, Runnable stored, boolean mustWrite) {
            this.mustWrite = mustWrite;
            this.progress = progress;
            this.stored = stored;
            running = advance(fall);
        }

        CompletableFuture<Fall> start(EditorTicker ticker) {
            ticker.add(this);
            return done;
        }

        @Override
        public boolean editorTick(long deadline) {
            if (progress.isCancelled()) {
                done.cancel(false);
            } else if (!done.isDone() && running.isDone()) {
                collect();
            } else if (!done.isDone()) {
                progress.report(share);
            }
            return !done.isDone();
        }

        private void collect() {
            try {
                Fall longer = running.join();
                stored.run();
                if (longer.isPending()) {
                    running = advance(longer);
                } else {
                    done.complete(longer);
                }
            } catch (CompletionException e) {
                done.completeExceptionally(e.getCause());
            }
        }

        private CompletableFuture<Fall> advance(Fall from) {
            return CompletableFuture.supplyAsync(() -> simulate(from), THREAD);
        }

        private Fall simulate(Fall from) {
            Progress part = Progress.of(fraction -> share = fraction, done::isDone)
                    .part(from.done() / from.duration(), from.nextDone() / from.duration());
            part.step(0);
            Simulation known = simulation;
            if (known == null) {
                known = new Simulation(engine, from.script(), obstacles);
                simulation = known;
            }
            try {
                Chunk chunk = known.next(from, part);
                String key = from.nameOf(chunk, obstacles);
                Fall longer = from.with(key, chunk);
                Set<String> keys = new HashSet<>(cache.keys());
                keys.addAll(longer.names());
                BakeCache grown = new BakeCache(cache.scene(), cache.kind(), keys);
                BakeCache.Writer writer = file -> SafeFiles.write(file, chunk.bytes());
                if (mustWrite) {
                    grown.write(key, writer);
                } else {
                    grown.store(key, chunk, writer);
                }
                return longer;
            } catch (IOException e) {
                throw new CompletionException(e);
            }
        }
    }
}
