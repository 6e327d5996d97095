package org.diorama.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Retries operations on files that are in use. On Windows and in shared folders, a virus scanner or an indexer holds a
 * new file for a moment.
 */
final class BusyFiles {
    /** The pauses double, and add up to about two and a half seconds. */
    private static final int FIRST_PAUSE_MILLIS = 10;

    private static final int RETRIES = 8;

    interface Action {
        void run() throws IOException;
    }

    private BusyFiles() {}

    /** Runs a move or a deletion, and runs it again while it fails as it does on a file that is in use. */
    static void retry(Action action) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                action.run();
                return;
            } catch (FileSystemException e) {
                // Windows reports a held file as denied access, or as a sharing violation with no class of its own.
                boolean mayBeHeld = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayBeHeld || retries == RETRIES) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << retries));
            }
        }
    }
}
