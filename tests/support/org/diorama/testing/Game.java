package org.diorama.testing;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** One of the puppets of tests/puppets, in a process and on an X screen of its own. */
public final class Game implements AutoCloseable {
    public static final List<String> ENGINES = List.of("Jme", "Gdx");

    private final Process process;
    private final BufferedReader answers;
    private final PrintStream commands;

    /** @param samples for each pixel */
    public Game(Path checkout, String engine, int width, int height, int samples) throws IOException {
        Path built = checkout.resolve("releng/maven/puppets/target");
        boolean hasScreen = Boolean.getBoolean("diorama.ownScreen")
                || !System.getProperty("os.name").equals("Linux");
        List<String> command = new ArrayList<>(List.of(
                (hasScreen ? Path.of(System.getProperty("java.home")) : checkout.resolve("releng/xvfb"))
                        .resolve("bin/java")
                        .toString(),
                "-Xmx2g",
                "-Dwidth=" + width,
                "-Dheight=" + height,
                "-Dsamples=" + samples,
                "-cp",
                built.resolve("classes") + File.pathSeparator + built.resolve("dependency") + "/*",
                "puppets." + engine + "Puppet"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process = builder.start();
        answers = process.inputReader(StandardCharsets.UTF_8);
        commands = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Returns the answer to a command, which is the exception if it fails. */
    public String ask(Object... words) throws IOException {
        commands.println(Arrays.stream(words).map(String::valueOf).collect(Collectors.joining("\t")));
        StringBuilder log = new StringBuilder();
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith("=")) {
                return line.substring(1);
            }
            log.append('\n').append(line);
        }
        throw new IOException("The game has ended:" + log);
    }

    /** Gives a command that must succeed. */
    public Game tell(Object... words) throws IOException {
        String answer = ask(words);
        if (!answer.isEmpty()) {
            throw new IOException(answer);
        }
        return this;
    }

    @Override
    public void close() throws InterruptedException {
        commands.close();
        if (!process.waitFor(1, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
