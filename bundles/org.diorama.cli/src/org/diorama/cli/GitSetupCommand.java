package org.diorama.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.diorama.base.InputException;
import org.diorama.base.Printable;
import org.diorama.scene.merge.GitSetup;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "git-setup", description = "Make a Git repository compare and merge scenes and terrains with Diorama.")
final class GitSetupCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Any folder of it. Without one, the current.")
    Path folder = Path.of(".");

    @Option(names = "--program", paramLabel = "NAME", description = "What Git runs, in place of this installation.")
    @Nullable
    String program;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws InputException {
        String named = program;
        Path repository = GitSetup.repositoryOf(folder);
        List<Path> changed = GitSetup.run(repository, named == null ? GitSetup.thisProgram() : List.of(named));
        changed.forEach(file -> print("Wrote " + file));
        print(repository + (changed.isEmpty() ? " was set up already" : " is set up"));
        return 0;
    }

    private void print(String line) {
        Objects.requireNonNull(spec).commandLine().getOut().print(Printable.line(line) + "\n");
    }
}
