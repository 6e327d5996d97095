package org.diorama.base;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * A kind of little-endian file that starts with a magic number and a version, and ends in the CRC-32 of all before.
 *
 * @param noun such as "navigation mesh"
 * @param growth about how many times its size such a file takes in memory
 */
public record CheckedFormat(String noun, int magic, int version, int mostBytes, int growth) {
    /** Reads what follows the version. Damage ends in a {@link BufferUnderflowException}. */
    public interface Body<T> {
        T read(ByteBuffer in) throws InputException;
    }

    public <T> T read(Path file, Body<T> body) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), mostBytes, "bytes");
            Limits.requireMemory(file, growth * Files.size(file));
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            if (in.getInt() != magic) {
                throw new InputException(file, "it is not a Diorama " + noun);
            }
            int found = in.getInt();
            if (found > version) {
                throw InputException.newerFormat(file, found, version);
            }
            int end = in.limit() - Integer.BYTES;
            NumberReader.require(checksum(in.array(), end) == in.getInt(end));
            return body.read(in);
        } catch (BufferUnderflowException e) {
            throw new InputException(file, "the file is damaged or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    public static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }
}
