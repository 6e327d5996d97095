package org.diorama.base;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A name for a scratch folder, or for a file that another program writes, such as ffmpeg. Closing deletes it, and so
 * does Ctrl+C. If this process is killed first, a later one deletes it when it writes into that folder.
 */
public final class WorkFile implements Closeable {
    /** The other program takes no lock, so this empty file holds one for it. */
    private final Path claim;

    private final FileChannel lock;

    /** Reserves a name in the folder, and fails if the folder cannot be written. */
    public WorkFile(Path folder) throws IOException {
        claim = TemporaryFiles.nameIn(folder);
        lock = TemporaryFiles.create(claim);
    }

    /** Creates an empty folder that only this user can open, among the system's temporary files. */
    public static WorkFile scratchFolder() throws IOException {
        WorkFile work = new WorkFile(
                Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().normalize());
        try {
            // A temporary folder comes with private permissions on every system.
            Files.move(Files.createTempDirectory(work.claim.getParent(), "diorama"), work.path());
            return work;
        } catch (IOException e) {
            work.close();
            throw e;
        }
    }

    public Path path() {
        return TemporaryFiles.workOf(claim);
    }

    @Override
    public void close() throws IOException {
        lock.close();
        TemporaryFiles.discard(claim);
    }
}
