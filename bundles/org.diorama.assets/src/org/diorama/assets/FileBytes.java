package org.diorama.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** Reads the whole of an image or a mesh file. */
public final class FileBytes {
    private static final long LARGEST_FILE = Integer.MAX_VALUE - 16;

    private FileBytes() {}

    /** Returns all bytes of a file, after checking that they fit into the memory. */
    public static byte[] read(Path file) throws InputException {
        try {
            long size = Limits.sizeOf(file);
            Limits.requireAtMost(file, size, LARGEST_FILE, "bytes");
            Limits.requireMemory(file, 2 * size);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
