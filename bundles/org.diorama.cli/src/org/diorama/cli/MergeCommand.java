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
import org.diorama.scene.merge.Document;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = {
            "Join what two sides have changed in a scene or terrain. FILE is their common base.",
            "After conflicts it exits with 1, and OUT shows our side and holds theirs."
        })
final class MergeCommand extends FileCommand {
    @Parameters(index = "1", paramLabel = "OURS", description = "Our version.")
    Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    Path theirs = Path.of("");

    @Parameters(index = "3", paramLabel = "OUT", description = "The file to write, which may be OURS.")
    Path output = Path.of("");

    @Option(names = "--name", paramLabel = "PATH", description = "The file that OUT is a temporary copy of.")
    @Nullable
    Path name;

    @Override
    void run() throws IOException {
        Path given = name;
        Path home = given == null ? output : given;
        new OutputGuard(List.of(file, theirs)).check(output);
        // Git gives an empty base if both sides have added the file.
        Optional<Document> base =
                Limits.sizeOf(file) == 0 ? Optional.empty() : Optional.of(Document.read(file, home, Progress.NONE));
        Progress progress = progress("Merging");
        Document.Merged merged = Document.merge(
                base,
                Document.read(ours, home, progress.part(0, 0.1)),
                Document.read(theirs, home, progress.part(0.1, 0.2)),
                home,
                progress.part(0.2, 0.8));
        SafeFiles.write(output, out -> merged.document().write(out, home, progress.part(0.8, 1)));
        if (!merged.conflicts().isEmpty()) {
            throw new InputException(
                    home,
                    merged.conflicts().stream()
                            .map(Change::text)
                            .map(Printable::line)
                            .collect(Collectors.joining(
                                    "\n",
                                    "it shows our side of these conflicts, and holds theirs until they are settled\n",
                                    "")));
        }
    }
}
