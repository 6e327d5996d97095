package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.diorama.base.Progress;
import org.diorama.scene.merge.Conflicts;
import org.diorama.scene.merge.Document;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.GitProgram;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real Git in a repository that Diorama has set up. Every path has spaces and quotes. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its names cannot hold a double quote")
class GitTest {
    private static final String ODD = "it's a \"100%A\" $x\\";

    @TempDir
    Path folder;

    private Path repository;
    private Path program;
    private Path scene;
    private Path terrain;

    @BeforeEach
    void commitALevel() throws Exception {
        repository = Files.createDirectories(folder.resolve(ODD).resolve("level"));
        program = Files.writeString(
                repository.resolveSibling("diorama"),
                ChildJvm.of(EndedCommandsTest.class, "512m").command().stream()
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" ", "#!/bin/sh\nexec ", " \"$@\"\n")));
        assertTrue(program.toFile().setExecutable(true));
        scene = Files.writeString(
                repository.resolve("-the \"king's\" hall.diorama"),
                Call.sceneOf("<nodes xsi:type='diorama:Empty' id='s' name='Spawn'/>"));
        terrain = Files.copy(
                TestData.checkout().resolve("examples/island.terrain"), repository.resolve("an isle.terrain"));
        git(0, "init", "-q");
        git(0, "checkout", "-qb", "main");
        setUp(repository);
        commit();
    }

    @Test
    void twoBranchesThatEachMoveARoadSculptAndAddNodesMergeUnaided() throws Exception {
        Path all = Files.copy(terrain, folder.resolve("all.terrain"));
        branch("west", () -> {
            Edits.addEmpty(scene, "Mill");
            for (Path each : List.of(terrain, all)) {
                Edits.hill(each, 150, 150, 6);
                Edits.shiftPoint(each, "coast-road", 1, 9);
            }
        });
        Edits.addEmpty(scene, "Inn");
        for (Path each : List.of(terrain, all)) {
            Edits.hill(each, 180, 150, 4);
            Edits.shiftPoint(each, "coast-road", 3, -5);
            Edits.shiftPoint(each, "hill-road", 1, 7);
        }
        commit();
        git(0, "merge", "--no-edit", "west");
        assertEquals(
                List.of("Inn", "Mill", "Spawn"),
                Edits.names(scene).stream().sorted().toList());
        assertArrayEquals(Edits.finishedHeights(all), Edits.finishedHeights(terrain));
        String diff = git(0, "diff", "HEAD^");
        assertTrue(diff.contains("Mill: added (empty)") && diff.contains("Coast road > Point 2: place changed"), diff);
    }

    @Test
    void rebaseCherryPickAndStashMergeToo() throws Exception {
        branch("rebased", () -> Edits.addEmpty(scene, "Rebased"));
        branch("picked", () -> Edits.addEmpty(scene, "Picked"));
        Edits.addEmpty(scene, "Stashed");
        git(0, "stash");
        Edits.addEmpty(scene, "Main");
        commit();
        git(0, "rebase", "main", "rebased");
        git(0, "cherry-pick", "picked");
        git(0, "stash", "pop");
        assertEquals(
                List.of("Main", "Picked", "Rebased", "Spawn", "Stashed"),
                Edits.names(scene).stream().sorted().toList());
    }

    @Test
    void aConflictLeavesAFileThatOpensWithBothSides() throws Exception {
        branch("other", () -> {
            Edits.place(scene, "Spawn", 2);
            Edits.addEmpty(scene, "Mill");
        });
        Edits.place(scene, "Spawn", 1);
        commit();
        String line = "Spawn: position changed from 1 0 0 to 2 0 0";
        assertTrue(git(1, "merge", "other").contains(line));
        assertTrue(git(0, "status", "--short").startsWith("UU"));
        assertEquals(List.of("Spawn", "Mill"), Edits.names(scene));
        assertEquals(
                line,
                Conflicts.heldBy(Document.read(scene, scene, Progress.NONE), Progress.NONE)
                        .open()
                        .get(0)
                        .text());
        assertTrue(git(0, "diff", "--cached").contains("unmerged"));
    }

    @Test
    void twoMergesThatSettledAConflictDifferentlyConflictAgain() throws Exception {
        branch("other", () -> Edits.place(scene, "Spawn", 2));
        Edits.place(scene, "Spawn", 1);
        commit();
        git(0, "merge", "-s", "ours", "--no-edit", "other");
        git(0, "checkout", "other");
        git(0, "merge", "-s", "ours", "--no-edit", "main^");
        git(1, "merge", "main");
        assertEquals(1, Call.of("check", scene).code());
    }

    @Test
    void aCloneThatIsNotSetUpKeepsOurFileWholeAndMergesOnceItIs() throws Exception {
        branch("other", () -> Edits.addEmpty(scene, "Mill"));
        Edits.addEmpty(scene, "Inn");
        commit();
        byte[] ours = Files.readAllBytes(scene);
        git(0, "clone", "-q", ".", "../clone");
        repository = repository.resolveSibling("clone");
        scene = repository.resolve(scene.getFileName());
        git(1, "merge", "origin/other");
        assertArrayEquals(ours, Files.readAllBytes(scene));
        setUp(repository);
        git(0, "checkout", "-m", "--", scene.getFileName().toString());
        assertEquals(
                List.of("Inn", "Mill", "Spawn"),
                Edits.names(scene).stream().sorted().toList());
    }

    @Test
    void settingUpKeepsWhatTheUserHasAndChangesNothingTheSecondTime() throws Exception {
        byte[] own = "# caf\u00e9\r\n*.lock merge=binary".getBytes(StandardCharsets.ISO_8859_1);
        Path attributes = Files.write(repository.resolve(".gitattributes"), own);
        git(0, "config", "core.abbrev", "9");
        setUp(Files.createDirectory(repository.resolve("deep")));
        assertArrayEquals(own, Arrays.copyOf(Files.readAllBytes(attributes), own.length));
        assertEquals("9\n", git(0, "config", "core.abbrev"));
        git(0, "check-ignore", "deep/.bakes/a");
        assertFalse(setUp(repository).contains("Wrote"));

        git(0, "worktree", "add", "--detach", "../second");
        assertFalse(setUp(repository.resolveSibling("second")).contains("Wrote"));

        // Other files that are merged as binary stay so.
        Path lock = Files.writeString(repository.resolve("a.lock"), "1\n2\n3\n4\n");
        commit();
        branch("other", () -> Files.writeString(lock, "0\n2\n3\n4\n"));
        Files.writeString(lock, "1\n2\n3\n5\n");
        commit();
        git(1, "merge", "other");
        assertEquals("1\n2\n3\n5\n", Files.readString(lock));
        assertTrue(Call.of("git-setup", folder).err().contains("in no Git repository"));
    }

    private interface Work {
        void run() throws IOException;
    }

    private void branch(String name, Work work) throws Exception {
        git(0, "checkout", "-qb", name);
        work.run();
        commit();
        git(0, "checkout", "-q", "main");
    }

    private void commit() throws Exception {
        git(0, "add", "-A");
        git(0, "commit", "-qm", "Edit");
    }

    private String setUp(Path place) {
        Call call = Call.of("git-setup", place, "--program", program);
        assertEquals(0, call.code(), call.err());
        return call.out();
    }

    private String git(int expectedCode, String... arguments) throws Exception {
        return GitProgram.run(repository, expectedCode, arguments);
    }
}
