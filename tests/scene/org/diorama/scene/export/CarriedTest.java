package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.gltf.MeshFiles;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a scene has is either in an export, as it is at time 0, or on its list of losses. */
class CarriedTest {
    private static final String SCENE = """
            <meshes xsi:type="diorama:ShapeMesh" id="box" name="Box"/>
            <materials xsi:type="diorama:InteriorMaterial" id="i" name="Flats" wallColour="#00ff00"/>
            <materials xsi:type="diorama:ActorMaterial" id="a" name="Suit" plain="true" plainColour="#00ff00"/>
            <materials xsi:type="diorama:ActorMaterial" id="o" name="Outfit"/>
            <nodes xsi:type="diorama:MeshNode" id="block" name="Block" mesh="box" material="i">
              <userProperties key="door" value="true"/></nodes>
            <nodes xsi:type="diorama:MeshNode" id="man" name="Man" mesh="box" material="a"/>
            <nodes xsi:type="diorama:MeshNode" id="woman" name="Woman" mesh="box" material="o" collider="hull"/>
            <nodes xsi:type="diorama:Lamp" id="lamp" name="Torch"/>
            <nodes xsi:type="diorama:Lamp" id="soft" name="Softbox" kind="rectangle"/>
            <nodes xsi:type="diorama:LightSettings" id="s" fogDensity="0.1"/>
            <nodes xsi:type="diorama:TerrainNode" id="t" name="Hill" file="hill.terrain"/>
            <nodes xsi:type="diorama:Effector" id="e" name="Ripple" kind="wave"/>
            <conductor>
              <tracks target="e" feature="strength"><keys value="0.5"/></tracks>
              <tracks target="i" feature="wallColour"><keys value="#ff0000"/></tracks>
              <tracks target="i" feature="wallRoughness"><keys value="0.125"/></tracks>
              <tracks target="a" feature="plainColour"><keys value="#0000ff"/></tracks>
              <tracks target="o" feature="skinColour"><keys value="#123456"/></tracks>
              <tracks target="man" feature="position" muted="true"><keys value="1 2 3"/></tracks>
              <markers time="1" name="Cue"/>
            </conductor>
            <render background="clear"/>""";

    @TempDir
    Path folder;

    private SceneExport export;

    @BeforeEach
    void writeScene() throws IOException {
        Path bumps = folder.resolve("My Bumps.png");
        ImageFiles.writePng(new Pixels(1, 1, new byte[] {100, 120, -1, -1}), bumps);
        Template own = new Template("Own", Template.GRASS.colour(), new ImageSource.File(bumps), Rgb.WHITE, 8, 1);
        Terrain hill = Terrain.of(HeightField.flat(3, 3, GridScale.UNIT, 0)).withTemplates(List.of(own));
        TerrainFile.write(folder.resolve("hill.terrain"), hill, Progress.NONE);
        export = SceneExport.read(Exports.scene(folder, "a", SCENE), Map.of(), Progress.NONE);
    }

    @Test
    void specialMaterialsHaveTheirKeyedValuesOfTime0() throws IOException {
        Path file = folder.resolve("a.glb");
        new GlbExport(export, ExportOptions.DEFAULT).write(file, Progress.NONE);
        run("level");
        for (Path each : List.of(file, folder.resolve("level/meshes/box.glb"))) {
            JsonNode flats = new GlbFile(each).named("materials", "Flats").get("pbrMetallicRoughness");
            assertArrayEquals(new double[] {1, 0, 0, 1}, GlbFile.numbers(flats.get("baseColorFactor")));
            assertEquals(0.125, flats.get("roughnessFactor").asDouble());
        }
        JsonNode suit = new GlbFile(file).named("materials", "Suit");
        assertArrayEquals(new double[] {0, 0, 1, 1}, GlbFile.numbers(suit.at("/pbrMetallicRoughness/baseColorFactor")));
        Pixels outfit = MeshFiles.read(file).parts().stream()
                .filter(part -> part.material().name().equals("Outfit"))
                .findFirst()
                .orElseThrow()
                .material()
                .baseTexture();
        assertEquals(0xff123456, outfit.argb(0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "glb, colliders|fog|Flats|Suit|Flats: Colour|normal maps, Torch|User properties",
        "web, colliders|Suit|User properties|normal maps, Torch|Flats|fog",
        "level, Flats|Suit|Softbox, Torch|fog|normal maps|User properties|colliders",
        "jme, Block|Torch|baked shadows, loses its normal maps",
        "libgdx, Block|Torch|normal maps, Terrains"
    })
    void eachExportListsWhatItLosesAndNothingThatItCarries(String preset, String lost, String notListed)
            throws IOException {
        String list = String.join(
                "\n", preset.equals("glb") ? new GlbExport(export, ExportOptions.DEFAULT).losses() : run(preset));
        for (String part :
                (lost + "|do not play: Man: Position.|spot lights: Softbox|Cue|The background").split("\\|")) {
            assertTrue(list.contains(part), part + " in " + list);
        }
        for (String part : (notListed + "|Ripple: Strength").split("\\|")) {
            assertFalse(list.contains(part), part + " in " + list);
        }
    }

    @Test
    void levelsAndJMonkeyEngineGetTheTemplatesImages() throws IOException {
        run("level");
        run("jme");
        Path moved = Files.move(folder.resolve("level"), folder.resolve("moved"));
        Template template = TerrainFile.read(moved.resolve("terrains/hill.terrain"), Progress.NONE)
                .template(0);
        assertEquals(new ImageSource.File(moved.resolve("textures/my-bumps.png")), template.normal());
        assertEquals(-1, Files.mismatch(folder.resolve("My Bumps.png"), moved.resolve("textures/my-bumps.png")));
        assertArrayEquals(
                GeneratedTexture.GRASS.colour().rgba(),
                ImageFiles.read(((ImageSource.File) template.colour()).path()).rgba());
        assertTrue(Files.readString(folder.resolve("jme/hill.properties")).contains("normals.0=hill-normal0.png"));
        assertEquals(
                0xff6478ff,
                ImageFiles.read(folder.resolve("jme/hill-normal0.png")).argb(0, 0));
    }

    @Test
    void aLevelConvertsAWebpThatIsNamedAsAPng() throws IOException {
        Path webp = TestData.checkout().resolve("tests/gltf/fixtures/two.webp");
        Files.write(folder.resolve("My Bumps.png"), Files.readAllBytes(webp));
        run("level");
        assertEquals(
                ImageFiles.read(webp).argb(0, 0),
                ImageIO.read(folder.resolve("level/textures/my-bumps.png").toFile())
                        .getRGB(0, 0));
    }

    private List<String> run(String preset) throws IOException {
        return FolderExport.run(export, ExportPresets.find(preset).orElseThrow(), folder.resolve(preset), Progress.NONE)
                .notes();
    }
}
