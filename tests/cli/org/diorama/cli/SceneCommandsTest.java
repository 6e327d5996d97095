package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneCommandsTest {
    /** A red cube that goes from x = -2 to 2 between 1 s and 3 s, 100 km from the origin. */
    private static final String SCENE =
            """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="cube"/>
              <materials xsi:type="diorama:StandardMaterial" id="red" colour="#ff0000"/>
              <nodes xsi:type="diorama:Camera" name="Front" position="100000.001 0.5 10"/>
              <nodes xsi:type="diorama:Animator" id="a" name="=Cube, red" position="100000.001 0 0" mesh="cube"
                  material="red" start="from" sampleRate="1">
                <children xsi:type="diorama:Generator" id="from" position="-2 0 0">ONE</children>
                <children xsi:type="diorama:Generator" id="to" position="2 0 0">ONE</children>
                <legs target="to" duration="2" ends="in" sameFlightTime="false" earlyFinishFrom="0"/>
              </nodes>
              <conductor><clips animator="a" delay="1"/></conductor>
            </diorama:Scene>
            """.replace("ONE", "<settings key=\"columns\" value=\"1\"/><settings key=\"rows\" value=\"1\"/>");

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("a.diorama"), SCENE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "fr", "tr"})
    void posesInWorldSpaceInAnyLanguage(String language) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertEquals("""
                    animator,index,visible,px,py,pz,qx,qy,qz,qw,sx,sy,sz
                    "'=Cube, red",0,1,99998.501,0.5,0,0,0,0,1,1,1,1
                    """, Call.of("pose", scene, "--time", "2").out());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void legsPlayLiveAndAreNotBaked() throws IOException {
        assertEquals(
                new ObjectMapper().readTree("{\"kind\":\"scene\",\"instances\":1,\"duration\":3,\"baked\":true}"),
                info(scene));
        assertEquals("=Cube, red: plays live\n", Call.of("bake", scene).out());
        assertTrue(Call.of("pose", scene, "--time", "1.5").out().contains(",99998.0635,"));
        assertTrue(Call.of("pose", scene, "--time", "1.5", "--live").out().contains(",99998.0635,"));
    }

    /** From 3 s on the cube falls freely, by 4.905 m in a second. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFallIsSimulatedByBakeOrByWhatNeedsIt(boolean bakes) throws IOException {
        Files.writeString(
                scene,
                SCENE.replace(" sampleRate=\"1\"", "")
                        .replace("ends=\"in\"", "")
                        .replace("</nodes>", "<legs kind=\"letGo\" duration=\"2\" floor=\"false\"/></nodes>"));
        assertEquals(0, Call.of("check", scene).code());
        assertFalse(info(scene).get("baked").asBoolean());
        if (bakes) {
            assertTrue(Call.of("bake", scene).out().startsWith("=Cube, red: baked, "));
            assertTrue(info(scene).get("baked").asBoolean());
        }
        String row =
                Call.of("pose", scene, "--time", "4").out().lines().toList().get(1);
        assertEquals(0.5 - 4.905, Double.parseDouble(row.split(",")[5]), 0.002);
        assertTrue(Call.of("bake", scene).out().contains("up to date"));
    }

    @Test
    void rendersTheCubeWhereThePinholeFormulaPutsIt() throws IOException {
        assertEquals(
                0,
                Call.of(
                                "render",
                                scene,
                                folder.resolve("f.png"),
                                "--size",
                                "200x100",
                                "--frames",
                                "89:90",
                                "--camera",
                                "Front")
                        .code());
        BufferedImage image = ImageIO.read(folder.resolve("f-0090.png").toFile());
        int offset = (int) (2 / 9.5 * 50 / Math.tan(Math.toRadians(22.5)));
        assertTrue(isRed(image.getRGB(100 + offset, 50)));
        assertFalse(isRed(image.getRGB(100 - offset, 50)));
    }

    @Test
    void describesPublishedFiles() throws IOException {
        JsonNode mesh = info(TestData.file("meshes/chair_A.gltf"));
        assertEquals(308, mesh.get("triangles").asInt());
        assertEquals(4.2249, mesh.get("area").asDouble(), 1e-4);
        JsonNode tile = info(TestData.file("heights/N44W072.hgt"));
        assertEquals(
                List.of(1201, 115, 1908, 0),
                List.of("width", "min", "max", "voids").stream()
                        .map(key -> tile.get(key).asInt())
                        .toList());
        assertEquals(66.3, tile.get("spacing").get(0).asDouble(), 0.2);
    }

    @Test
    void badInputExits1AndAWrongCall2() throws IOException {
        Path missing = folder.resolve("gone.diorama");
        assertEquals(
                new Call(1, "", "diorama: " + missing + ": the file does not exist" + System.lineSeparator()),
                Call.of("info", missing));
        assertEquals(
                1,
                Call.of("render", scene, folder.resolve("a.png"), "--camera", "Back")
                        .code());
        assertEquals(
                2,
                Call.of("render", scene, folder.resolve("a.png"), "--size", "0x9")
                        .code());
        assertEquals(2, Call.of("pose", scene, "--time", "NaN").code());
        assertEquals(2, Call.of("dance").code());
        Files.writeString(scene, SCENE.replace("ShapeMesh\"", "FileMesh\" file=\"gone.glb\""));
        Call check = Call.of("check", scene);
        assertEquals(1, check.code());
        assertTrue(check.err().contains("gone.glb: the file does not exist"), check.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"house.diorama", "valley.diorama"})
    void theExamplesBakeAndRender(String name) throws IOException {
        Path examples = TestData.checkout().resolve("examples");
        try (Stream<Path> files = Files.walk(examples)) {
            for (Path file : files.skip(1)
                    .filter(each -> !examples.relativize(each).toString().startsWith("."))
                    .toList()) {
                Files.copy(file, folder.resolve(examples.relativize(file)));
            }
        }
        Path example = folder.resolve(name);
        assertEquals(0, Call.of("bake", example).code());
        JsonNode facts = info(example);
        assertTrue(facts.get("baked").asBoolean() && facts.get("instances").asInt() > 2000, facts.toString());
        for (String time : List.of("0", "5")) {
            assertEquals(
                    new Call(0, "", ""),
                    Call.of("render", example, folder.resolve(time + ".png"), "--size", "160x90", "--time", time));
        }
        assertTrue(Files.mismatch(folder.resolve("0.png"), folder.resolve("5.png")) >= 0, "something moves in view");
    }

    private static boolean isRed(int rgb) {
        return (rgb >> 16 & 255) > 1.5 * (rgb & 255) + 10;
    }

    private static JsonNode info(Path file) throws IOException {
        return new ObjectMapper().readTree(Call.of("info", file, "--json").out());
    }
}
