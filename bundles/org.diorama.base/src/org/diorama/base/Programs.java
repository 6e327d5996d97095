package org.diorama.base;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** Finds other programs that the user has installed, and waits for them. */
public final class Programs {
    private static final int POLL_MILLIS = 50;

    /** What is done now and then while a program runs. It gives up the wait by throwing. */
    @FunctionalInterface
    public interface Poll {
        void run() throws IOException;
    }

    private Programs() {}

    /** Finds a program in the folders of the PATH. The name is without Windows's ".exe", but with any ".cmd". */
    public static Optional<Path> find(String name) {
        return find(name, Objects.toString(System.getenv("PATH"), ""));
    }

    /** Relative folders are passed over, so that no program beside a scene is ever run. */
    public static Optional<Path> find(String name, String searchPath) {
        for (String entry : searchPath.split(File.pathSeparator)) {
            File folder = new File(entry.replace("\"", ""));
            File program =
                    new File(folder, File.separatorChar == '\\' && !name.endsWith(".cmd") ? name + ".exe" : name);
            if (folder.isAbsolute() && program.isFile() && program.canExecute()) {
                return Optional.of(program.toPath());
            }
        }
        return Optional.empty();
    }

    /** Waits for a program, and returns its exit code. An interrupt cancels the wait, and does not end the program. */
    public static int await(Process process, Poll poll) throws IOException {
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                poll.run();
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
