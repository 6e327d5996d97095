package org.diorama.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Printable;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.merge.Change;
import org.diorama.base.output.OutputGuard;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = {
            "Join what two sides have changed in a scene or terrain. FILE is their common base.",
            "After conflicts it exits with 1, and OUT shows our side and holds theirs."
        })
final class MergeCommand extends VersionsCommand {
    @Parameters(index = "1", paramLabel = "OURS", description = "Our version.")
    Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    Path theirs = Path.of("");

    @Parameters(index = "3", paramLabel = "OUT", description = "The file to write, which may be OURS.")
    Path output = Path.of("");

    @Override
    void run() throws IOException {
        new OutputGuard(List.of(file, theirs)).check(output);
        // Git says by itself which file it is merging.
        Progress progress = name == null ? progress("Merging") : Progress.NONE;
        // Git gives an empty base if both sides have added the file.
        Conflicts conflicts = Conflicts.merge(
                Limits.sizeOf(file) == 0
                        ? Optional.empty()
                        : Optional.of(read(file, "the base", output, progress.part(0, 0.15))),
                read(ours, "our side", output, progress.part(0.15, 0.3)),
                read(theirs, "their side", output, progress.part(0.3, 0.45)),
                progress.part(0.45, 0.7));
        Document merged = conflicts.document(progress.part(0.7, 0.85));
        SafeFiles.write(output, out -> merged.write(out, progress.part(0.85, 1)));
        if (!conflicts.open().isEmpty()) {
            throw new InputException(
                    merged.home(),
                    "it shows our side and holds theirs. Open it to settle these conflicts, given from ours to theirs\n"
                            + conflicts.open().stream()
                                    .map(Change::text)
                                    .map(Printable::line)
                                    .collect(Collectors.joining("\n")));
        }
    }
}
