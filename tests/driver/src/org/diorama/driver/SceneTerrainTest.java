package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.graph.Viewpoint;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The terrain's tools in a scene's editor, on level ground 120 m wide. */
class SceneTerrainTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <nodes xsi:type="diorama:TerrainNode" id="t" name="Ground" file="a.terrain"/>
            </diorama:Scene>""";

    private Path folder;
    private SceneDocument document;
    private Viewport viewer;

    @BeforeEach
    void takeUpTheTools() throws Exception {
        IProject project = Bot.freshProject("Level");
        folder = project.getLocation().toPath();
        TerrainFile.write(
                folder.resolve("a.terrain"), Terrain.of(HeightField.flat(121, 121, GridScale.UNIT, 0)), Progress.NONE);
        Files.writeString(folder.resolve("a.diorama"), SCENE);
        Bot.open(project.getFile("a.diorama"));
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        await(
                "the ground",
                () -> !document.compiled().runtime().terrains().isEmpty()
                        && viewer.getControl().isFocusControl());
        Input.keys("shift+t");
        Bot.field("Falloff");
        await(
                "room for the tools",
                () -> Bot.page().getPerspective().getId().contains("terrain")
                        && viewer.getControl().isFocusControl());
        Input.keys("f");
        Bot.settledScreen(viewer);
    }

    private Point at(double x, double z) {
        return Bot.onScreen(viewer, new Vector3d(x, 0, z));
    }

    private Terrain shown() {
        return document.compiled().runtime().terrains().get(0).terrain();
    }

    private static boolean hasRoadAt(Terrain terrain, double x, double z) {
        return terrain.templateAt(x, z) == Template.DEFAULTS.indexOf(Template.EARTH);
    }

    private String name() {
        return document.scene().getNodes().get(0).getName();
    }

    @Test
    void aRoadIsDrawnMovedUndoneInTurnAndSavedWithTheScene() throws Exception {
        Input.keys("d");
        for (int x : new int[] {20, 60, 100}) {
            Input.click(at(x, 60));
        }
        Input.keys("Return");
        await("the road", () -> hasRoadAt(shown(), 60, 60) && hasRoadAt(shown(), 95, 60));
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Moor")));
        Input.drag(at(60, 60), at(60, 90));
        await("the moved road", () -> hasRoadAt(shown(), 60, 90) && !hasRoadAt(shown(), 60, 60));

        Input.keys("ctrl+z");
        await("the straight road", () -> hasRoadAt(shown(), 60, 60));
        assertEquals("Moor", ui(this::name));
        Input.keys("ctrl+z");
        await("the old name", () -> name().equals("Ground"));
        assertTrue(ui(() -> hasRoadAt(shown(), 95, 60)));

        Input.keys("ctrl+shift+z", "ctrl+shift+z");
        await("the moved road again", () -> hasRoadAt(shown(), 60, 90));
        Input.keys("ctrl+s");
        await("both files", () -> !Bot.page().getActiveEditor().isDirty());
        assertTrue(hasRoadAt(TerrainFile.read(folder.resolve("a.terrain"), Progress.NONE), 60, 90));
        assertEquals(
                "Moor",
                SceneFile.read(folder.resolve("a.diorama")).getNodes().get(0).getName());
    }

    @Test
    void aCrashGivesBackTheEditsOfTheSceneAndOfItsTerrain() throws Exception {
        Input.keys("d");
        Input.click(at(20, 60));
        Input.click(at(100, 60));
        Input.keys("Return");
        await("the road", () -> hasRoadAt(shown(), 60, 60));
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Moor")));
        await(
                "a draft with the whole road",
                () -> RecoveryTest.drafts().stream().anyMatch(SceneTerrainTest::holdsRoad));

        RecoveryTest.crashWith(2);
        for (int restored = 1; restored <= 2; restored++) {
            int count = restored;
            Bot.press("Restore Edits");
            await(count + " editors with edits", () -> Bot.page().getDirtyEditors().length == count);
        }
        Bot.command("org.eclipse.ui.file.saveAll");
        await("both files", () -> Bot.page().getDirtyEditors().length == 0);
        assertTrue(hasRoadAt(TerrainFile.read(folder.resolve("a.terrain"), Progress.NONE), 60, 60));
        assertEquals(
                "Moor",
                SceneFile.read(folder.resolve("a.diorama")).getNodes().get(0).getName());
    }

    private static boolean holdsRoad(Path draft) {
        TerrainSource blank = TerrainSource.flattened(Terrain.of(HeightField.flat(121, 121, GridScale.UNIT, 0)));
        try {
            return hasRoadAt(
                    Composition.of(TerrainDraft.read(draft, blank, Progress.NONE))
                            .terrain(),
                    60,
                    60);
        } catch (IOException ofTheScene) {
            return false;
        }
    }

    @Test
    void theGroundInHandFollowsItsFileWhenTheWindowComesBack() throws Exception {
        TerrainFile.write(
                folder.resolve("a.terrain"), Terrain.of(HeightField.flat(121, 121, GridScale.UNIT, 7)), Progress.NONE);
        Bot.run(() -> Bot.window().getShell().notifyListeners(SWT.Activate, new Event()));
        await("the other branch's ground", () -> shown().heights().heightAt(60, 60) == 7);
    }

    @Test
    void aWalkStartsAtEyeHeightUnderThePointerAndEscapeGoesBack() {
        Viewpoint before = ui(viewer::viewpoint);
        Input.move(at(30, 80));
        Input.keys("shift+f");
        await("eye height", () -> viewer.viewpoint().position().distance(30, 1.7, 80) < 1.5);
        Input.keys("Escape");
        await("the view from before", () -> viewer.viewpoint().equals(before));
    }
}
