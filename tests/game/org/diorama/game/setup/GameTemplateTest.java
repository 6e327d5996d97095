package org.diorama.game.setup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.output.ExportedFolder;
import org.diorama.level.Level;
import org.diorama.level.Triggers;
import org.diorama.level.Walker;
import org.diorama.scene.game.LevelBuild;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTemplateTest {
    private static final Path BUNDLE = TestData.checkout().resolve("bundles/org.diorama.game");

    @TempDir
    Path folder;

    @Test
    void aPlayerWalksFromTheSpawnPointThroughTheGate() throws IOException {
        new GameTemplate(Engine.JME, "A \"game\"", "com.example").write(BUNDLE, folder, Progress.NONE);
        Path exported = folder.resolve("target/classes/level");
        LevelBuild build = new LevelBuild(folder.resolve(GameTemplate.SCENE), exported, Optional.empty(), "");
        assertEquals(List.of(), build.run(Progress.NONE).warnings());

        Level level = Level.load(exported);
        Vector3d start = level.find("Player start").orElseThrow().transform().getTranslation(new Vector3d());
        Walker player = new Walker(level, start);
        Triggers triggers = new Triggers(level);
        List<String> entered = new ArrayList<>();
        triggers.onEnter(node -> entered.add(node.name()));
        for (int frame = 0; frame < 400; frame++) {
            player.move(0, -4, 1 / 50.0);
            triggers.update(player);
        }
        assertEquals(List.of("Welcome"), entered);
        assertEquals(start.z - 32, player.position().z(), 1);
    }

    @Test
    void aFolderWithOneOfItsFilesIsLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("entities.kinds"), "mine");
        GameTemplate template = new GameTemplate(Engine.GDX, "A", "game");
        assertTrue(assertThrows(IOException.class, () -> template.write(BUNDLE, folder, Progress.NONE))
                .getMessage()
                .contains("entities.kinds: the file exists already"));
        assertEquals(List.of("entities.kinds"), ExportedFolder.filesIn(folder));
    }

    @Test
    void aPackageMustSuitJavaAndMaven() {
        assertEquals(
                List.of("game", "com.a_b.c2"),
                Stream.of("game", "com.a_b.c2", "", "a..b", "a.int", "2d", "java.x", "é", "a<b", "a/b", "a$")
                        .filter(GameTemplate::isPackage)
                        .toList());
    }
}
