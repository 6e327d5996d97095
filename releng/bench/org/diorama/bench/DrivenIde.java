package org.diorama.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs a class of the test driver in the installed IDE. */
final class DrivenIde {
    private DrivenIde() {}

    /** Returns the lines of figures that the class has written, each split into words. */
    static List<String[]> run(Path checkout, String driverClass, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path log = checkout.resolve("target/" + driverClass + ".log");
        ProcessBuilder ide = new ProcessBuilder(
                        "bash", checkout.resolve("diorama").toString(), "test", "acceptance", driverClass)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        ide.environment().putAll(environment);
        Row.require(ide.start().waitFor() == 0, "see " + log);
        return Files.readAllLines(checkout.resolve("target/acceptance/installed/figures.txt")).stream()
                .map(line -> line.split(" "))
                .toList();
    }
}
