package org.diorama.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the checkout, and the public test files that are kept outside it. */
public final class TestData {
    private TestData() {}

    /** Returns the checkout's top folder. Eclipse names none, and starts a test in the folder tests. */
    public static Path checkout() {
        return Path.of(System.getProperty("diorama.root", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** Whether {@code ./diorama test --long} asked for full sizes. */
    public static boolean isLongRun() {
        return Boolean.getBoolean("diorama.test.long");
    }

    /** A public test file. The test is skipped without the data folder, and fails if the folder lacks the file. */
    public static Path file(String relativePath) {
        Optional<Path> file = find(relativePath);
        assumeTrue(file.isPresent(), "The public test files are absent. DIORAMA_TEST_DATA names their folder.");
        return file.get();
    }

    /** A public test file, or nothing without the data folder. */
    public static Optional<Path> find(String relativePath) {
        String named = System.getenv("DIORAMA_TEST_DATA");
        Path folder =
                checkout().resolve(named == null ? "../shared/data" : named).normalize();
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        Path file = folder.resolve(relativePath);
        assertTrue(Files.exists(file), file + " is missing");
        return Optional.of(file);
    }
}
