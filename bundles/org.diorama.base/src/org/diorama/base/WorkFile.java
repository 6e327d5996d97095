package org.diorama.base;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A name for a file that another program writes, such as ffmpeg. Closing deletes the file. If this process dies first,
 * a later one deletes it when it saves into that folder.
 */
public final class WorkFile implements Closeable {
    /** The other program takes no lock, so this empty file holds one for it. */
    private final Path claim;

    private final FileChannel lock;

    /** Fails if the folder cannot be written. */
    public WorkFile(Path folder) throws IOException {
        claim = TemporaryFiles.nameIn(folder);
        lock = TemporaryFiles.create(claim);
    }

    public Path path() {
        return TemporaryFiles.workOf(claim);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Files.deleteIfExists(path());
        }
        Files.deleteIfExists(claim);
    }
}
