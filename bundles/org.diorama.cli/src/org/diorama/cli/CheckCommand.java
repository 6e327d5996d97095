package org.diorama.cli;

import java.nio.file.Files;
import java.util.TreeSet;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.model.entity.KindsFile;
import org.diorama.scene.compile.Problem;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Validate a terrain, a mesh, a scene or kinds of entity, and the files that it uses.")
final class CheckCommand extends GridOptionsCommand {
    @Override
    boolean failsOn(Problem problem) {
        return !problem.isWarning();
    }

    @Override
    void run() throws InputException {
        if (SafeFiles.extension(file).equals(KindsFile.EXTENSION)) {
            for (String preview : new TreeSet<>(KindsFile.read(file).previews().values())) {
                if (!Files.exists(RelativePaths.find(file.toAbsolutePath().getParent(), preview))) {
                    warn(preview + ": the file does not exist");
                }
            }
        } else {
            readSubject(false);
        }
        print(file + ": no errors");
    }
}
