package org.diorama.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Leg;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.testing.TestData;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial.md, with its view open, from the elevation tile to the GLB. */
class TutorialTest {
    private static final String VIEW = "org.diorama.ui.tutorial";

    @AfterEach
    void close() {
        Bot.run(() -> Bot.page().hideView(Bot.page().findViewReference(VIEW)));
    }

    @Test
    void leadsFromATileToAnAnimatedGlb() throws Exception {
        IProject project = Bot.freshProject("Tutorial");
        Path folder = project.getLocation().toPath();
        Files.copy(TestData.checkout().resolve("examples/highlands.tif"), folder.resolve("highlands.tif"));
        project.refreshLocal(IResource.DEPTH_ONE, null);
        ui(() -> Bot.page().showView(VIEW));
        next("Import");
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("highlands.tif"), Bot.window()));
        Input.click(Bot.cell("highlands.tif", 0));
        await(
                "the Project Explorer",
                () -> Bot.page().getActivePart().getTitle().equals("Project Explorer"));
        finish(Bot.openWizard("import", "org.diorama.terrain.ui.importTerrain"));
        TerrainDocument terrain = Bot.adapter(TerrainDocument.class);
        awaitPerspective("Diorama Terrain");

        next("Keep");
        crop(terrain);
        next("Paint");
        Bot.command("org.diorama.terrain.ui.paint-by-rule");
        Bot.press("Apply");
        await("the rock", () -> terrain.state().undoLabel().equals("Paint by Rule"));
        next("Level");
        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());

        next("Put");
        finish(Bot.openWizard("new", "org.diorama.ui.newScene"));
        SceneDocument scene = Bot.adapter(SceneDocument.class);
        awaitPerspective("Diorama");
        Viewport viewer = Bot.adapter(Viewport.class);
        Input.dragAndDrop(Bot.cell("highlands.terrain", 0), Bot.in(viewer.getControl(), 0.5, 0.5));
        await("the terrain", () -> !scene.compiled().runtime().objects().isEmpty() && viewer.isSettled());

        next("Build");
        addAnimator(scene, viewer, terrain.state().terrain().heights());
        next("Make");
        setSpins(scene);
        next("Export");
        finish(Bot.openWizard("export", "org.diorama.ui.exportScene"));
        assertTrue(Files.readString(folder.resolve("scene.glb"), ISO_8859_1).contains("\"Cube animator.1999\""));
        Bot.press("Close");
        await("the tutorial to close", () -> Bot.page().findViewReference(VIEW) == null);
    }

    /** The map is fitted with a margin of 6%. */
    private static void crop(TerrainDocument document) {
        HeightField whole = document.state().terrain().heights();
        Bot.command("org.diorama.terrain.ui.crop");
        Control map = Bot.field("map");
        Point size = ui(map::getSize);
        Point middle = Bot.in(map, 0.5, 0.5);
        int quarter = (int) (Math.min(size.x, size.y) / 1.06 / 4);
        Input.drag(
                new Point(middle.x + quarter, middle.y + quarter), new Point(middle.x - quarter, middle.y - quarter));
        Bot.press("Apply");
        await("the crop", () -> document.state().undoLabel().equals("Crop"));
        HeightField kept = document.state().terrain().heights();
        assertEquals(241, kept.width(), 2);
        assertEquals(241, kept.depth(), 2);
        assertEquals(whole.get(240, 240), kept.get(120, 120), 15);
    }

    /** It stands where the menu was opened, and each cube starts on the ground. */
    private static void addAnimator(SceneDocument scene, Viewport viewer, HeightField ground) {
        Point site = Bot.onScreen(viewer, new Vector3d(1700, ground.heightAt(1700, 1900), 1900));
        Viewpoint view = ui(viewer::viewpoint);
        Point size = ui(viewer.getControl()::getSize);
        Point clicked = ui(() -> viewer.getControl().toControl(site));
        Input.contextMenu(site, "a", "a");
        await("the animator", () -> scene.compiled().animators().size() == 1);
        AnimatedObject tower = ui(() -> scene.compiled().runtime().animators().get(0));
        Vector3d base = view.project(tower.transform().getTranslation(new Vector3d()), size.x, size.y);
        assertEquals(0, Math.hypot(base.x - clicked.x, base.y - clicked.y), 2);
        Transforms pose = new Transforms(tower.motion().count());
        tower.motion().pose(0, pose);
        assertEquals(2000, pose.count());
        for (int i = 0; i < pose.count(); i++) {
            Vector3d cube = tower.transform()
                    .transformPosition(pose.matrix(i, new Matrix4d()).getTranslation(new Vector3d()));
            assertEquals(2.5, cube.y - ground.heightAt(cube.x, cube.z), 0.01);
        }
    }

    /** The click that activates Properties leaves it scrolled as it was. */
    private static void setSpins(SceneDocument scene) {
        Leg leg = ui(() -> ((Animator) scene.selection().get(0)).getLegs().get(0));
        Bot.run(() -> scene.select(List.of(leg)));
        Control spins = Bot.field("Spins");
        Bot.run(() -> {
            Control part = spins;
            while (!(part instanceof ScrolledComposite scroller)) {
                part = part.getParent();
            }
            scroller.setOrigin(0, scroller.getContent().getSize().y);
        });
        Point place = Bot.in(spins, 0, 0);
        Input.fill("Spins", "2");
        await("the spins", () -> leg.getSpins() == 2);
        assertEquals(place, Bot.in(spins, 0, 0));
    }

    private static void next(String title) {
        Bot.press("Next");
        Bot.find(StyledText.class, text -> text.getText().startsWith(title));
    }

    private static void finish(Shell wizard) {
        Bot.press("Finish");
        await("the wizard to close", wizard::isDisposed);
    }

    private static void awaitPerspective(String label) {
        await(label, () -> Bot.page().getPerspective().getLabel().equals(label));
        Bot.catchUp();
    }
}
