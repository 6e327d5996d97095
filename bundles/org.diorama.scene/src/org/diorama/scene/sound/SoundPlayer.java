package org.diorama.scene.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.diorama.assets.sound.Samples;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.tick.Workers;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Lets a soundtrack be heard where a playhead is. The sound follows the playhead, so pictures never wait for a device,
 * and without one nothing happens. No method waits: a thread of its own holds the device while there is something to
 * play.
 */
public final class SoundPlayer {

    /**
     * Where the playhead was at one moment, and how it goes on. One that is not playing is being scrubbed.
     *
     * @param nanos that moment, by {@link System#nanoTime}
     * @param seeks a number that changes whenever the playhead is put somewhere by hand
     */
    public record Cue(
            Soundtrack soundtrack,
            double time,
            long nanos,
            long seeks,
            boolean isPlaying,
            double speed,
            PlayRange range,
            boolean loops) {

        public Cue {
            loops = loops && isPlaying && range.end() > range.start();
            speed = isPlaying ? speed : 1;
        }

        double timeAt(long later) {
            return wrapped(time + speed * (later - nanos) / 1e9);
        }

        double wrapped(double unwrapped) {
            return loops ? range.wrapped(unwrapped) : unwrapped;
        }

        /** Returns the seconds of the clock by which a time is behind another, the shorter way round the loop. */
        double lagOf(double position, double due) {
            return (loops ? Math.IEEEremainder(due - position, range.end() - range.start()) : due - position) / speed;
        }
    }

    private static final AudioFormat FORMAT = new AudioFormat(SoundFeed.RATE, Short.SIZE, 2, true, false);

    /** The device holds 80 ms, which outlasts a pause for garbage collection and is still quick to answer. */
    private static final int BUFFER_BYTES = 8 * SoundFeed.BLOCK * FORMAT.getFrameSize();

    /** For this long after a failure to open a device, none is looked for. */
    private static final long NANOS_UNTIL_RETRY = 5_000_000_000L;

    private static final long NANOS_PER_BLOCK = 1_000_000_000L * SoundFeed.BLOCK / SoundFeed.RATE;

    private final Supplier<Optional<SourceDataLine>> device;
    private final LongSupplier clock;
    private final Executor thread;
    private final long idleMillis;

    private @Nullable Cue cue;
    private boolean running;
    private long retryAt;

    public SoundPlayer() {
        this(SoundPlayer::openDevice, System::nanoTime, Workers.serial("Diorama sound"), 30_000);
    }

    /**
     * @param device opens a line, if there is one
     * @param idleMillis for how long the line stays open with nothing to play, since opening takes a while
     */
    SoundPlayer(Supplier<Optional<SourceDataLine>> device, LongSupplier clock, Executor thread, long idleMillis) {
        this.device = device;
        this.clock = clock;
        this.thread = thread;
        this.idleMillis = idleMillis;
        retryAt = clock.getAsLong();
    }

    /** Plays on from a cue, or for one that is not playing, plays a moment. */
    public synchronized void follow(Cue next) {
        cue = next.soundtrack().sounds().isEmpty() ? null : next;
        notifyAll();
        if (cue != null && !running && clock.getAsLong() - retryAt >= 0) {
            running = true;
            thread.execute(this::run);
        }
    }

    public synchronized void stop() {
        cue = null;
    }

    private void run() {
        boolean hasFailed = true;
        try (SourceDataLine line = device.get().orElse(null)) {
            hasFailed = line == null || !feed(line);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            ended(hasFailed);
        }
    }

    private synchronized void ended(boolean hasFailed) {
        running = false;
        retryAt = clock.getAsLong() + (hasFailed ? NANOS_UNTIL_RETRY : 0);
        Cue waiting = cue;
        if (waiting != null) {
            follow(waiting);
        }
    }

    /** Writes blocks until it has been idle for long. It returns false if the device goes away, or is none. */
    private boolean feed(SourceDataLine line) throws InterruptedException {
        SoundFeed feed = new SoundFeed();
        ByteBuffer bytes = ByteBuffer.allocate(SoundFeed.BLOCK * FORMAT.getFrameSize());
        line.start();
        long playedUntil = clock.getAsLong();
        while (true) {
            long queued = (line.getBufferSize() - line.available()) / FORMAT.getFrameSize();
            float[] block = feed.next(present(feed), clock.getAsLong() + queued * 1_000_000_000 / SoundFeed.RATE);
            if (block != null) {
                bytes.clear().order(ByteOrder.LITTLE_ENDIAN);
                for (float level : block) {
                    bytes.putShort(Samples.of(level));
                }
                // A dummy device takes all that it is given at once, and would keep a core busy.
                playedUntil = Math.max(playedUntil, clock.getAsLong()) + NANOS_PER_BLOCK / 2;
                if (line.write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()
                        || playedUntil - clock.getAsLong() > NANOS_UNTIL_RETRY) {
                    return false;
                }
            } else if (!awaitCue()) {
                return true;
            }
        }
    }

    private synchronized @Nullable Cue present(SoundFeed feed) {
        Cue known = cue;
        cue = known != null && feed.hasFinished(known) ? null : known;
        return cue;
    }

    private synchronized boolean awaitCue() throws InterruptedException {
        if (cue == null) {
            wait(idleMillis);
        }
        return cue != null;
    }

    private static Optional<SourceDataLine> openDevice() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, BUFFER_BYTES);
            return Optional.of(line);
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException | LinkageError noDevice) {
            return Optional.empty();
        }
    }
}
