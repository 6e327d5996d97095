package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.gltf.MeshFiles;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshCommandsTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/gltf/fixtures");

    @TempDir
    Path folder;

    @Test
    void aMeshConvertsToGlbButNeverOverItself() throws IOException {
        Path glb = folder.resolve("cube.glb");
        assertEquals(0, Call.of("convert", FIXTURES.resolve("cube.stl"), glb).code());
        assertEquals(24, MeshFiles.read(glb).area(), 1e-5);
        byte[] before = Files.readAllBytes(glb);
        assertEquals(1, Call.of("convert", glb, glb).code());
        assertArrayEquals(before, Files.readAllBytes(glb));
        assertEquals(2, Call.of("convert", glb, folder.resolve("a.tif")).code());
        assertEquals(
                2,
                Call.of("convert", glb, folder.resolve("a.glb"), "--fill-voids").code());
    }
}
