package org.diorama.cli;

import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.scene.merge.Document;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** A command that reads versions of one scene or terrain, which may be temporary copies in another folder. */
abstract class VersionsCommand extends FileCommand {
    @Option(
            names = "--name",
            paramLabel = "PATH",
            description = "The file that these are copies of. Messages name it, and paths count from its folder.")
    @Nullable
    Path name;

    /**
     * @param role what messages call the version of a named file
     * @param home the file of which it is a version, unless one is named
     */
    final Document read(Path version, String role, Path home, Progress progress) throws InputException {
        Path named = name;
        try {
            return Document.read(version, named == null ? home : named.normalize(), progress);
        } catch (InputException e) {
            throw named == null
                    ? new InputException(version, e.reason(), e)
                    : new InputException(named.normalize(), role + " cannot be read: " + e.reason(), e);
        }
    }
}
