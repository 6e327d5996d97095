package org.diorama.terrain.io.codec;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** A file that is read in parts. A part that lies outside it is refused before anything is allocated. */
public final class BinaryFile implements Closeable {
    private final Path path;
    private final FileChannel channel;
    private final long length;
    private ByteOrder order = ByteOrder.LITTLE_ENDIAN;

    public BinaryFile(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path);
        this.length = channel.size();
    }

    /** Reads a whole file, and refuses one that does not fit in memory. */
    public static byte[] readAll(Path path) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            return file.read(0, file.length).array();
        }
    }

    public Path path() {
        return path;
    }

    public long length() {
        return length;
    }

    public ByteOrder order() {
        return order;
    }

    public void setOrder(ByteOrder newOrder) {
        order = newOrder;
    }

    public ByteBuffer read(long offset, long count) throws IOException {
        requireInside(offset, count);
        requireBlock(count, 1);
        ByteBuffer buffer = ByteBuffer.allocate((int) count).order(order);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, offset + buffer.position()) < 0) {
                throw new EOFException();
            }
        }
        return buffer.flip();
    }

    public void requireInside(long offset, long count) throws EOFException {
        if (offset < 0 || count < 0 || count > length - offset) {
            throw new EOFException();
        }
    }

    /** Refuses a block that no array can hold, or of which so many copies do not fit in memory. */
    public void requireBlock(long bytes, int copies) throws InputException {
        Limits.requireAtMost(path, bytes, Integer.MAX_VALUE - Long.BYTES, "bytes in one block");
        Limits.requireMemory(path, copies * bytes);
    }

    public InputException refusal(String reason) {
        return new InputException(path, reason);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
