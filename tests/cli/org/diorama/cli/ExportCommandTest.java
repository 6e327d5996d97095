package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
    private static final Path SCENE = TestData.checkout().resolve("tests/scene/fixtures/export.diorama");

    @TempDir
    Path folder;

    @Test
    void anExportKnowsItsOwnFilesByAListOfVersion1() throws IOException {
        Path game = Files.createDirectories(folder.resolve("game/meshes")).getParent();
        Files.writeString(game.resolve(".diorama-level-export"), "level.json\nmeshes/old.glb\n");
        for (String name : List.of("level.json", "meshes/old.glb", "meshes/mine.glb")) {
            Files.writeString(game.resolve(name), "earlier");
        }
        assertEquals(0, Call.of("export", SCENE, game, "--preset", "level").code());
        assertTrue(Files.readString(game.resolve("level.json")).contains("diorama-level"));
        assertFalse(Files.exists(game.resolve("meshes/old.glb")));
        assertEquals("earlier", Files.readString(game.resolve("meshes/mine.glb")));
    }

    @Test
    void aSceneGivesTheSameBytesBakedOrNotAndInAnyLanguage() throws IOException {
        Path scene = Files.copy(SCENE, folder.resolve("a.diorama"));
        Call first = Call.of("export", scene, folder.resolve("a.glb"));
        assertTrue(
                first.out().contains("Instances: 11.") && first.out().contains("Sun: Time of day"), first.toString());
        assertEquals(0, Call.of("bake", scene).code());
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(
                    first.out(),
                    Call.of("export", scene, folder.resolve("b.glb")).out());
        } finally {
            Locale.setDefault(before);
        }
        assertEquals(-1, Files.mismatch(folder.resolve("a.glb"), folder.resolve("b.glb")));
    }

    @Test
    void badInputAndWrongCallsWriteNothing() throws IOException {
        Path out = folder.resolve("out.glb");
        String missing = Files.readString(SCENE).replace("pattern=\"bricks\"", "texture=\"gone.png\"");
        Call call = Call.of("export", Files.writeString(folder.resolve("b.diorama"), missing), out);
        assertTrue(call.code() == 1 && call.err().contains("gone.png"), call.toString());
        assertEquals(1, Call.of("export", SCENE, folder.resolve("no/out.glb")).code());
        assertEquals(2, Call.of("export", SCENE, out, "--accuracy", "0").code());
        assertEquals(2, Call.of("export", SCENE, out, "--range", "0:1").code());
        assertEquals(2, Call.of("export", SCENE, folder.resolve("out.gltf")).code());
        assertFalse(Files.exists(out));
    }

    @Test
    void aMeshThatTheSceneUsesIsNeverReplaced() throws IOException {
        Path mesh = folder.resolve("mesh.glb");
        assertEquals(0, Call.of("export", SCENE, mesh).code());
        long size = Files.size(mesh);
        String using = Files.readString(SCENE)
                .replace(
                        "ShapeMesh\" id=\"arch\" name=\"Arch\" shape=\"arch\"",
                        "FileMesh\" id=\"arch\" file=\"mesh.glb\"");
        Call call = Call.of("export", Files.writeString(folder.resolve("mesh.diorama"), using), mesh);
        assertTrue(call.code() == 1 && call.err().contains("uses this file"), call.toString());
        assertEquals(size, Files.size(mesh));
    }

    @Test
    void aLogoIsMadeFromAnImageButNeverOverIt() throws IOException {
        Path image = folder.resolve("dot.png");
        ImageFiles.writePng(new Pixels(3, 1, new byte[] {0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0}), image);
        assertEquals(
                0,
                Call.of("logo", image, folder.resolve("field.png"), "--size", "32")
                        .code());
        Pixels field = ImageFiles.read(folder.resolve("field.png"));
        assertEquals(List.of(32, 0xffffffff, 0xff000000), List.of(field.width(), field.argb(16, 16), field.argb(0, 0)));
        assertEquals(2, Call.of("logo", image, image).code());
        assertEquals(1, Call.of("logo", SCENE, folder.resolve("none.png")).code());
    }

    @Test
    void theVersionNeedsNoCommand() {
        Call call = Call.of("--version");
        assertTrue(call.code() == 0 && call.out().startsWith("Diorama "), call.toString());
    }
}
