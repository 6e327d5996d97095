package org.diorama.scene.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.spline.SplinePoint;
import org.diorama.graph.Entity;
import org.diorama.graph.Locator;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.StoredValue;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.ScenePaths;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntitiesTest {
    @TempDir
    Path folder;

    private Dungeon level;

    @BeforeEach
    void build() throws IOException {
        level = new Dungeon(folder);
    }

    @Test
    void nodesCarryTypedValuesWithTheDefaultsFilledIn() throws IOException {
        StoredValue.text("35").storeIn(level.enemy, "health");
        Files.createFile(level.file.resolveSibling("creak.wav"));
        new StoredValue(StoredValue.Form.FILE, "creak.wav").storeIn(level.door, "sound");
        assertEquals(List.of(), level.problems());
        Entity enemy = level.entity(level.enemy.getId());
        assertEquals("Enemy", enemy.kind());
        assertEquals(
                List.of(
                        35,
                        1.5,
                        "navy",
                        "Who goes there?",
                        Rgb.WHITE,
                        new Entity.Reference("", true),
                        new Entity.Reference(level.door.getId(), false)),
                List.copyOf(enemy.fields().values()));
        assertEquals(
                Map.of("locked", true, "sound", new Entity.File("levels/creak.wav")),
                level.entity(level.door.getId()).fields());
        assertEquals(
                new Locator(level.trigger.getId(), "box"),
                level.compile()
                        .runtime()
                        .node(level.trigger.getId())
                        .orElseThrow()
                        .content());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            health|lots|'Orc': health is 'lots', and must be a whole number from 1 to 500
            health|2.5|'Orc': health is '2.5', and must be a whole number from 1 to 500
            speed|21|'Orc': speed is '21', and must be a number from 0 to 20
            team|green|'Orc': team is 'green', and must be one of red, blue (navy)
            tint|pink|'Orc': tint is 'pink', and must be a colour such as #80c0ff
            guards|Gate|'Orc': guards is 'Gate', and must be a node
            armour|3|'Orc': armour has a value, but is no field of Enemy
            """)
    void wrongValuesAreReportedAndKept(String field, String text, String message) throws IOException {
        StoredValue.text(text).storeIn(level.enemy, field);
        SceneFile.write(level.file, level.scene);
        assertEquals(
                List.of(new Problem(level.enemy.getId(), message, !field.equals("armour"))),
                SceneCompiler.compile(level.file).problems());
        assertTrue(Files.readString(level.file).contains("key=\"" + field + "\" value=\"" + text + "\""));
    }

    @Test
    void wrongKindsFilesAndTargetsAreReported() throws IOException {
        level.add(Dungeon.MAKE.createEmpty(), "Bat", "Flyer");
        new StoredValue(StoredValue.Form.FILE, "creak.wav").storeIn(level.door, "sound");
        Dungeon.link(level.trigger, "opens", level.enemy.getId());
        Dungeon.link(level.enemy, "patrol", level.door.getId());
        level.door.setVisible(false);
        assertEquals(
                Set.of(
                        "'Bat' is of the kind 'Flyer', which entities.kinds does not declare",
                        "creak.wav: the file does not exist",
                        "'Plate': opens refers to 'Orc', which is not of the kind Door",
                        "'Orc': patrol must be a spline",
                        "'Orc': guards refers to 'Gate', which exports leave out"),
                Set.copyOf(level.problems()));
        Files.createFile(level.file.resolveSibling("creak.wav"));
        assertEquals(4, level.problems().size());
    }

    @Test
    void unsavedRenamesKeepTheValuesAlsoWithinPrefabs() throws IOException {
        StoredValue.text("300").storeIn(level.enemy, "health");
        StoredValue.text("red").storeIn(level.enemy, "team");
        String orc = level.makePrefab("camp", level.enemy).getId() + ":" + level.enemy.getId();
        assertEquals(List.of(), level.problems());
        Path edited = Files.writeString(
                folder.resolve("edited"),
                Files.readString(level.kindsFile)
                        .replace("name=\"Enemy\"", "name=\"Foe\"")
                        .replace("name=\"health\"", "name=\"life\" id=\"health\"")
                        .replace("name=\"red\"", "name=\"crimson\" id=\"red\""));
        CompiledScene compiled = level.compile(SceneDescription.of(level.scene, level.file)
                .withOpenKinds(Map.of(level.kindsFile, KindsFile.read(edited))));
        Entity foe = compiled.runtime().node(orc).orElseThrow().entity().orElseThrow();
        assertEquals(
                List.of("Foe", 300, "crimson"),
                List.of(foe.kind(), foe.fields().get("life"), foe.fields().get("team")));
        assertEquals(List.of(), compiled.problems());
    }

    @Test
    void aDamagedOrNarrowedFileLosesNoValue() throws IOException {
        StoredValue.text("300").storeIn(level.enemy, "health");
        String good = Files.readString(level.kindsFile);
        Files.writeString(level.kindsFile, good.replace("max=\"500\"", "max=\"many\""));
        assertEquals(1, level.problems().size());
        assertTrue(
                level.problems().get(0).startsWith("entities.kinds: line 9: "),
                level.problems().get(0));
        Files.writeString(level.kindsFile, good.replace("max=\"500\"", "max=\"200\"") + "\n\n");
        assertEquals(List.of("'Orc': health is '300', and must be a whole number from 1 to 200"), level.problems());
        Files.writeString(level.kindsFile, good);
        assertEquals(300, level.entity(level.enemy.getId()).fields().get("health"));
        level.makePrefab("camp", level.enemy);
        Files.writeString(level.kindsFile, "<kinds");
        assertEquals(1, level.problems().size(), "instances do not repeat it");
    }

    @Test
    void aSplineFieldTakesATerrainsRoadForAsLongAsThatIsThere() throws IOException {
        Path island = Files.copy(
                TestData.checkout().resolve("examples/island.terrain"), level.file.resolveSibling("a.terrain"));
        TerrainNode ground = level.add(Dungeon.MAKE.createTerrainNode(), "Ground", "");
        ground.setFile(island.getFileName().toString());
        Route road =
                References.linesOf(level.compile().runtime(), ground.getId()).get(0);
        SplinePoint on = road.course().at(road.course().length() / 2);
        Function<Vector3d, Optional<String>> clicked = at -> References.lineAt(
                level.compile().runtime(), new RayHit(ground.getId(), -1, 1, at, new Vector3d(0, 1, 0)));
        assertEquals(
                Optional.of(ground.getId() + ":" + road.id()), clicked.apply(new Vector3d(on.x(), on.y(), on.z())));
        assertEquals(Optional.empty(), clicked.apply(new Vector3d()));
        List<String> before = level.problems();
        Dungeon.link(level.enemy, "patrol", ground.getId() + ":" + road.id());
        assertEquals(before, level.problems());
        Dungeon.link(level.enemy, "patrol", ground.getId() + ":gone");
        assertTrue(level.problems().contains("'Orc': patrol refers to a spline that is not in the scene"));
    }

    @Test
    void aValueThatIsSetToItsDefaultFollowsTheKindAgain() throws IOException {
        EntityKinds kinds = KindsFile.read(level.kindsFile);
        Property<Object> locked = Property.of(
                level.door, kinds.find("Door").orElseThrow().fields().get(0));
        locked.set(false);
        assertEquals("false", level.door.getFields().get(0).getValue());
        locked.set(true);
        assertEquals(List.of(), level.door.getFields());
        EntityEdits.setKind(level.enemy, "Trigger", kinds);
        assertEquals(List.of(), level.enemy.getFields());
    }

    @Test
    void filesFollowAMove() {
        new StoredValue(StoredValue.Form.FILE, "creak.wav").storeIn(level.door, "sound");
        Path home = level.file.getParent();
        ScenePaths.replace(
                level.scene, ScenePaths.afterMove(level.scene, home, home, old -> folder.resolve("a/b.wav")));
        assertEquals("../a/b.wav", level.door.getFields().get(0).getFile());
    }

    @Test
    void onlyAnEditorShowsPreviews() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("models")).resolve("orc.obj"),
                "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        level.enemy.setPosition(new Vec3(5, 0, 0));
        SceneGraph edited = level.compile(
                        SceneDescription.of(level.scene, level.file, new EditingAids(Set.of(), true, "")))
                .runtime();
        assertEquals(
                new Bounds(5, 0, 0, 6, 2, 0),
                edited.find(level.enemy.getId()).orElseThrow().bounds());
        assertEquals(Optional.empty(), level.compile().runtime().find(level.enemy.getId()));
    }

    @Test
    void levelsAndGlbFilesCarryEntitiesAndTheIdsOfTheirTargets() throws IOException {
        Empty post = level.add(Dungeon.MAKE.createEmpty(), "Post", "");
        Dungeon.link(level.enemy, "guards", post.getId());
        SceneExport export = new SceneExport(ExportSource.of(level.scene, level.file), Map.of());
        ObjectMapper json = new ObjectMapper();
        JsonNode expected =
                json.readTree("{\"kind\": \"Enemy\", \"fields\": {\"health\": 100, \"speed\": 1.5, \"team\": \"navy\","
                        + "\"greeting\": \"Who goes there?\", \"tint\": \"#ffffff\", \"patrol\": \"\", \"guards\": \""
                        + post.getId() + "\"}}");

        FolderExport.run(export, LevelWriter.PRESET, folder.resolve("out"), Progress.NONE);
        JsonNode nodes =
                json.readTree(folder.resolve("out/level.json").toFile()).get("nodes");
        assertEquals(expected, named(nodes, "Orc").get("entity"));
        assertEquals(post.getId(), named(nodes, "Post").get("id").asText());
        assertEquals("box", named(nodes, "Plate").get("kind").asText());

        new GlbExport(export, ExportOptions.DEFAULT).write(folder.resolve("a.glb"), Progress.NONE);
        byte[] glb = Files.readAllBytes(folder.resolve("a.glb"));
        nodes = json.readTree(
                        glb,
                        20,
                        ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12))
                .get("nodes");
        assertEquals(expected, named(nodes, "Orc").at("/extras/dioramaEntity"));
        assertEquals(post.getId(), named(nodes, "Post").at("/extras/dioramaId").asText());
    }

    @Test
    void anExportSaysThatItLeavesOutSplines() throws IOException {
        Generator path = level.add(Dungeon.MAKE.createGenerator(), "Round", "");
        path.setKind(SplineGenerator.ID);
        Dungeon.link(level.enemy, "patrol", path.getId());
        assertEquals(List.of(), level.problems());
        SceneExport export = new SceneExport(ExportSource.of(level.scene, level.file), Map.of());
        assertTrue(new GlbExport(export, ExportOptions.DEFAULT)
                .losses().stream().anyMatch(loss -> loss.contains("files and splines") && loss.contains("Orc")));
    }

    private static JsonNode named(JsonNode nodes, String name) {
        return nodes.valueStream()
                .filter(node -> node.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
