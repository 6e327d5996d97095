package org.diorama.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.diorama.base.InputException;
import org.diorama.base.Printable;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.render.GraphicsException;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.Subject;
import org.diorama.scene.compile.Problem;
import org.diorama.terrain.io.grid.ReadOptions;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command whose first argument is the file that it reads. It succeeds unless it throws. */
abstract class FileCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE", description = "The file to read.")
    Path file = Path.of("");

    @Spec
    private @Nullable CommandSpec spec;

    private final Set<String> warned = new HashSet<>();

    abstract void run() throws IOException, GraphicsException;

    @Override
    public final Integer call() throws IOException, GraphicsException {
        run();
        return 0;
    }

    /** Returns the standard output, for results in a format that has its own way to quote names. */
    PrintWriter out() {
        return commandLine().getOut();
    }

    /** Prints a line of the result. It ends in a bare line feed, so that it is the same bytes everywhere. */
    void print(String line) {
        out().print(Printable.line(line) + "\n");
        out().flush();
    }

    /** Prints a line of warning or progress. */
    private void printToStandardError(String line) {
        commandLine().getErr().println(Printable.line(line));
    }

    ParameterException usageError(String message) {
        return new ParameterException(commandLine(), message);
    }

    ReadOptions readOptions() {
        return ReadOptions.DEFAULT;
    }

    final boolean hasOptions() {
        return !Objects.requireNonNull(spec)
                .commandLine()
                .getParseResult()
                .matchedOptions()
                .isEmpty();
    }

    /**
     * Reads the file, prints its warnings, and throws if it has errors.
     *
     * @param simulates whether to simulate what is missing of a scene's falls
     */
    Subject readSubject(boolean simulates) throws InputException {
        Progress progress =
                SafeFiles.extension(file).equals(SceneFile.EXTENSION) ? progress("Simulating") : Progress.NONE;
        return requireNoErrors(Subject.read(file, readOptions(), simulates, progress));
    }

    Subject requireNoErrors(Subject subject) throws InputException {
        List<Problem> errors = subject.problems().stream().filter(this::failsOn).toList();
        subject.problems().stream().filter(problem -> !failsOn(problem)).forEach(problem -> warn(problem.message()));
        if (!errors.isEmpty()) {
            throw new InputException(
                    file,
                    errors.stream()
                            .map(Problem::message)
                            .map(Printable::line)
                            .distinct()
                            .collect(Collectors.joining("\n  ")));
        }
        return subject;
    }

    boolean failsOn(Problem problem) {
        return problem.isError();
    }

    CompiledScene readScene(boolean simulates) throws InputException {
        if (readSubject(simulates) instanceof Subject.OfScene scene) {
            return scene.scene();
        }
        throw new InputException(file, "it is not a scene");
    }

    /** Prints a warning, unless it has done so before. */
    void warn(String message) {
        if (warned.add(message)) {
            printToStandardError(message.startsWith(file + ": ") ? message : file + ": " + message);
        }
    }

    /** Prints a line at each tenth of the work, once that has taken a second. */
    Progress progress(String task) {
        long start = System.nanoTime();
        return new Progress() {
            private int shownTenths;

            @Override
            public synchronized void report(double fraction) {
                int tenths = (int) (fraction * 10);
                if (tenths > shownTenths && System.nanoTime() - start > 1_000_000_000) {
                    shownTenths = tenths;
                    printToStandardError(task + ": " + tenths * 10 + "%");
                }
            }
        };
    }

    private CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
