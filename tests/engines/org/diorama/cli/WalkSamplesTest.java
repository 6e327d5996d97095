package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the samples against the island's names. The long acceptance tests build them with Maven, and run them. */
class WalkSamplesTest {
    @Test
    void bothAreShortAndCompile(@TempDir Path folder) throws IOException {
        Path checkout = TestData.checkout();
        Shots.run(
                "level",
                checkout.resolve("examples/island.diorama"),
                folder.resolve("level"),
                "--class",
                "walk.Island",
                "--sources",
                folder);
        String libraries;
        try (Stream<Path> jars = Files.list(checkout.resolve("releng/maven/puppets/target/dependency"))) {
            libraries = jars.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        }
        for (String sample : List.of("jme-walk", "gdx-walk")) {
            Path source = checkout.resolve("samples/" + sample + "/src/main/java/walk/Walk.java");
            StringWriter log = new StringWriter();
            PrintWriter out = new PrintWriter(log, true);
            int status = ToolProvider.findFirst("javac")
                    .orElseThrow()
                    .run(
                            out,
                            out,
                            "-proc:none",
                            "-cp",
                            libraries,
                            "-d",
                            folder.resolve(sample).toString(),
                            source.toString(),
                            folder.resolve("walk/Island.java").toString());
            assertEquals(0, status, log::toString);
            assertTrue(Files.readAllLines(source).size() < 120, sample);
        }
    }
}
