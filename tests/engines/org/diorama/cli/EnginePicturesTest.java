package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.diorama.base.SafeFiles;
import org.diorama.testing.Game;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Draws the same cameras in the editor and in each engine. The pictures stay in target/engine-pictures, to be looked at
 * side by side.
 */
@EnabledOnOs(OS.LINUX)
class EnginePicturesTest {
    private static final Path EXAMPLES = TestData.checkout().resolve("examples");
    private static final Path PICTURES = TestData.checkout().resolve("target/engine-pictures");
    private static final Map<String, Game> GAMES = new TreeMap<>();

    private static final String STAGE = """
            <meshes xsi:type="diorama:ShapeMesh" id="floor" name="Floor" size="14 0.2 14"/>
            <meshes xsi:type="diorama:ShapeMesh" id="ball" name="Ball" shape="sphere" size="3 3 3"/>
            <meshes xsi:type="diorama:ShapeMesh" id="block" name="Block" size="1.6 0.8 1.2"/>
            <nodes xsi:type="diorama:Camera" id="camera" name="Camera" position="0 4 9" rotation="-20 0 0"/>
            <nodes xsi:type="diorama:MeshNode" id="ground" name="Ground" mesh="floor" position="0 -0.1 0"/>
            <nodes xsi:type="diorama:LightSettings" id="settings" name="Settings" ambientOcclusion="false" bloom="0"/>
            """;
    private static final String SUN = "<nodes xsi:type='diorama:Sun' id='sun' name='Sun' timeOfDay='10'/>";

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        Files.createDirectories(PICTURES);
        for (String engine : Game.ENGINES) {
            GAMES.put(engine, Shots.start(engine));
        }
    }

    @AfterAll
    static void stop() throws InterruptedException {
        for (Game game : GAMES.values()) {
            game.close();
        }
    }

    @Test
    void theIsland() throws IOException {
        List<String> cameras = TestData.isLongRun()
                ? List.of("Road", "Approach", "Harbour", "Bridge", "Cave")
                : List.of("Road", "Approach");
        compare(EXAMPLES.resolve("island.diorama"), 8, cameras, 0);
    }

    @ParameterizedTest
    @CsvSource({"actors, Camera, 3, 3", "cobbles, Camera, 0, 3", "valley, Overlook, 5, 14"})
    void anExample(String name, String camera, double time, double error) throws IOException {
        assumeTrue(TestData.isLongRun() || name.equals("actors"));
        compare(EXAMPLES.resolve(name + ".diorama"), error, List.of(camera), time);
    }

    @Test
    void paintedAndMirroredPiecesInFlightWithATextureThatRunsOn() throws IOException {
        compare("flight", SUN + """
                <materials xsi:type="diorama:StandardMaterial" id="bricks" name="Bricks"
                    pattern="bricks" continuous="true"/>
                <nodes xsi:type="diorama:Animator" id="wall" name="Wall" mesh="block" material="bricks" start="heap"
                    anchor="laid" scale="-1 1 1" colourBy="palette">
                  <children xsi:type="diorama:Generator" id="heap" position="-3 3 0" turnJitter="180 180 180">
                    <settings key="columns" value="3"/><settings key="rows" value="3"/>
                  </children>
                  <children xsi:type="diorama:Generator" id="laid" position="1 0.5 0">
                    <settings key="columns" value="3"/><settings key="rows" value="3"/>
                  </children>
                  <legs target="laid" duration="2" arc="0 2 0" spins="1"/>
                </nodes>
                <conductor><clips animator="wall"/></conductor>""", 0.3, 1.2, 2);
    }

    @Test
    void keysOfTheSunAndOfAMaterial() throws IOException {
        compare("keys", SUN + """
                <materials xsi:type="diorama:StandardMaterial" id="paint" name="Paint"/>
                <nodes xsi:type="diorama:MeshNode" id="a" name="Ball" mesh="ball" material="paint" position="0 1.5 0"/>
                <conductor>
                  <tracks target="sun" feature="timeOfDay">
                    <keys time="0" value="10"/><keys time="2" value="17.3"/>
                  </tracks>
                  <tracks target="paint" feature="colour">
                    <keys time="0" value="#ff2010"/><keys time="2" value="#1040ff"/>
                  </tracks>
                </conductor>""", 0, 2);
    }

    @Test
    void lampsAtNightOfWhichOneVanishes() throws IOException {
        compare("lamps", """
                <nodes xsi:type="diorama:Sun" id="sun" name="Sun" timeOfDay="23"/>
                <nodes xsi:type="diorama:Lamp" id="bulb" name="Bulb" position="-3 2 0"
                    colour="#ffa040" intensity="4" range="9" shadows="false"/>
                <nodes xsi:type="diorama:Lamp" id="spot" name="Spot" kind="spot" position="3 4 0"
                    rotation="-90 0 0" angle="70"
                    colour="#40a0ff" intensity="12" range="12" shadows="false"/>
                <conductor>
                  <tracks target="spot" property="displayed">
                    <keys value="1" interpolation="step"/><keys time="1" value="0"/>
                  </tracks>
                </conductor>""", 0, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source='panorama' panorama='0.png' turn='40'",
                "source='faces' right='0.png' left='1.png' top='2.png'"
                        + " bottom='3.png' front='4.png' back='5.png' turn='40'"
            })
    void anEnvironmentOfImages(String attributes) throws IOException {
        for (int face = 0; face < 6; face++) {
            BufferedImage image =
                    new BufferedImage(attributes.contains("faces") ? 64 : 128, 64, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < image.getWidth() * 64; i++) {
                image.setRGB(i / 64, i % 64, i / 64 * 255 / image.getWidth() << 16 | 255 - i % 64 * 4 << 8 | 50 * face);
            }
            ImageIO.write(image, "png", folder.resolve(face + ".png").toFile());
        }
        compare(attributes.contains("faces") ? "faces" : "panorama", """
                <materials xsi:type="diorama:StandardMaterial" id="steel" name="Steel" metallic="1" roughness="0.3"/>
                <nodes xsi:type="diorama:MeshNode" id="a" name="Ball" mesh="ball" material="steel" position="0 1.5 0"/>
                <nodes xsi:type="diorama:Environment" id="around" name="Around" %s/>""".formatted(attributes), 0);
    }

    @Test
    void aMorphThatAClipBlends() throws IOException {
        Files.copy(TestData.checkout().resolve("tests/gltf/fixtures/morph-clip.gltf"), folder.resolve("a.gltf"));
        compare("morph", SUN + """
                <meshes xsi:type="diorama:FileMesh" id="file" name="File" file="a.gltf"/>
                <materials xsi:type="diorama:StandardMaterial" id="red" name="Red" colour="#c02010"/>
                <nodes xsi:type="diorama:MeshNode" id="a" name="Square" mesh="file" material="red" scale="3 1 1">
                  <clips action="Grow" length="1" loop="false"/>
                </nodes>""", 0, 1);
    }

    @Test
    void aJpegWhoseProfileIsIgnored() throws IOException {
        Files.copy(TestData.checkout().resolve("tests/gltf/fixtures/normal-with-profile.jpg"), folder.resolve("a.jpg"));
        compare("profile", SUN + """
                <materials xsi:type="diorama:StandardMaterial" id="a" name="A" colour="#ffffff" texture="a.jpg"/>
                <nodes xsi:type="diorama:MeshNode" id="b" name="Ball" mesh="ball" material="a" scale="3 3 3"/>""", 0);
    }

    private void compare(String name, String elements, double... times) throws IOException {
        compare(Shots.scene(folder.resolve(name + ".diorama"), STAGE + elements), 1.5, List.of("Camera"), times);
    }

    /**
     * @param error that is allowed, out of 255. Each picture must also be nearer the editor's own than the one before.
     */
    private void compare(Path scene, double error, List<String> cameras, double... times) throws IOException {
        Path level = Shots.export(scene, folder.resolve("level"));
        for (Game game : GAMES.values()) {
            game.tell("load", level);
        }
        List<Executable> checks = new ArrayList<>();
        BufferedImage last = new BufferedImage(Shots.WIDTH, Shots.HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (String camera : cameras) {
            for (double time : times) {
                String name = SafeFiles.stem(scene) + "-" + camera + "-" + time;
                Files.deleteIfExists(PICTURES.resolve(name + "-Editor.png"));
                BufferedImage editor = Shots.ofEditor(scene, camera, time, PICTURES.resolve(name + "-Editor.png"));
                for (String engine : Game.ENGINES) {
                    Game game = GAMES.get(engine).tell("seek", time).tell("camera", camera);
                    BufferedImage drawn = Shots.of(game, PICTURES.resolve(name + "-" + engine + ".png"));
                    double off = Shots.difference(editor, drawn);
                    double offTheLast = Shots.difference(last, drawn);
                    String said = String.format(Locale.ROOT, "%s in %s is off by %.2f", name, engine, off);
                    System.out.println(said);
                    checks.add(() -> assertTrue(
                            off < error && off < offTheLast / 2, said + ", and from the last by " + offTheLast));
                }
                last = editor;
            }
        }
        assertAll(checks);
    }
}
