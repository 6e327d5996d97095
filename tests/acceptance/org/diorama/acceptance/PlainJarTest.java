package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.diorama.base.output.ExportedFolder;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line's plain jar, with no display. The IDE's own command line says what is right. */
class PlainJarTest {
    private static final String FALL = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="2">
              <meshes xsi:type="diorama:ShapeMesh" id="m" name="Box"/>
              <nodes xsi:type="diorama:Animator" id="a" name="Boxes" position="0 5 0" mesh="m" start="f">
                <children xsi:type="diorama:Generator" id="f" name="Grid"/>
                <legs kind="letGo" duration="1"/>
              </nodes>
              <conductor/>
            </diorama:Scene>""";

    @TempDir
    Path folder;

    @Test
    void itExportsTheIslandAndAFallAsTheIdeDoes() throws Exception {
        for (String side : List.of("jar", "ide")) {
            Folders.copy(TestData.checkout().resolve("examples"), folder.resolve(side));
            Files.writeString(folder.resolve(side + "/fall.diorama"), FALL);
        }
        InstalledIde ide = InstalledIde.copyOf("ide", "plain");
        for (String scene : List.of("island", "fall")) {
            Path own = folder.resolve("jar/" + scene);
            Path expected = folder.resolve("ide/" + scene);
            jar(0, "level", own + ".diorama", own.toString());
            ide.runApplication("org.diorama.cli.main", "level", expected + ".diorama", expected.toString());
            assertEquals(ExportedFolder.filesIn(expected), ExportedFolder.filesIn(own));
            for (String path : ExportedFolder.filesIn(own)) {
                assertEquals(-1, Files.mismatch(expected.resolve(path), own.resolve(path)), path);
            }
            assertTrue(jar(0, "level", own + ".diorama", own.toString()).contains("is up to date"));
        }
        assertTrue(jar(0, "bake", "jar/fall.diorama").contains("Boxes: up to date"));
    }

    @Test
    void itHasTheReadersAndTheirMessages() throws Exception {
        assertTrue(
                jar(0, "info", TestData.checkout() + "/examples/highlands.tif").contains("width: 481"));
        Files.writeString(folder.resolve("bad.diorama"), FALL.replace("<conductor/>", "<band/>"));
        assertTrue(jar(1, "check", "bad.diorama").contains("bad.diorama: line 8: 'band' is not known here"));
    }

    private String jar(int code, String... words) throws IOException, InterruptedException {
        Path jar = Folders.walk(TestData.checkout().resolve("dist/maven")).stream()
                .filter(file -> file.getFileName().toString().matches("diorama-cli-[\\d.]+jar"))
                .findFirst()
                .orElseThrow();
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin/java").toString(), "-jar", jar.toString()));
        command.addAll(List.of(words));
        return new Child(folder.resolve("output.txt"), Map.of("DISPLAY", ""), command).finish(code);
    }
}
