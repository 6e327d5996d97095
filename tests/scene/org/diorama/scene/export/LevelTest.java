package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.output.ExportedFolder;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.level.Ground;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.WaterSurface;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Setting;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SpinAxis;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.terrain.Layers;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LakeKind;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.source.Composition;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    private static final Path FIXTURE = TestData.checkout().resolve("tests/scene/fixtures/level-1");

    private final Scene scene = SceneParts.newScene();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Slope");
    private final Animator animator =
            SceneParts.animator("Blocks", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));

    @TempDir
    Path folder;

    /** The slope rises by a half along X, is turned a quarter about Y, and has sand from its row 4 on. */
    @BeforeEach
    void build() throws IOException {
        float[] samples = new float[81];
        IntStream.range(0, 81).forEach(i -> samples[i] = i % 9 / 2f);
        Terrain terrain = Terrain.of(HeightField.of(9, 9, GridScale.UNIT, samples));
        TerrainFile.write(
                folder.resolve("a.terrain"),
                terrain.withWaters(List.of(new Water(2, 1, 2, 6, 4, Rgb.of(0x102030), 5)))
                        .withTextures(TextureMap.of(
                                terrain.heights().tiling(),
                                1,
                                (x, y) -> Texel.of(y >= 4 ? new float[] {0, 0, 1} : new float[] {1}))),
                Progress.NONE);
        ground.setFile("a.terrain");
        ground.setPosition(new Vec3(100, 10, 0));
        ground.setRotation(new Vec3(0, 90, 0));
        Empty spawn = Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Spawn \"1\"");
        spawn.setShape(EmptyShape.SPHERE);
        spawn.setPosition(new Vec3(2, 0, 0));
        Setting team = SceneFactory.eINSTANCE.createSetting();
        team.setKey("team");
        team.setValue("rød");
        spawn.getUserProperties().add(team);
        ground.getChildren().add(spawn);
        Generator one = FormationEdits.create(scene, new SingleGenerator());
        one.setPosition(new Vec3(0, 300, 0));
        one.setRotation(new Vec3(0, 180, 0));
        animator.getChildren().add(one);
        animator.setCount(6);
        animator.getLegs().get(0).setArc(new Vec3(0, 1, 0));
        Leg last = SceneParts.addLeg(animator, one);
        last.setSpins(1);
        last.setSpinAxis(SpinAxis.RANDOM);
        scene.getNodes().addAll(List.of(ground, animator));
        Scenes.complete(scene);
        Scenes.clipOf(scene, animator).orElseThrow().setDelay(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFreshLevelAndOneOfVersion1HoldTheScene(boolean stored) throws IOException {

        Level level = Level.load(stored ? FIXTURE : exported());
        LevelNode spawn = level.find("Spawn \"1\"").orElseThrow();
        assertEquals(
                List.of("sphere", "Slope", Map.of("team", "rød")),
                List.of(spawn.kind(), spawn.parent().orElseThrow().name(), spawn.properties()));
        assertEquals(0, spawn.transform().getTranslation(new Vector3d()).distance(100, 10, -2), 1e-9);

        Ground slope = level.ground().orElseThrow();
        assertEquals(11.6, slope.heightAt(101.5, -3.2), 1e-6);
        assertEquals(Double.NaN, slope.heightAt(99, -3));
        assertEquals(0, slope.normalAt(104, -4, new Vector3d()).distance(new Vector3d(0, 2, 1).normalize()), 1e-6);
        assertEquals(List.of("Grass", "Sand"), List.of(slope.textureAt(101, -3), slope.textureAt(107, -3)));
        assertEquals(7, slope.intersect(new Vector3d(104, 12, 10), new Vector3d(0, 0, -2)), 1e-6);

        LevelNode blocks = level.find("Blocks").orElseThrow();
        assertEquals(
                12,
                MeshFiles.load(blocks.mesh().orElseThrow(), Progress.NONE)
                        .asset()
                        .triangles());
        assertEquals(8, level.duration());
        AnimatedObject live = new SceneCompiler()
                .compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of())
                .runtime()
                .animators()
                .get(0);
        Transforms expected = new Transforms(6);
        FloatBuffer pose = FloatBuffer.allocate(61).position(1);
        FloatBuffer matrices = FloatBuffer.allocate(96);
        for (int sample = 270; sample >= 0; sample--) {
            live.pose(sample / 30.0, expected);
            blocks.instances().orElseThrow().pose(sample / 30.0, pose);
            blocks.instances().orElseThrow().matrices(sample / 30.0, matrices);
            for (int i = 0; i < 60; i++) {
                assertEquals(expected.plane(i % 10)[i / 10], pose.get(1 + i), 5e-4, "sample " + sample);
            }
            assertEquals(pose.get(52), matrices.get(93));
        }
    }

    /** The pond lies 2 above the terrain's origin, so the slope rises out of it at its own x = 4. */
    @Test
    void waterHasItsRectangleAndCoversOnlyTheGroundBelowIt() throws IOException {
        Ground slope = Level.load(exported()).ground().orElseThrow();
        WaterSurface pond = slope.waters().get(0);
        assertEquals(List.of(1, 0x102030, 5.0), List.of(slope.waters().size(), pond.colour(), pond.clarity()));
        assertEquals(0, pond.transform().transformPosition(new Vector3d()).distance(102, 12, -1), 1e-9);
        assertEquals(
                0, pond.transform().transformPosition(new Vector3d(1, 0, 1)).distance(106, 12, -7), 1e-9);
        assertEquals(12, slope.waterAt(103, -3.9), 1e-9);
        assertEquals(Double.NaN, slope.waterAt(103, -4.1), "beyond the shore");
        assertEquals(Double.NaN, slope.waterAt(107, -2), "beside the rectangle");
        assertEquals(Double.NaN, slope.waterAt(90, -2), "beside the terrain");
    }

    @Test
    void aLevelLoadsFromAJar() throws IOException {
        Path out = exported();
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
            for (String name : ExportedFolder.filesIn(out)) {
                Files.createDirectories(jar.getPath("/levels", name).getParent());
                Files.copy(out.resolve(name), jar.getPath("/levels", name));
            }
            Level level = Level.load(jar.getPath("levels"));
            assertEquals(11.6, level.ground().orElseThrow().heightAt(101.5, -3.2), 1e-6);
            assertEquals(8, level.duration());
            assertTrue(Files.exists(level.find("Blocks").orElseThrow().mesh().orElseThrow()));

            Files.writeString(jar.getPath("/levels/terrains/slope.terrain"), "cut");
            String message = assertThrows(IOException.class, () -> Level.load(jar.getPath("levels")))
                    .getMessage();
            assertTrue(message.contains("slope.terrain: it is not a Diorama terrain"), message);
        }
    }

    @Test
    void aTiltedTerrainAnswersInWorldSpace() throws IOException {
        ground.setRotation(new Vec3(0, 0, -Math.toDegrees(Math.atan(0.5))));
        Ground flat = Level.load(exported()).ground().orElseThrow();
        assertEquals(10, flat.heightAt(104, 4), 1e-6);
        assertEquals(10 + Math.sqrt(5) - 1.5, flat.waterAt(103, 4), 1e-6);
    }

    /** The reader runs with no module but java.base, and with none of the libraries but JOML and Jackson's core. */
    @Test
    void aGameNeedsNeitherEclipseNorAwt() throws Exception {
        Path game = Files.writeString(folder.resolve("Game.java"), """
                public class Game {
                    public static void main(String[] args) throws Exception {
                        var level = org.diorama.level.Level.load(java.nio.file.Path.of(args[0]));
                        level.find("Blocks").get().instances().get().pose(2, java.nio.FloatBuffer.allocate(60));
                        System.out.print(level.ground().get().textureAt(107, -3));
                    }
                }""");
        String path = Stream.of(Level.class, InputException.class, Vector3d.class, JsonFactory.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(place -> Path.of(URI.create(place.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + folder));
        assertEquals(
                0,
                javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", path, game.toString()));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules",
                        "java.base",
                        "-cp",
                        path,
                        "Game",
                        exported().toString())
                .redirectErrorStream(true)
                .start();
        assertEquals("Sand", new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "version" : 3 | "version" : 4          | format version 4
            diorama-level   | other            | not a Diorama level
            "parent" : 1    | "parent" : 9     | must be an earlier node
            "start" : 1.0   | "start" : "soon" | 'start' is missing or of the wrong type in node 3
            "version" : 3   | "version" : ,    | line 3: it is not valid JSON
            blocks.clip     | gone.clip        | gone.clip
            """)
    void aBadLevelIsRefusedWithItsCause(String good, String bad, String cause) throws IOException {
        Path json = exported().resolve("level.json");
        Files.writeString(json, Files.readString(json).replace(good, bad));
        String message = assertThrows(IOException.class, () -> Level.load(json)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aDamagedClipIsRefused() throws IOException {
        Path clip = exported().resolve("clips/blocks.clip");
        byte[] whole = Files.readAllBytes(clip);
        for (int at = 0; at < whole.length; at += 1 + at / 20) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x41;
            for (byte[] bytes : List.of(damaged, Arrays.copyOf(whole, at))) {
                Files.write(clip, bytes);
                assertThrows(InputException.class, () -> ClipReader.read(clip, 0));
            }
        }
    }

    @Test
    void anotherExportWritesOnlyWhatChangedAndLeavesTheUsersFiles() throws IOException {
        Path out = exported();
        Files.writeString(out.resolve("clips/mine.clip"), "mine");
        assertEquals(0, export(Progress.NONE).written());
        animator.getLegs().get(0).setHold(1);
        assertEquals(3, export(Progress.NONE).written(), "the clip, its texture and the duration");
        animator.setName("Mine");
        assertTrue(assertThrows(InputException.class, () -> export(Progress.NONE))
                .getMessage()
                .contains("mine.clip: this export did not write it"));
        animator.setName("Other");
        export(Progress.NONE);
        assertEquals(List.of("mine.clip", "other.clip"), ExportedFolder.filesIn(out.resolve("clips")));
        assertEquals("mine", Files.readString(out.resolve("clips/mine.clip")));
    }

    @Test
    void aCancelledExportTouchesNothing() {
        assertThrows(
                CancellationException.class,
                () -> export(new Progress() {
                    private volatile double done;

                    @Override
                    public void report(double fraction) {
                        done = fraction;
                    }

                    @Override
                    public boolean isCancelled() {
                        return done > 0.5;
                    }
                }));
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void theGroundAnswersForHolesLakesAndTheSea() throws IOException {
        HeightField plain = HeightField.flat(101, 101, GridScale.UNIT, 5);
        Composition layered = Layers.over(
                plain,
                Layers.of(LayerKinds.CUT_OUT, 10, 20, 20),
                Layers.of(LayerKinds.LAKE, 1, 50, 50, 90, 50, 90, 90, 50, 90));
        TerrainFile.write(
                folder.resolve("a.terrain"),
                layered.withSource(layered.source()
                        .withWaters(List.of(Water.covering(plain, 1).asSea()))),
                Progress.NONE);
        ground.setRotation(Vec3.ZERO);
        Ground land = Level.load(exported()).ground().orElseThrow();

        assertEquals(List.of(Double.NaN, 15.0), List.of(land.heightAt(120, 20), land.heightAt(130, 20)));
        assertEquals(Double.POSITIVE_INFINITY, land.intersect(new Vector3d(120, 50, 20), new Vector3d(0, -1, 0)));
        assertEquals(15 - LakeKind.BELOW_RIM.defaultValue(), land.waterAt(170, 70), 1e-5);
        assertEquals(land.waterAt(170, 70), land.lakesAndRivers().get(0).positions()[1], 1e-5);
        assertEquals(List.of(Double.NaN, 11.0), List.of(land.waterAt(130, 20), land.waterAt(-3000, 20)));
    }

    private Path exported() throws IOException {
        export(Progress.NONE);

        return folder.resolve("out");
    }

    private FolderExport.Result export(Progress progress) throws IOException {
        var export = new SceneExport(ExportSource.of(scene, folder.resolve("a.diorama")), Map.of());
        return FolderExport.run(export, ExportPresets.find("level").orElseThrow(), folder.resolve("out"), progress);
    }
}
