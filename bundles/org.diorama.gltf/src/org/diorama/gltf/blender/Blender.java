package org.diorama.gltf.blender;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Programs;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.SavedText;
import org.diorama.base.WorkFile;

/**
 * One installed Blender. It runs as a process of its own, with its factory settings and so without the user's add-ons,
 * and it runs no script or driver of the file.
 *
 * @param timeLimit after which the process is ended
 */
public record Blender(Path program, Duration timeLimit) {
    private static final String VARIABLE = "DIORAMA_BLENDER";

    /** Tells the user that it is missing, as a clause. */
    static final String MISSING =
            "this format is read through Blender, which was not found. Install it from blender.org, or set " + VARIABLE
                    + " to its program. Or export the model as glTF";

    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);
    private static final Pattern REPORT = Pattern.compile("^Diorama (\\w+) (.*)$", Pattern.MULTILINE);

    /**
     * What a conversion gave beside the GLB file.
     *
     * @param used the images and libraries that the file refers to, missing ones too
     * @param warnings clauses
     */
    record Outcome(List<Path> used, List<String> warnings) {}

    /** Finds the program that the environment names, or else one on the PATH or where its installers put it. */
    public static Optional<Blender> find() {
        String named = Objects.toString(System.getenv(VARIABLE), "");
        Optional<Path> program = named.isBlank()
                ? Programs.find("blender").or(Blender::installed)
                : Optional.of(new File(named)).filter(File::isFile).map(File::toPath);
        return program.map(found -> new Blender(found, TIME_LIMIT));
    }

    /** On Windows each version has a folder, and the newest is taken. */
    private static Optional<Path> installed() {
        File[] versions =
                new File(Objects.toString(System.getenv("ProgramFiles"), ""), "Blender Foundation").listFiles();
        String folders = Stream.concat(
                        Stream.of(versions == null ? new File[0] : versions)
                                .map(File::getPath)
                                .sorted(Comparator.reverseOrder()),
                        Stream.of("/Applications/Blender.app/Contents/MacOS"))
                .collect(Collectors.joining(File.pathSeparator));
        return Programs.find("blender", folders).or(() -> Programs.find("Blender", folders));
    }

    static byte[] script() throws IOException {
        try (InputStream in = Blender.class.getResourceAsStream("/blender/convert.py")) {
            return in.readAllBytes();
        }
    }

    /** Converts a file, whose path is absolute, and writes the target whole or not at all. */
    Outcome convert(Path source, Path target, Progress progress) throws IOException {
        try (WorkFile work = WorkFile.scratchFolder()) {
            Path script = Files.write(work.path().resolve("convert.py"), script());
            Path converted = work.path().resolve("converted.glb");
            Path log = work.path().resolve("log");
            List<String> command = List.of(
                    program.toString(),
                    "--background",
                    "--factory-startup",
                    "--disable-autoexec",
                    "-noaudio",
                    "--python-exit-code",
                    "1",
                    "--python",
                    script.toString(),
                    "--",
                    source.toString(),
                    converted.toString());
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(work.path().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().put("TMPDIR", work.path().toString());
            int exitCode = run(builder.start(), source, log, progress);
            if (exitCode != 0 || !Files.exists(converted)) {
                String said = reports(log, "fails").findFirst().orElse("it ended with the code " + exitCode);
                throw new InputException(
                        source,
                        "Blender could not convert it: "
                                + said.replace(source.toString(), String.valueOf(source.getFileName())));
            }
            SafeFiles.write(target, out -> Files.copy(converted, out));
            return new Outcome(
                    Stream.concat(reports(log, "uses"), reports(log, "misses"))
                            .map(Path::of)
                            .toList(),
                    Stream.concat(
                                    reports(log, "misses").map(path -> "the file " + path + " is missing"),
                                    reports(log, "warns"))
                            .toList());
        }
    }

    /** Waits for the process, and ends it with all that it started on cancelling, at the time limit or with Java. */
    private int run(Process process, Path source, Path log, Progress progress) throws IOException {
        Runnable end = () -> {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        };
        Thread lastAction = new Thread(end, "Diorama cleanup");
        long deadline = System.nanoTime() + timeLimit.toNanos();
        try {
            Runtime.getRuntime().addShutdownHook(lastAction);
            process.getOutputStream().close();
            return Programs.await(process, () -> {
                progress.step(Math.min(1, (0.2 + reports(log, "reaches").count()) / 3));
                if (System.nanoTime() > deadline) {
                    throw new InputException(
                            source,
                            "Blender took more than " + timeLimit.toSeconds()
                                    + " seconds to convert it, and was stopped. Export it as glTF there");
                }
            });
        } finally {
            end.run();
            try {
                Runtime.getRuntime().removeShutdownHook(lastAction);
            } catch (IllegalStateException endingAlready) {
                // The hook has run.
            }
        }
    }

    /** Returns the texts of the script's reports that have a word. */
    private static Stream<String> reports(Path log, String word) throws IOException {
        return REPORT.matcher(SavedText.decode(Files.readAllBytes(log)))
                .results()
                .filter(report -> report.group(1).equals(word))
                .map(report -> report.group(2));
    }
}
