package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's two commands in a clone of the last commit, with an empty Maven repository and no test files. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "The window is found through an X server")
class CleanCloneTest {
    @Test
    void opensTheExamplesAndPassesItsTests(@TempDir Path folder) throws Exception {
        assumeTrue(TestData.isLongRun(), "It fetches everything again.");
        Child.run(folder, "git", "clone", TestData.checkout().toUri().toString(), "clone");
        List<String> start = List.of(
                "env",
                "-u",
                "DIORAMA_TEST_DATA",
                "MAVEN_OPTS=-Dmaven.repo.local=" + folder.resolve("maven"),
                "DIORAMA_WORKSPACE=" + folder.resolve("workspace"),
                "clone/diorama");
        try (Child windows = Desktop.windowManager();
                Child ide = new Child(folder.resolve("ide.txt"), Map.of(), start)) {
            ide.await(
                    "the valley",
                    () -> !Desktop.xdotool("search --name valley.diorama").isEmpty());
            assertTrue(windows.isAlive());
        }
        assertTrue(Files.isDirectory(folder.resolve("maven/org/eclipse/tycho")));

        List<String> test = Stream.concat(start.stream(), Stream.of("test")).toList();
        String output = new Child(folder.resolve("test.txt"), Map.of(), test).finish();
        output.lines()
                .filter(line -> line.matches(".*Tests run: .*Skipped: \\d+"))
                .forEach(line -> System.out.println("  in the clone, " + line));
        assertEquals("", Child.run(folder, "git", "-C", "clone", "status", "--porcelain"));
    }
}
