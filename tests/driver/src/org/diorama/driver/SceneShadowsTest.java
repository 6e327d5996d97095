package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.shadow.Shadows;
import org.eclipse.core.resources.IProject;
import org.junit.jupiter.api.Test;

class SceneShadowsTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <nodes xsi:type="diorama:TerrainNode" id="t" name="Ground" file="wall.terrain"/>
            </diorama:Scene>""";

    /** Early in the morning, when the sun stands towards the world's +X. */
    private static final int MORNING = 20;

    private SceneDocument document;

    @Test
    void turningATerrainBakesItsShadowsIntoTheCacheUnasked() throws Exception {
        IProject project = Bot.freshProject("Shadows");
        Path folder = project.getLocation().toPath();
        HeightField wall = HeightField.ofRows(41, 41, GridScale.UNIT, (y, row) -> row[20] = 10);
        TerrainFile.write(folder.resolve("wall.terrain"), Shadows.bake(Terrain.of(wall), Progress.NONE), Progress.NONE);
        byte[] stored = Files.readAllBytes(folder.resolve("wall.terrain"));
        Files.writeString(folder.resolve("a.diorama"), SCENE);
        Bot.open(project.getFile("a.diorama"));
        document = Bot.adapter(SceneDocument.class);
        await("the shadow on the wall's -X side", () -> isDark(15) && !isDark(25));
        assertFalse(Files.exists(folder.resolve(".bakes")));

        Bot.run(() -> document.history()
                .edit("Turn", () -> document.scene().getNodes().get(0).setRotation(new Vec3(0, 180, 0))));
        await("the shadow on the other side", () -> isDark(25) && !isDark(15));
        try (Stream<Path> files = Files.list(folder.resolve(".bakes"))) {
            assertEquals(
                    1, files.filter(file -> file.toString().endsWith(".shadow")).count());
        }
        assertArrayEquals(stored, Files.readAllBytes(folder.resolve("wall.terrain")));

        Bot.run(document.history()::undo);
        await("the terrain's own shadows", () -> isDark(15));
        assertFalse(ui(() -> isDark(25)));
    }

    private boolean isDark(int x) {
        return document.compiled().runtime().find("t").orElse(null) instanceof TerrainObject ground
                && ground.shadows() != null
                && !OcclusionMap.isLit(ground.shadows().get(x, 20), MORNING);
    }
}
