package org.diorama.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.diorama.assets.actor.LogoField;
import org.diorama.base.SafeFiles;
import org.diorama.base.output.OutputGuard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "logo", description = "Make an actor's logo, a distance field, from a black-and-white image.")
final class LogoCommand extends FileCommand {
    @Parameters(index = "1", paramLabel = "OUT", description = "The PNG file to write.")
    Path output = Path.of("");

    @Option(names = "--size", paramLabel = "PIXELS", description = "The side of the field. The default is 256.")
    int size = LogoField.DEFAULT_SIZE;

    @Override
    void run() throws IOException {
        if (!SafeFiles.extension(output).equals("png")) {
            throw usageError("The name of the file to write must end in .png");
        } else if (size < LogoField.SMALLEST || size > LogoField.LARGEST) {
            throw usageError("--size must lie from " + LogoField.SMALLEST + " to " + LogoField.LARGEST);
        }
        OutputGuard guard = new OutputGuard(List.of(file));
        if (guard.isInput(output)) {
            throw usageError("The field must not replace the image that it is made from");
        }
        guard.check(output);
        LogoField.write(file, output, size, progress("Measuring"));
    }
}
