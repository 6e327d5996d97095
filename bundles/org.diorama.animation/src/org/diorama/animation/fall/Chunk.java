package org.diorama.animation.fall;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/**
 * A stretch of a simulated fall, as one file of the cache holds it.
 *
 * @param reach holds all that the pieces came near, relative to where the animator stands at first
 * @param failure why the fall cannot go on, as a clause, or empty
 * @param poses the next part of the fall's {@link Recording}
 * @param handover what the next chunk starts from beside the last pose. It is empty if that is as before.
 */
public record Chunk(Bounds reach, String failure, byte[] poses, byte[] handover) {
    /** It is part of every key, and rises whenever the same inputs give another fall. */
    static final int VERSION = 4;

    private static final int MAGIC = 0x4446414c;

    public static Chunk read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), Integer.MAX_VALUE / 2, "bytes");
            Limits.requireMemory(file, 3 * Files.size(file));
            byte[] bytes = Files.readAllBytes(file);
            ByteBuffer in = ByteBuffer.wrap(bytes, 0, Math.max(0, bytes.length - Integer.BYTES));
            if (in.getInt() != MAGIC
                    || checksum(bytes) != ByteBuffer.wrap(bytes).getInt(in.limit())) {
                throw new BufferUnderflowException();
            }
            Bounds reach = new Bounds(
                    in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
            return new Chunk(reach, new String(part(in), StandardCharsets.UTF_8), part(in), part(in));
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Returns the content of the chunk's file, which ends in its checksum. */
    public byte[] bytes() {
        List<byte[]> parts = List.of(failure.getBytes(StandardCharsets.UTF_8), poses, handover);
        int length =
                parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum();
        ByteBuffer out = ByteBuffer.allocate(2 * Integer.BYTES + 6 * Double.BYTES + length)
                .putInt(MAGIC);
        reach.corners().forEach(out::putDouble);
        parts.forEach(part -> out.putInt(part.length).put(part));
        return out.putInt(checksum(out.array())).array();
    }

    static int checksum(byte[] file) {
        CRC32 checksum = new CRC32();
        checksum.update(file, 0, file.length - Integer.BYTES);
        return (int) checksum.getValue();
    }

    private static byte[] part(ByteBuffer in) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] part = new byte[length];
        in.get(part);
        return part;
    }
}
