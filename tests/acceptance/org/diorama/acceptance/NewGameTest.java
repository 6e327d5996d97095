package org.diorama.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.game.setup.Engine;
import org.diorama.game.setup.GameTemplate;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Builds and walks what New > Diorama Game writes, from what an installed IDE carries and nothing of the checkout. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Input is sent through an X server")
class NewGameTest {
    /** An empty local repository keeps older jars out. */
    @TempDir
    static Path repository;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Engine.class)
    void itBuildsWithMavenIsWalkedFromItsJarAndBreaksWhenItsSpawnPointIsRenamed(Engine engine) throws Exception {
        assumeTrue(TestData.isLongRun(), "It fetches the engines again.");
        Path bundle = Folders.only(InstalledIde.product("ide").resolve("plugins"), "org.diorama.game_", "");
        Path project = folder.resolve("My game");
        new GameTemplate(engine, "My game", "com.example").write(bundle, project, Progress.NONE);
        maven(project, 0);
        Path names = project.resolve("target/classes/com/example/Names.class");
        FileStamp compiled = FileStamp.of(names);
        assertTrue(maven(project, 0).contains("The level of level.diorama is up to date."));
        assertEquals(compiled, FileStamp.of(names));

        String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
        try (Child desktop = Desktop.windowManager();
                Child game = new Child(
                        folder.resolve("game.txt"),
                        Map.of(),
                        List.of(
                                java,
                                "-jar",
                                project.resolve("target/my-game.jar").toString()))) {
            // The sign at the gate says this, 20 m ahead of the spawn point.
            game.await("the gate", () -> {
                Desktop.xdotool("keyup w keydown w");
                return game.output().contains("Move a crate in the editor");
            });
            Desktop.xdotool("key Escape");
            game.finish();
        } finally {
            Desktop.xdotool("keyup w");
        }

        Path scene = project.resolve("scenes/level.diorama");
        String text = Files.readString(scene);
        Files.writeString(scene, text.replace("Player start", "Hero start"));
        assertTrue(maven(project, 1).contains("variable PLAYER_START"));
        Files.writeString(scene, text.replace("ground.terrain", "gone.terrain"));
        assertTrue(maven(project, 1).contains("gone.terrain: the file does not exist"));
    }

    private static String maven(Path project, int code) throws IOException, InterruptedException {
        List<String> command = List.of("mvn", "-B", "package", "-Dmaven.repo.local=" + repository);
        return new Child(project.resolve("maven.txt"), Map.of("DISPLAY", ""), command).finish(code);
    }
}
