package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.diorama.testing.TestData;

/** A program that a test has started. Closing ends it, with all that it has started. */
final class Child implements AutoCloseable {
    static final int MILLIS_BETWEEN_LOOKS = 200;

    private final Process process;
    private final Path output;

    /** @param output takes all that it prints, and lies in the folder where it runs */
    Child(Path output, Map<String, String> variables, List<String> command) throws IOException {
        this.output = output;
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Files.createDirectories(output.getParent()).toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(variables);
        process = builder.start();
    }

    /** Returns the output of a command that ended well. */
    static String run(Path folder, String... command) throws IOException, InterruptedException {
        return new Child(folder.resolve("output.txt"), Map.of(), List.of(command)).finish();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    String output() throws IOException {
        return new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
    }

    String finish() throws IOException, InterruptedException {
        return finish(0);
    }

    /** Waits for the end with this exit code, and returns the output. */
    String finish(int code) throws IOException, InterruptedException {
        try {
            boolean ended = process.waitFor(TestData.isLongRun() ? 50 : 9, TimeUnit.MINUTES);
            assertTrue(ended && process.exitValue() == code, output + " tells of a bad end:\n" + output());
            return output();
        } finally {
            close();
        }
    }

    /** Waits for something that the program is to bring about. */
    void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(TestData.isLongRun() ? 20 : 2);
        while (!condition.call()) {
            if (!isAlive() || System.nanoTime() > deadline) {
                fail("Gave up waiting for " + what + "\n" + output());
            }
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
