package org.diorama.driver;

import static org.diorama.driver.Bot.await;

import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;

/** Runs in an IDE that has no usable OpenGL. */
class WithoutOpenGl {
    @Test
    void theHeightMapStillSculpts() throws Exception {
        IFile file = Bot.freshProject("Flat").getFile("a.terrain");
        TerrainFile.write(
                file.getLocation().toPath(), Terrain.of(HeightField.flat(65, 65, GridScale.UNIT, 0)), Progress.NONE);
        Bot.open(file);
        assertExplains(Bot.adapter(Viewport.class), "terrain");
        Input.keys("2");
        Control map = Bot.field("map");
        Pixels before = Bot.screen();
        Input.drag(Bot.in(map, 0.48, 0.5), Bot.in(map, 0.52, 0.5));
        await(
                "a hill",
                () -> Bot.page()
                                .getActiveEditor()
                                .getAdapter(Terrain.class)
                                .heights()
                                .get(32, 32)
                        > 0);
        Input.move(Bot.in(map, 0.5, -0.02));
        await("the hill on the map", () -> Bot.difference(before, Bot.screen(), Bot.in(map, 0.5, 0.5), 20) > 2);
    }

    @Test
    void theTimelineStillScrubsAndBakes() throws Exception {
        IFile file = Bot.freshProject("Chairs").getFile("a.diorama");
        JourneyScene.writeWithFall(file.getLocation().toPath());
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.compiled().animators().size() == 2);
        assertExplains(Bot.adapter(Viewport.class), "scene");
        Control tracks = Bot.field("tracks");
        Input.drag(Bot.in(tracks, 0.25, 0.05), Bot.in(tracks, 0.6, 0.05));
        await("the playhead", () -> document.playback().time() > 4.5);
        await(
                "the fall, which is simulated unasked",
                () -> document.compiled().stale().isEmpty());
        JourneyScene.assertPose(document, 5, 0.0005);
    }

    private static void assertExplains(Viewport viewer, String editor) {
        await("the reason", () -> viewer.message().matches("Drawing in 3D needs OpenGL 4.1, and .+\\. Install .+"));
        Point middle = Bot.in(viewer.getControl(), 0.5, 0.5);
        await("its letters", () -> {
            Pixels screen = Bot.screen();
            return IntStream.range(0, 1600)
                            .map(i -> screen.argb(middle.x - 20 + i % 40, middle.y - 20 + i / 40))
                            .distinct()
                            .count()
                    > 10;
        });
        Bot.saveScreen(editor + " without OpenGL");
    }
}
