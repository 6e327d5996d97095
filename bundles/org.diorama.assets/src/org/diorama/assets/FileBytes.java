package org.diorama.assets;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The bytes of an image or a mesh file, or a span of them. Those on disk are read anew for each use, and are equal when
 * they are the same span of the same version of a file.
 *
 * @param file is named in messages
 * @param held the bytes, if they are in memory. The array is shared and never written.
 */
public record FileBytes(Path file, long offset, long length, FileStamp stamp, byte @Nullable [] held) {
    private static final long LARGEST_ARRAY = Integer.MAX_VALUE - 16;

    /** Refers to the whole of a file as it is now, and reads nothing. */
    public static FileBytes of(Path file) throws InputException {
        try {
            return new FileBytes(file, 0, Limits.sizeOf(file), FileStamp.of(file), null);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Takes over bytes that came out of a file. */
    public static FileBytes of(Path file, byte[] bytes) {
        return new FileBytes(file, 0, bytes.length, FileStamp.MISSING, bytes);
    }

    /** Returns a span of these bytes, or refuses one that goes beyond them. */
    public FileBytes slice(long start, long count) throws InputException {
        if (start < 0 || count < 0 || start + count > length) {
            throw new InputException(file, "the file ends early");
        }
        return new FileBytes(file, offset + start, count, stamp, held);
    }

    /** Returns the same bytes in memory, where they outlast the file. */
    public FileBytes inMemory() throws InputException {
        return of(file, read());
    }

    /** Returns the bytes, after checking that they fit into the memory. The caller must not change them. */
    public byte[] read() throws InputException {
        byte[] all = held;
        if (all != null && all.length == length) {
            return all;
        }
        Limits.requireAtMost(file, length, LARGEST_ARRAY, "bytes");
        Limits.requireMemory(file, 2 * length);
        try (InputStream in = open()) {
            byte[] bytes = new byte[(int) length];
            new DataInputStream(in).readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Opens a stream at the first byte. On disk it may go on beyond the last. */
    public InputStream open() throws IOException {
        byte[] all = held;
        if (all != null) {
            return new ByteArrayInputStream(all, (int) offset, (int) length);
        } else if (!FileStamp.of(file).equals(stamp)) {
            throw new InputException(file, "it has changed or gone since it was opened");
        }
        InputStream in = new BufferedInputStream(Files.newInputStream(file));
        in.skipNBytes(offset);
        return in;
    }
}
