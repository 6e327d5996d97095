package org.diorama.base;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Writes a file, and flushes a large one to the disk in the background while the rest is written. It remembers a failed
 * write, since a library that writes to it may swallow or reword the exception.
 */
final class DiskStream extends OutputStream {
    private static final int BYTES_BETWEEN_FLUSHES = 4 << 20;

    private final FileChannel channel;
    private final OutputStream out;
    private CompletableFuture<?> flushing = CompletableFuture.completedFuture(this);
    private long unflushed;
    private volatile @Nullable IOException failure;

    DiskStream(FileChannel channel) {
        this.channel = channel;
        out = Channels.newOutputStream(channel);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    @NonNullByDefault({})
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
        unflushed += length;
        if (unflushed >= BYTES_BETWEEN_FLUSHES && flushing.isDone()) {
            unflushed = 0;
            flushing = CompletableFuture.runAsync(this::flushToDisk, task -> new Thread(task, "Diorama disk").start());
        }
    }

    /**
     * Throws the failure of any earlier write. It first waits for a flush under way, because the system reports a
     * failure only to the first call that meets it.
     */
    void throwAnyFailure() throws IOException {
        flushing.join();
        IOException known = failure;
        if (known != null) {
            throw known;
        }
    }

    private void flushToDisk() {
        try {
            channel.force(false);
        } catch (IOException e) {
            failure = e;
        }
    }
}
