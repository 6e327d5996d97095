package org.diorama.cli;

import org.diorama.base.InputException;
import org.diorama.scene.compile.Problem;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Validate a terrain, mesh or scene, and the files that it uses.")
final class CheckCommand extends GridOptionsCommand {
    @Override
    boolean failsOn(Problem problem) {
        return !problem.isWarning();
    }

    @Override
    void run() throws InputException {
        readSubject(false);
        print(file + ": no errors");
    }
}
