package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.base.SafeFiles;
import org.diorama.testing.ChildJvm;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving on a full disk, and beside another process. {@link KilledJobsTest} has the kills. */
class InterruptedSavingTest {
    @TempDir
    Path folder;

    /** Past the limit, in blocks of 512 or 1,024 bytes, the system refuses writes as it does on a full disk. */
    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesTheOldFilesAndSaysWhichWereNotSaved(int blocks) throws Exception {
        Saver.save(folder, 0, Assertions::fail);
        Map<String, ByteBuffer> saved = contents(folder);
        Map<String, ByteBuffer> bakes = contents(folder.resolve(".bakes"));
        ProcessBuilder limited = ChildJvm.of(Saver.class, "256m", folder, 1, 1);
        limited.command().addAll(0, List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"));
        limited.environment().put("LC_ALL", "C");

        String output = ChildJvm.run(limited);

        for (String name : Saver.FILES) {
            assertTrue(output.contains(folder.resolve(name) + ": File too large"), output);
        }
        assertTrue(output.contains(".bake: File too large"), output);
        assertEquals(saved, contents(folder));
        assertEquals(bakes, contents(folder.resolve(".bakes")));
        assertEquals(List.of(), leftovers());
    }

    @Test
    void tidyingUpSparesWhatAnotherProcessIsWriting() throws IOException {
        Path file = folder.resolve("slow");
        SafeFiles.write(file, out -> {
            try {
                ChildJvm.run(ChildJvm.of(Saver.class, "256m", folder, 0, 0));
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            out.write('x');
        });
        assertEquals("x", Files.readString(file));
    }

    private List<Path> leftovers() {
        return Stream.of(folder, folder.resolve(".bakes"))
                .filter(Files::exists)
                .flatMap(parent -> Stream.of(parent.toFile().list())
                        .filter(name -> name.endsWith(".tmp"))
                        .map(parent::resolve))
                .toList();
    }

    private static Map<String, ByteBuffer> contents(Path folder) throws IOException {
        Map<String, ByteBuffer> contents = new HashMap<>();
        for (String name : folder.toFile().list()) {
            if (Files.isRegularFile(folder.resolve(name)) && !name.endsWith(".tmp")) {
                contents.put(name, ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))));
            }
        }
        return contents;
    }
}
