package org.diorama.game.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.level.PlayStart;
import org.diorama.testing.ChildJvm;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GameProjectTest {
    private static final PlayStart START = new PlayStart(new Vector3d(1, 2, 3), new Vector3d(0, 0, -1));
    private static final String POM = "<project xmlns='http://maven.apache.org/POM/4.0.0'>"
            + "<properties><exec.mainClass> a.B </exec.mainClass></properties>"
            + "<artifactId>diorama-jme</artifactId></project>";

    @TempDir
    Path folder;

    /** Prints what a game would be told. */
    public static void main(String[] args) {
        System.out.print(System.getProperty("diorama.level") + " " + System.getProperty("diorama.start"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no such names")
    void javaReadsTheOptionsBackWhateverAFolderIsCalled() throws Exception {
        Path level = folder.resolve("a \"b\" \\n #c @d 'é'\n-Dx=y");
        new GameProject(folder).writeOptions(level, START, Optional.of(System.getProperty("java.class.path")), "Linux");
        String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
        assertEquals(
                level + " 1.0,2.0,3.0,0.0,0.0,-1.0",
                ChildJvm.run(new ProcessBuilder(java, "@" + GameProject.OPTIONS, GameProjectTest.class.getName())
                        .directory(folder.toFile())));
    }

    @Test
    void aMacStartsOnTheFirstThreadAndAGamesOwnLevelIsNotRedirected() throws IOException {
        for (String system : List.of("Mac OS X", "Windows 11")) {
            new GameProject(folder)
                    .writeOptions(folder.resolve("target/classes/level"), START, Optional.empty(), system);
            String options = Files.readString(folder.resolve(GameProject.OPTIONS));
            assertEquals(system.startsWith("Mac"), options.contains("-XstartOnFirstThread"));
            assertFalse(options.contains("diorama.level"));
        }
    }

    @Test
    void theGameIsTheNearestProjectThatUsesDioramaAndNamesItsMainClass() throws IOException {
        Path pom = write("pom.xml", POM);
        write("tools/pom.xml", "<project/>");
        GameProject game = GameProject.around(folder.resolve("tools/scenes")).orElseThrow();
        assertEquals(List.of(folder, "a.B"), List.of(game.folder(), game.mainClass()));
        for (String bad : List.of(POM.replace("a.B", ""), POM.replace("a.B", "-jar x"), POM.substring(0, 80))) {
            write("pom.xml", bad);
            assertTrue(assertThrows(IOException.class, game::mainClass)
                    .getMessage()
                    .startsWith(pom.toString()));
        }
    }

    @Test
    void aBuildIsDueAfterANameOrTheCodeChangesButNotAfterAMove() throws IOException {
        GameProject game = new GameProject(folder);
        write("pom.xml", POM);
        Path code = write("src/A.java", "");
        assertTrue(build(game, "Start", 0));
        assertFalse(build(game, "Start", 5));
        assertTrue(build(game, "Finish", 5));
        Files.delete(code);
        assertTrue(build(game, "Finish", 5));
        assertFalse(build(game, "Finish", 5));
    }

    @Test
    void aFailureNamesTheFirstCompileErrorOrElseMavensOwn() {
        MavenBuild.Failure compile = MavenBuild.failure(List.of(
                "[ERROR] COMPILATION ERROR : ",
                "[ERROR] /my game/A.java:[8,70] cannot find symbol",
                "  symbol:   variable START",
                "[ERROR] /my game/B.java:[2,1] ';' expected",
                "[ERROR] Failed to execute goal",
                "[ERROR] /my game/A.java:[8,70] cannot find symbol",
                "[ERROR]   symbol:   variable START"));
        assertEquals(
                List.of(
                        new MavenBuild.CompileError(
                                Path.of("/my game/A.java"), 8, "cannot find symbol: variable START"),
                        new MavenBuild.CompileError(Path.of("/my game/B.java"), 2, "';' expected")),
                compile.errors);
        assertTrue(compile.getMessage().startsWith("A.java, line 8: cannot find symbol: variable START\n"));
        assertTrue(MavenBuild.failure(List.of("[INFO] x", "[ERROR] No network -> [Help 1]"))
                .getMessage()
                .startsWith("No network\n"));
    }

    /** Returns whether a build was due for a level of one node. */
    private boolean build(GameProject game, String name, int x) throws IOException {
        Path level = write("target/classes/level/level.json", """
                {"format": "diorama-level", "version": 3, "nodes": [{"name": "%s", "kind": "point", "parent": -1,
                 "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, %d, 0, 0, 1]}]}""".formatted(name, x));
        var sources = game.sources(folder.resolve("scenes/a.diorama"), level.getParent());
        boolean isDue = !game.isBuiltFrom(sources);
        game.builtFrom().write(sources);
        return isDue;
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
