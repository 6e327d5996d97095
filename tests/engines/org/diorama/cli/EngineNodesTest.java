package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.SafeFiles;
import org.diorama.level.Ground;
import org.diorama.level.Level;
import org.diorama.testing.Game;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a game does with a level in each engine, beyond looking at it. */
@EnabledOnOs(OS.LINUX)
class EngineNodesTest {
    private static final String YARD = """
            <meshes xsi:type="diorama:ShapeMesh" id="floor" name="Floor" size="60 0.2 60"/>
            <meshes xsi:type="diorama:ShapeMesh" id="cube" name="Cube" size="2 2 2"/>
            <materials xsi:type="diorama:StandardMaterial" id="paint" name="Paint" colour="%s" pattern="none"/>
            <materials xsi:type="diorama:StandardMaterial" id="bricks" name="Bricks" pattern="bricks"/>
            <nodes xsi:type="diorama:Sun" id="sun" name="Sun" timeOfDay="12" inclination="90"/>
            <nodes xsi:type="diorama:MeshNode" id="ground" name="Ground" mesh="floor" position="0 -0.1 0"/>
            <nodes xsi:type="diorama:MeshNode" id="crate" name="Crate" mesh="cube" material="paint" position="10 1 0"/>
            <nodes xsi:type="diorama:Group" id="arm" name="Arm" position="0 9 -20">
              <children xsi:type="diorama:MeshNode" id="tip" name="Tip" mesh="cube" material="bricks" position="5 0 0"/>
            </nodes>
            <conductor>
              <tracks target="arm" feature="rotation">
                <keys time="0" value="0 0 0" interpolation="linear"/><keys time="4" value="0 360 0"/>
              </tracks>
              <markers time="0.5" name="Half" event="bell"/>
            </conductor>""";

    @TempDir
    Path folder;

    static List<String> engines() {
        return Game.ENGINES;
    }

    @ParameterizedTest
    @MethodSource("engines")
    void nodesFollowTheTimelineAndTheGameAddsItsOwn(String engine) throws Exception {
        try (Game game = Shots.start(engine)) {
            game.tell("load", yard("#ff0000"));
            assertEquals("3", game.ask("count", "mesh"));
            assertTrue(game.ask("place", "Nobody").contains("no node 'Nobody'"));
            game.tell("play", 1);
            assertEquals("bell", game.ask("heard"));
            double[] tip = Arrays.stream(game.ask("place", "Tip").split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertArrayEquals(new double[] {0, 9, -25}, tip, 1e-3);

            game.tell("look", 0, 100, 0, 0, 200, -50);
            assertTrue(Shots.middle(shot(game), 2) > 150, "the sky shows where nothing else does");
            game.tell("look", 0, 2, 6, 0, 0, 0);
            double sunlit = Shots.middle(shot(game), 1);
            game.tell("box", 0, 5, 0);
            assertTrue(Shots.middle(shot(game), 1) < 0.75 * sunlit, "the game's box casts a shadow");
            game.tell("look", 0, 9, 3, 0, 6, 0);
            assertTrue(Shots.middle(shot(game), 1) > 200, "and the sun lights it");

            game.tell("look", -10, 3, 8, -10, 1, 0);
            assertFalse(isRed(shot(game)));
            game.tell("copy", "Crate", -10, 1, 0).tell("move", "Crate", 20, 1, 0);
            assertTrue(isRed(shot(game)));
            game.tell("look", 20, 3, 8, 20, 1, 0);
            assertTrue(isRed(shot(game)));
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aRunningGameTakesUpANewExportAtTheSameTime(String engine) throws Exception {
        try (Game game = Shots.start(engine)) {
            game.tell("load", yard("#ff0000"))
                    .tell("copy", "Crate", 13, 1, 0)
                    .tell("seek", 1)
                    .tell("look", 10, 3, 8, 10, 1, 0);
            BufferedImage red = shot(game);
            String tip = game.ask("place", "Tip");
            assertTrue(isRed(red));
            int reloads = 0;
            for (String colour : List.of("#0000ff", "#ff0000")) {
                yard(colour);
                while (game.ask("heard").split("reload", -1).length < reloads + 2) {
                    Thread.sleep(50);
                }
                assertEquals(reloads++ > 0, isRed(shot(game)));
            }
            assertEquals(0, Shots.difference(red, shot(game)), 0.01);
            assertEquals(tip, game.ask("place", "Tip"));

            game.tell("need", "Crate");
            Shots.export(
                    Shots.scene(
                            folder.resolve("yard.diorama"),
                            YARD.formatted("#0000ff").replace("Crate", "Chest")),
                    folder.resolve("level"));
            while (game.ask("heard").split("reload", -1).length < reloads + 2) {
                Thread.sleep(50);
            }
            assertTrue(isRed(shot(game)), "a game that fails on the new export goes on in the old one");
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aLevelInAJarLooksAsInAFolderAndOneOfVersionOneIsDrawn(String engine) throws Exception {
        Path level = Shots.export(TestData.checkout().resolve("examples/valley.terrain"), folder.resolve("valley"));
        Path jar = folder.resolve("game.jar");
        assertEquals(
                0,
                ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", folder.toString(), "valley"));
        try (Game game = Shots.start(engine)) {
            game.tell("load", level).tell("look", 900, 900, 1500, 900, 0, 900);
            BufferedImage fromFolder = shot(game);
            assertEquals(0, Shots.difference(fromFolder, shot(game.tell("load", jar))), 0.01);

            Path old = TestData.checkout().resolve("tests/scene/fixtures/level-1");
            game.tell("load", old).tell("look", 10, 12, 14, 0, 0, 0);
            assertTrue(
                    Shots.difference(
                                    shot(game),
                                    shot(game.tell("seek", Level.load(old).duration())))
                            > 0.05,
                    "its clip plays");
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void underWaterTheBedFadesIntoTheWatersColour(String engine) throws Exception {
        Path level = Shots.export(TestData.checkout().resolve("examples/valley.terrain"), folder.resolve("valley"));
        Ground ground = Level.load(level).ground().orElseThrow();
        Vector3d deep = IntStream.range(0, 10_000)
                .mapToObj(i -> new Vector3d(i % 100 * 20, 0, i / 100 * 20))
                .filter(place -> Double.isFinite(ground.waterAt(place.x, place.z)))
                .min(Comparator.comparingDouble(place -> ground.heightAt(place.x, place.z)))
                .orElseThrow();
        double bed = ground.heightAt(deep.x, deep.z);
        try (Game game = Shots.start(engine)) {
            game.tell("load", level).tell("look", deep.x, bed + 20, deep.z, deep.x + 90, bed + 20, deep.z);
            BufferedImage far = shot(game);
            BufferedImage near = shot(game.tell("look", deep.x, bed + 1, deep.z, deep.x + 0.1, bed, deep.z));
            assertTrue(Shots.middle(far, 0) < 0.5 * Shots.middle(far, 2));
            assertTrue(Shots.middle(near, 0) > 0.7 * Shots.middle(near, 2));
        }
    }

    @Test
    void aDamagedFileIsNamed() throws Exception {
        Path level = Shots.export(TestData.checkout().resolve("examples/valley.diorama"), folder.resolve("valley"));
        Map<String, Path> oneOfEachKind = new TreeMap<>();
        try (Stream<Path> files = Files.walk(level)) {
            files.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .forEach(file -> oneOfEachKind.putIfAbsent(
                            file.getParent().getFileName() + SafeFiles.extension(file), file));
        }
        assertTrue(oneOfEachKind.size() >= 6, oneOfEachKind::toString);
        try (Game game = Shots.start("Gdx")) {
            for (Path file : oneOfEachKind.values()) {
                byte[] whole = Files.readAllBytes(file);
                Files.write(file, Arrays.copyOf(whole, whole.length / 2));
                String cut = game.ask("load", level);
                Files.delete(file);
                String missing = game.ask("load", level);
                Files.write(file, whole);
                for (String answer : List.of(cut, missing)) {
                    assertTrue(
                            answer.contains("UncheckedIOException")
                                    && answer.contains(file.getFileName().toString()),
                            file + answer);
                }
            }
        }
    }

    private Path yard(String colour) throws IOException {
        return Shots.export(
                Shots.scene(folder.resolve("yard.diorama"), YARD.formatted(colour)), folder.resolve("level"));
    }

    private BufferedImage shot(Game game) throws IOException {
        return Shots.of(game, folder.resolve("shot.png"));
    }

    private static boolean isRed(BufferedImage image) {
        return Shots.middle(image, 0) > 2 * Shots.middle(image, 2);
    }
}
