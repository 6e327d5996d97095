package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OmegaReaderTest {
    @TempDir
    Path folder;

    @Test
    void readsAPublishedMap() throws IOException {
        Terrain terrain = Fixtures.read(TestData.file("omegaengine/Mountains.FrameOfReferenceMap"))
                .terrain();
        assertEquals(258, terrain.heights().width());
        assertEquals(new GridScale(40, 40, 6), terrain.heights().scale());
        assertEquals(
                List.of("Grass", "Earth", "Ice", "Sand", "Stone"),
                terrain.templates().stream().map(Template::name).toList());
        assertEquals(Template.ROCK.colour(), terrain.template(4).colour());
        assertEquals(300, terrain.waters().get(0).level());
        assertEquals(70, terrain.occlusion().inclination());
        assertTrue(terrain.occlusion().isFresh());
    }

    @Test
    void readsEveryLayerByColourAndInAnyLetterCase() throws IOException {
        Terrain terrain =
                Fixtures.read(SampleMap.write(folder, SampleMap.entries())).terrain();
        Fixtures.assertMetres((x, y) -> 2.5 * SampleMap.level(x, y), terrain.heights(), 0);
        for (int i = 0; i < SampleMap.WIDTH * SampleMap.DEPTH; i++) {
            int x = i % SampleMap.WIDTH;
            int y = i / SampleMap.WIDTH;
            assertEquals(SampleMap.index(x / 3, y / 3), terrain.textures().atSample(x, y));
            assertEquals(SampleMap.shadow(x, y), terrain.occlusion().get(x, y));
        }
        Water water = terrain.waters().get(0);
        assertEquals(
                List.of(12.0, 3.0, 4.0, 50.0, 60.0),
                List.of(water.level(), water.x(), water.z(), water.sizeX(), water.sizeZ()));
        assertEquals(55, terrain.occlusion().inclination());
    }

    @Test
    void findsImagesThroughTheLibraryAndStandsInForTheRest() throws IOException {
        Path maps = Files.createDirectories(folder.resolve("World/Maps"));
        Path image = Files.createFile(
                Files.createDirectories(folder.resolve("Textures/Terrain")).resolve("g.png"));
        Files.writeString(folder.resolve("World/TerrainTemplates.xml"), """
                <Templates><TerrainTemplate Name="Grass" Texture="g.png"/>
                <TerrainTemplate Name="Tundra" Texture="missing.png"><Description>Snowy</Description></TerrainTemplate>
                </Templates>""");
        Terrain terrain =
                Fixtures.read(SampleMap.write(maps, SampleMap.entries())).terrain();
        assertEquals(new ImageSource.File(image), terrain.template(0).colour());
        assertEquals(Template.SNOW.colour(), terrain.template(2).colour());
    }

    /** On Windows two slashes start a network share. Elsewhere this path would lead to the image. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLibraryRefersOnlyToLocalImages() throws IOException {
        Path image = Files.createFile(folder.resolve("g.png"));
        Files.writeString(
                folder.resolve("TerrainTemplates.xml"),
                "<Templates><TerrainTemplate Name='Grass' Texture='/" + image + "'/></Templates>");
        Terrain terrain =
                Fixtures.read(SampleMap.write(folder, SampleMap.entries())).terrain();
        assertEquals(Template.GRASS.colour(), terrain.template(0).colour());
    }

    @Test
    void outdatedShadowsAreStale() throws IOException {
        Path map = SampleMap.withXml(folder, "<Terrain ", "<Terrain OcclusionIntervalMapOutdated=\"true\" ");
        assertFalse(Fixtures.read(map).terrain().occlusion().isFresh());
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        Fixtures.assertRefused(SampleMap.withXml(folder, "X=\"6\"", "X=\"9\""), "height.png: it has 6 by 9 pixels");
        Fixtures.assertRefused(SampleMap.withXml(folder, "X=\"6\"", "X=\"60000\""), "60,000 by 9 samples");
        Fixtures.assertRefused(SampleMap.withXml(folder, "2.50", "high"), "StretchV in data.xml is not a number");
        Fixtures.assertRefused(SampleMap.withXml(folder, "2.50", "1e-320"), "StretchV in data.xml is out of range");
        Fixtures.assertRefused(SampleMap.withXml(folder, "</Terrain>", ""), "not well-formed");
        String entity = "<!DOCTYPE Universe [<!ENTITY a \"b\">]><Universe>";
        Fixtures.assertRefused(SampleMap.withXml(folder, "<Universe>", entity), "document type");
        Map<String, byte[]> entries = SampleMap.entries();
        entries.remove("texture.png");
        Fixtures.assertRefused(SampleMap.write(folder, entries), "no texture.png");
    }
}
