package org.diorama.base;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.testing.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkFileTest {
    @TempDir
    Path folder;

    @Test
    void itOutlastsSavesUntilItIsClosed() throws Exception {
        try (WorkFile work = new WorkFile(folder)) {
            Files.writeString(work.path(), "frames");
            SafeFiles.write(folder.resolve("saved"), new byte[1]);
            ChildJvm.run(ChildJvm.of(WorkFileTest.class, "32m", folder, "save"));
            assertEquals("frames", Files.readString(work.path()));
        }
        assertEquals(List.of("saved"), List.of(folder.toFile().list()));
    }

    @Test
    void aSaveDeletesItOnceItsProcessIsGone() throws Exception {
        Process child = ChildJvm.of(WorkFileTest.class, "32m", folder, "work").start();
        Path work;
        try (BufferedReader output = child.inputReader()) {
            work = folder.resolve(output.readLine());
            child.toHandle().destroyForcibly();
            child.waitFor();
        } finally {
            child.destroyForcibly();
        }
        assertEquals("frames", Files.readString(work));
        SafeFiles.write(folder.resolve("saved"), new byte[1]);
        assertFalse(Files.exists(work));
        assertEquals(List.of("saved"), List.of(folder.toFile().list()));
    }

    /** Arguments: the folder, and "save", or "work" to print a work file's name and wait. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        if (args[1].equals("save")) {
            SafeFiles.write(folder.resolve("saved"), new byte[1]);
            return;
        }
        try (WorkFile work = new WorkFile(folder)) {
            System.out.println(Files.writeString(work.path(), "frames").getFileName());
            System.in.read();
        }
    }
}
