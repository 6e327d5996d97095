package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Builds samples/jme-walk against dist/maven as its guide says. An empty local repository keeps older jars out. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It calls mvn without a shell")
class GameSampleTest {
    @Test
    void theSampleCompilesAndGetsNoMoreThanTheGameLibraryNeeds(@TempDir Path folder) throws Exception {
        assumeTrue(TestData.isLongRun(), "It fetches jMonkeyEngine again.");
        Path sample = TestData.checkout().resolve("samples/jme-walk");
        Files.copy(sample.resolve("pom.xml"), folder.resolve("pom.xml"));
        Folders.copy(sample.resolve("src"), folder.resolve("src"));
        String library = "-Ddiorama.repository=" + TestData.checkout().resolve("dist/maven");
        Child.run(folder, "mvn", "-B", "compile", library, "-Dmaven.repo.local=" + folder.resolve("repository"));

        assertTrue(Files.exists(folder.resolve("target/classes/walk/Walk.class")));
        assertEquals(
                List.of("diorama-base", "diorama-runtime", "jackson-core", "joml"),
                Folders.walk(folder.resolve("target/dependency")).stream()
                        .map(file -> file.getFileName().toString().replaceFirst("-\\d.*", ""))
                        .filter(name -> name.matches("(diorama|jackson|joml|org\\.eclipse).*"))
                        .sorted()
                        .toList());
    }
}
