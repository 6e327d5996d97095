package org.diorama.project;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedCodeTest {
    private static final String ADVICE = " differs from what the .ecore generates. Run ./diorama generate";

    @Test
    void theModelsCodeIsWhatTheEcoreGenerates(@TempDir Path folder) throws Exception {
        Path checkout = TestData.checkout();
        Path bundle = checkout.resolve("bundles/org.diorama.model");
        Path kept = bundle.resolve("src-gen");
        Path fresh = folder.resolve("src-gen");
        String tools = checkout.resolve(".cache/tools") + File.separator + "*";
        ChildJvm.run(new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path") + File.pathSeparator + tools,
                        checkout.resolve("releng/tools/src/GenerateModel.java").toString(),
                        bundle.resolve("model").toString(),
                        fresh.toString())
                .redirectErrorStream(true));

        assertEquals(filesIn(fresh), filesIn(kept), "The list of files" + ADVICE);
        for (Path file : filesIn(fresh)) {
            assertEquals(-1, Files.mismatch(fresh.resolve(file), kept.resolve(file)), file + ADVICE);
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
