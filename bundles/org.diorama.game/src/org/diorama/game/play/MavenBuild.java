package org.diorama.game.play;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.base.Programs;
import org.diorama.base.Progress;

/** Compiles a game with the Maven that the user has, and lists its class path. */
final class MavenBuild {
    private static final String ERROR = "[ERROR] ";
    private static final Pattern COMPILE_ERROR = Pattern.compile("\\[ERROR] (.+\\.java):\\[(\\d{1,9})(?:,\\d+)?] (.+)");
    private static final Pattern GOAL = Pattern.compile("\\[INFO] --- .*");

    /** The export, the resources, the compiler and the class path. */
    private static final int USUAL_GOALS = 4;

    record CompileError(Path file, int line, String message) {}

    /** A build that Maven has given up, with a message for the user. */
    static final class Failure extends IOException {
        private static final long serialVersionUID = 1L;

        final transient List<CompileError> errors;

        Failure(String message, List<CompileError> errors) {
            super(message);
            this.errors = errors;
        }
    }

    private MavenBuild() {}

    /** @param output receives each of Maven's lines, on another thread */
    static void run(GameProject game, Consumer<String> output, Progress progress) throws IOException {
        Process maven = new ProcessBuilder(
                        find(game.folder()).toString(),
                        "--batch-mode",
                        "compile",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                        "-DincludeScope=runtime",
                        "-Dmdep.outputFile=" + GameProject.CLASS_PATH,
                        "-DoutputEncoding=UTF-8")
                .directory(game.folder().toFile())
                .redirectErrorStream(true)
                .start();
        try {
            CompletableFuture<List<String>> lines = CompletableFuture.supplyAsync(
                    () -> read(maven, output, progress), work -> new Thread(work, "Diorama Maven output").start());
            if (Programs.await(maven, () -> progress.step(0)) != 0) {
                throw failure(lines.join());
            }
        } finally {
            maven.descendants().forEach(ProcessHandle::destroy);
            maven.destroy();
        }
    }

    /** Names the first compile error, or else Maven's own first error. */
    static Failure failure(List<String> lines) {
        List<CompileError> errors = lines.stream()
                .flatMap(line -> COMPILE_ERROR.matcher(line).results())
                .map(found -> new CompileError(
                        // Maven puts a slash before the letter of a drive.
                        Path.of(found.group(1).replaceFirst("^/(?=\\w:)", "")),
                        Integer.parseInt(found.group(2)),
                        found.group(3) + symbolAfter(found.group(), lines)))
                .distinct()
                .toList();
        Optional<String> first = errors.stream()
                .map(error -> error.file.getFileName() + ", line " + error.line + ": " + error.message)
                .findFirst()
                .or(() -> lines.stream()
                        .filter(line -> line.startsWith(ERROR))
                        .map(line -> line.substring(ERROR.length()).replaceFirst(" -> \\[Help \\d]$", ""))
                        .findFirst());
        return new Failure(first.orElse("Maven has failed") + "\n\nThe Console view has Maven's output.", errors);
    }

    /** Returns what javac did not find, which it says on the line after the error. */
    private static String symbolAfter(String error, List<String> lines) {
        int next = lines.indexOf(error) + 1;
        String line = next > 0 && next < lines.size() ? lines.get(next).strip() : "";
        return line.startsWith("symbol:") ? line.replaceFirst("symbol: +", ": ") : "";
    }

    private static List<String> read(Process maven, Consumer<String> output, Progress progress) {
        List<String> lines = new ArrayList<>();
        int goals = 0;
        try (BufferedReader in = maven.inputReader()) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                // Some builds of Maven reset the terminal's colours even in batch mode.
                String plain = line.replaceAll("\\e\\[[\\d;]*m", "");
                lines.add(plain);
                output.accept(plain);
                if (GOAL.matcher(plain).matches()) {
                    progress.report(Math.min(1, ++goals / (USUAL_GOALS + 1.0)));
                }
            }
        } catch (IOException stopped) {
            // The exit code says how the build went.
        }
        return lines;
    }

    private static Path find(Path project) throws IOException {
        String ending = File.separatorChar == '\\' ? ".cmd" : "";
        Path wrapper = project.resolve("mvnw" + ending);
        if (Files.isExecutable(wrapper)) {
            return wrapper;
        }
        // A program that is started from the desktop of macOS does not have Homebrew on its PATH.
        Stream<String> folders = Stream.of(
                Optional.ofNullable(System.getenv("MAVEN_HOME"))
                        .map(home -> home + File.separator + "bin")
                        .orElse(""),
                Objects.toString(System.getenv("PATH"), ""),
                "/opt/homebrew/bin",
                "/usr/local/bin");
        return Programs.find("mvn" + ending, String.join(File.pathSeparator, folders.toList()))
                .orElseThrow(() -> new IOException("Maven is not installed. Put mvn on the PATH or name its folder in"
                        + " MAVEN_HOME, and start Diorama again. A wrapper, mvnw, in the project also serves."));
    }
}
