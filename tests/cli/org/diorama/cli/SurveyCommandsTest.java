package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.file.TerrainImages;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Joining, cutting and painting with convert. */
class SurveyCommandsTest {
    private final Path props = TestData.checkout().resolve("tests/scene/fixtures/props");

    @TempDir
    Path folder;

    @Test
    void joinsTilesAndCutsAWindowOutOfThem() throws IOException {
        Path out = folder.resolve("joined.tif");
        for (int run = 0; run < 2; run++) {
            Call call = Call.of(
                    "convert",
                    props.resolve("tile-west.tif"),
                    props.resolve("tile-east.tif"),
                    out,
                    "--window",
                    "30,1,10x5");
            assertEquals(0, call.code(), call.err());
        }
        JsonNode info =
                new ObjectMapper().readTree(Call.of("info", out, "--json").out());
        assertEquals("EPSG:32632", info.get("system").asText());
        assertEquals("[[500300,5199990],[500400,5199940]]", info.get("corners").toString());
        assertEquals(2, Call.of("info", out, "--window", "5x5").code());
    }

    @Test
    void theLastTileIsNotReplacedWhenTheOutputIsForgotten() throws IOException {
        Path last = Files.copy(props.resolve("tile-east.tif"), folder.resolve("last.tif"));
        Call call = Call.of("convert", props.resolve("tile-west.tif"), props.resolve("tile-east.tif"), last);
        assertTrue(call.code() == 1 && call.err().contains("may be one of the tiles"), call.err());
        assertEquals(-1, Files.mismatch(last, props.resolve("tile-east.tif")));
    }

    @Test
    void paintsAMaskAndLaysAnOverlayThatALevelTakesAlong() throws IOException {
        Path white = folder.resolve("white.png");
        ImageFiles.writePng(Pixels.WHITE, white);
        Path out = folder.resolve("a.terrain");
        Call call =
                Call.of("convert", props.resolve("tile-west.tif"), out, "--mask", "snow=" + white, "--overlay", white);
        assertEquals(0, call.code(), call.err());
        Terrain terrain = TerrainFile.read(out, Progress.NONE);
        assertEquals("Snow", terrain.template(terrain.templateAt(5, 5)).name());
        assertEquals(
                new ImageFrame(0, 0, terrain.bounds().maxX(), terrain.bounds().maxZ(), 0),
                terrain.settings().overlay().frame());
        assertEquals(Map.of("overlay.image", "white.png"), TerrainImages.read(out));
        assertEquals(1, Call.of("convert", out, white).code(), "the overlay is an input");

        assertEquals(
                0,
                Call.of("export", out, folder.resolve("level"), "--preset", "level")
                        .code());
        assertEquals(-1, Files.mismatch(white, folder.resolve("level/textures/white.png")));
        assertTrue(Call.of("export", out, folder.resolve("jme"), "--preset", "jme")
                .toString()
                .contains("overlay image"));
        Files.delete(white);
        assertTrue(Call.of("check", out).err().contains("white.png, the overlay"));
    }
}
