package org.diorama.cli;

import org.diorama.base.InputException;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Validate a terrain, mesh or scene, and the files that it uses.")
final class CheckCommand extends GridOptionsCommand {
    @Override
    void run() throws InputException {
        readSubject(false);
        print(file + ": no errors");
    }
}
