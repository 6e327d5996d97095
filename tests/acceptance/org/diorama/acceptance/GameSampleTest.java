package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds the walking samples against dist/maven as the guide says, and plays them. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It calls mvn without a shell")
class GameSampleTest {
    /** A local repository of its own keeps older jars out. */
    @TempDir
    static Path repository;

    @ParameterizedTest
    @ValueSource(strings = {"jme", "gdx"})
    void theSampleGetsNoMoreThanItNeedsAndGreetsAPlayerWhoFallsOnTheSquare(String engine, @TempDir Path folder)
            throws Exception {
        assumeTrue(TestData.isLongRun(), "It fetches the engine again.");
        Path checkout = TestData.checkout();
        Path sample = checkout.resolve("samples/" + engine + "-walk");
        Files.copy(sample.resolve("pom.xml"), folder.resolve("pom.xml"));
        Folders.copy(sample.resolve("src"), folder.resolve("src"));
        Child.run(
                folder,
                "mvn",
                "-B",
                "compile",
                "-Ddiorama.repository=" + checkout.resolve("dist/maven"),
                "-Ddiorama.scene=" + checkout.resolve("examples/island.diorama"),
                "-Dmaven.repo.local=" + repository);
        assertEquals(
                Set.of(
                        "diorama-base",
                        "diorama-runtime",
                        "diorama-drawing",
                        "diorama-" + engine,
                        "jackson-core",
                        "joml"),
                Folders.walk(folder.resolve("target/dependency")).stream()
                        .map(file -> file.getFileName().toString().replaceFirst("-\\d.*", ""))
                        .filter(name -> name.matches("(diorama|jackson|joml|org\\.eclipse).*"))
                        .collect(Collectors.toSet()));

        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-Ddiorama.start=481,30,440,0,0,-1",
                        "-cp",
                        "target/classes:target/dependency/*",
                        "walk.Walk")
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        try {
            String first = game.inputReader().readLine();
            assertEquals("Welcome to the village", first, Files.readString(folder.resolve("errors")));
        } finally {
            game.destroyForcibly().waitFor();
        }
    }
}
