package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.merge.Marks;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands diff and merge, on the examples and on files of earlier releases. */
class MergeCommandsTest {
    private static final String SPAWN = Call.sceneOf("<nodes xsi:type='diorama:Empty' id='s' name='Spawn'/>");

    @TempDir
    Path folder;

    @Test
    void everyStoredFileEqualsItselfAndPassesThroughAMerge() throws IOException {
        List<Path> files = Stream.of("examples", "tests/model/fixtures", "tests/terrain/fixtures")
                .flatMap(place ->
                        Stream.of(TestData.checkout().resolve(place).toFile().listFiles()))
                .filter(file -> file.getName().matches(".*\\.(diorama|terrain)"))
                .map(file -> file.toPath())
                .toList();
        assertTrue(files.size() > 12);
        for (Path file : files) {
            Path out = folder.resolve(file.getFileName());
            assertEquals("", output("diff", file, file), file.toString());
            assertEquals(
                    0, Call.of("merge", "--name", file, file, file, file, out).code(), file.toString());
            assertEquals("", output("diff", "--name", file, file, out), file.toString());
            if (file.toString().endsWith(".diorama")) {
                assertArrayEquals(SceneFile.toBytes(SceneFile.read(file)), Files.readAllBytes(out), file.toString());
            }
        }
    }

    @Test
    void diffNamesTheChangesInLinesOrJson() throws IOException {
        Path old = Files.writeString(folder.resolve("old.diorama"), SPAWN);
        Path now = Edits.copy(old, "now.diorama");
        Edits.place(now, "Spawn", 1.23456789);
        Edits.addEmpty(now, "Exit");
        assertEquals(
                "Spawn: position changed from 0 0 0 to 1.235 0 0\nExit: added (empty)\n", output("diff", old, now));
        JsonNode first = new ObjectMapper()
                .readTree(Call.of("diff", old, now, "--json").out())
                .get("changes")
                .get(0);
        assertEquals(
                List.of("changed", "Spawn", "s", "position", "0 0 0", "1.235 0 0"),
                Stream.of("kind", "name", "id", "property", "before", "after")
                        .map(name -> first.get(name).asText())
                        .toList());
    }

    @Test
    void diffCallsARenamedFieldByItsPresentName() throws IOException {
        Files.writeString(
                folder.resolve("entities.kinds"),
                "<kinds version='1'><kind name='Spawn'><whole id='health' name='lives'/></kind></kinds>");
        String spawn = Call.sceneOf("<nodes xsi:type='diorama:Empty' id='s' name='Start' entityKind='Spawn'>"
                + "<fields key='health' value='3'/></nodes>");
        Path old = Files.writeString(folder.resolve("old.diorama"), spawn);
        Path now = Files.writeString(folder.resolve("now.diorama"), spawn.replace("'3'", "'5'"));
        assertEquals("Start > lives: value changed from 3 to 5\n", output("diff", old, now));
    }

    @Test
    void branchesOfVersion1FilesMerge() throws IOException {
        Path scene = stored("tests/model/fixtures/version-1-lights-props-keys.diorama");
        Path ours = Edits.copy(scene, "ours.diorama");
        Path theirs = Edits.copy(scene, "theirs.diorama");
        Edits.addEmpty(ours, "Ours");
        Edits.addEmpty(theirs, "Theirs");
        assertEquals("", output("merge", scene, ours, theirs, ours));
        assertEquals(
                List.of("Ours: added (empty)", "Theirs: added (empty)"),
                Call.of("diff", scene, ours).out().lines().sorted().toList());

        Path terrain = stored("tests/terrain/fixtures/version1-valley.terrain");
        Path west = Edits.copy(terrain, "west.terrain");
        Path east = Edits.copy(terrain, "east.terrain");
        Edits.hill(west, 20, 20, 5);
        Edits.hill(east, 60, 20, 7);
        assertEquals(
                0,
                Call.of("merge", terrain, west, east, folder.resolve("out.terrain"))
                        .code());
        Edits.hill(west, 60, 20, 7);
        assertArrayEquals(Edits.finishedHeights(west), Edits.finishedHeights(folder.resolve("out.terrain")));
        assertArrayEquals(bakedShadows(west), bakedShadows(folder.resolve("out.terrain")));
    }

    @Test
    void aScenesConflictFailsTheMergeAndTheCheckButNoOtherCommand() throws IOException {
        Path base = Files.writeString(folder.resolve("base.diorama"), SPAWN.replace("\n", "\r\n"));
        Path ours = Edits.copy(base, "ours.diorama");
        Path theirs = Edits.copy(base, "theirs.diorama");
        Edits.place(ours, "Spawn", 1);
        Edits.place(theirs, "Spawn", 2);
        Call merge = Call.of("merge", base, ours, theirs, ours);
        assertEquals(List.of(1, ""), List.of(merge.code(), merge.out()));
        assertTrue(merge.err().contains("Spawn: position changed from 1 0 0 to 2 0 0"), merge.err());
        assertTrue(Files.readString(ours).endsWith("\r\n"));
        assertEquals(1, Call.of("check", ours).code());
        Call info = Call.of("info", ours);
        assertTrue(info.code() == 0 && info.err().contains("conflicts"), info.err());

        byte[] unsettled = Files.readAllBytes(ours);
        Call again = Call.of("merge", base, ours, theirs, ours);
        assertTrue(again.code() == 1 && again.err().contains("earlier merge"), again.err());
        assertArrayEquals(unsettled, Files.readAllBytes(ours));
    }

    @Test
    void aTerrainsConflictsAreSettledOneByOneAndNoExportHoldsTheOtherSide() throws IOException {
        Path base = stored("examples/valley.terrain");
        Path ours = Edits.copy(base, "ours.terrain");
        Path theirs = Edits.copy(base, "theirs.terrain");
        for (int x : new int[] {24, 88}) {
            Edits.hill(ours, x, 24, 5);
            Edits.hill(theirs, x, 24, -5);
        }
        assertEquals(1, Call.of("merge", base, ours, theirs, ours).code());
        assertEquals(1, Call.of("check", ours).code());
        assertEquals(0, Call.of("convert", ours, folder.resolve("flat.terrain")).code());
        assertEquals(
                0,
                Call.of("export", ours, folder.resolve("game"), "--preset", "level")
                        .code());
        try (Stream<Path> files = Files.walk(folder.resolve("game"))) {
            assertFalse(OtherSide.isIn(files.filter(file -> file.toString().endsWith(".terrain"))
                    .findAny()
                    .orElseThrow()));
        }
        assertFalse(OtherSide.isIn(folder.resolve("flat.terrain")));

        Edits.hill(ours, 50, 90, 3);
        for (boolean takesTheirs : new boolean[] {false, true}) {
            Conflicts held = Conflicts.heldBy(Document.read(ours, ours, Progress.NONE), Progress.NONE);
            assertEquals(takesTheirs ? 1 : 2, held.open().size());
            Document next = held.settling(Marks.of(held.open().subList(0, 1)), takesTheirs, Progress.NONE);
            SafeFiles.write(ours, out -> next.write(out, Progress.NONE));
        }
        Edits.hill(base, 24, 24, 5);
        Edits.hill(base, 88, 24, -5);
        Edits.hill(base, 50, 90, 3);
        assertArrayEquals(Edits.finishedHeights(base), Edits.finishedHeights(ours));
        assertEquals(0, Call.of("check", ours).code());
    }

    @Test
    void badInputIsNamedAndLeavesTheOutputAlone() throws IOException {
        Path scene = Files.writeString(folder.resolve("a.diorama"), SPAWN);
        Path marked = Files.writeString(
                folder.resolve("marked.diorama"), Call.sceneOf("\n<<<<<<< HEAD\n=======\n>>>>>>> other\n"));
        Path pointer = Files.writeString(folder.resolve("large.terrain"), "version git-lfs\n");
        Path base = Edits.copy(scene, "base.diorama");
        for (List<?> bad : List.of(
                List.of(marked, "line 3 starts a merge conflict"),
                List.of(pointer, "Git LFS"),
                List.of(stored("examples/valley.terrain"), "a scene and a terrain"),
                List.of(folder.resolve("none.diorama"), "does not exist"))) {
            for (Call call :
                    List.of(Call.of("diff", scene, bad.get(0)), Call.of("merge", base, scene, bad.get(0), scene))) {
                assertTrue(call.code() == 1 && call.err().contains((String) bad.get(1)), call.toString());
            }
        }
        assertEquals(1, Call.of("merge", base, scene, scene, base).code());
        assertEquals(2, Call.of("merge", base, scene, scene).code());
        assertEquals(SPAWN, Files.readString(scene));
    }

    private static int[] bakedShadows(Path file) throws IOException {
        OcclusionMap shadows = Shadows.bake(TerrainFile.read(file, Progress.NONE), Progress.NONE)
                .occlusion();
        return shadows.read(shadows.tiling().all());
    }

    private static String output(Object... arguments) {
        Call call = Call.of(arguments);
        assertEquals(0, call.code(), call.err());
        return call.out();
    }

    private Path stored(String path) throws IOException {
        return Files.copy(
                TestData.checkout().resolve(path), folder.resolve(Path.of(path).getFileName()));
    }
}
