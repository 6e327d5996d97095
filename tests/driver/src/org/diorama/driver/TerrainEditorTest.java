package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.shadow.Shadows;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ISelectionService;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.FileEditorInput;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Drives each page of the terrain editor, on level ground with a wall 20 m high along x = 60 to 63. */
class TerrainEditorTest {
    private static final int SIDE = 121;

    private IFile file;
    private TerrainDocument document;

    @BeforeEach
    void open() throws Exception {
        file = Bot.freshProject("Terrains").getFile("wall.terrain");
        HeightField heights = HeightField.ofRows(SIDE, SIDE, GridScale.UNIT, (y, row) -> Arrays.fill(row, 60, 64, 20));
        TerrainFile.write(file.getLocation().toPath(), Terrain.of(heights), Progress.NONE);
        Bot.open(file);
        document = Bot.adapter(TerrainDocument.class);
        Control canvas = Bot.adapter(Viewport.class).getControl();
        await("the focus", canvas::isFocusControl);
    }

    private Terrain terrain() {
        return document.state().terrain();
    }

    private HeightField awaitStep(String label) {
        await(
                label,
                () -> document.state().undoLabel().equals(label)
                        && !document.state().isMidStroke());
        return terrain().heights();
    }

    private static Point inScene(double x, double z) {
        return Bot.onScreen(Bot.adapter(Viewport.class), new Vector3d(x, 0, z));
    }

    /** Where the ground shows on a map that has not been zoomed. */
    private static Point onMap(double x, double z) {
        Control map = Bot.field("map");
        return ui(() -> {
            Point size = map.getSize();
            double perMetre = Math.min(size.x, size.y) / 1.06 / (SIDE - 1);
            return map.toDisplay(
                    (int) (size.x / 2.0 + (x - 60) * perMetre), (int) (size.y / 2.0 + (z - 60) * perMetre));
        });
    }

    private static void awaitRed(String what, Point at, IntPredicate test) {
        await(what, () -> test.test(Bot.screen().argb(at.x, at.y) >> 16 & 255));
    }

    private static void awaitStatus(Predicate<String> test) {
        Bot.find(CLabel.class, label -> label.getText() != null && test.test(label.getText()));
    }

    private static void press(String text) {
        Input.click(Bot.in(Bot.find(Button.class, button -> button.getText().equals(text)), 0.5, 0.5));
    }

    @Test
    void sculptsIn3dWithKeysAndModifiers() {
        Point east = inScene(95, 80);
        Input.move(east);
        awaitStatus(text -> text.contains("Height 0 m") && text.contains("Slope 0") && text.endsWith("Grass"));
        Input.xdotool("keydown ctrl click 1 keyup ctrl");
        assertTrue(awaitStep("Lower").get(95, 80) < 0);
        assertEquals(0, terrain().heights().get(95, 92));

        Input.keys("ctrl+z", "h", "bracketright", "bracketright", "bracketright", "bracketright");
        Input.fill("Height", "7,5");
        Input.fill("Falloff", "0");
        Input.click(east);
        assertEquals(7.5, awaitStep("Set Height").get(95, 92));

        Input.keys("r");
        Point west = inScene(25, 110);
        Input.xdotool("mousemove " + west.x + " " + west.y + " mousedown 1");
        await("a stroke", () -> terrain().heights().get(25, 110) > 0);
        Input.xdotool("key Escape mouseup 1");
        assertEquals(0, awaitStep("Set Height").get(25, 110));
    }

    @Test
    void sculptsOnTheHeightMapWithNorthUpAndAfterPanningAndZooming() {
        Input.keys("2");
        Input.drag(onMap(90, 20), onMap(110, 20));
        HeightField raised = awaitStep("Raise");
        assertTrue(raised.get(100, 20) > 0);
        assertEquals(0, raised.get(100, 100) + raised.get(20, 20));

        Input.drag(onMap(20, 100), onMap(60, 60), 2);
        Input.xdotool("click 4 click 4 key l");
        Input.click(onMap(60, 60));
        assertTrue(awaitStep("Lower").get(20, 100) < 0);
        Input.move(onMap(90, 60));
        awaitStatus(text -> text.matches("X (39\\.[5-9]|40).*"));
    }

    @Test
    void paintsFillsAndPicksOnTheTextureMap() {
        Input.keys("3", "g", "comma", "comma");
        Input.click(onMap(20, 20));
        awaitStep("Fill");
        assertEquals(4, terrain().textures().get(110, 110));
        awaitRed("snow", onMap(100, 100), red -> red > 190);

        Input.keys("p", "period", "period");
        Input.drag(onMap(20, 90), onMap(40, 90));
        awaitStep("Paint");
        assertTrue(Texel.share(terrain().textures().get(30, 90), 1) > 0.8);

        Input.keys("i");
        Input.click(onMap(100, 100));
        Input.keys("k");
        Input.drag(onMap(30, 90), onMap(35, 90));
        awaitStep("Replace");
        assertEquals(4, terrain().templateAt(32, 90));
    }

    @Test
    void publishesTheSelectedTemplateWhoseGridHasAContextMenu() {
        ISelectionService selections = Bot.window().getSelectionService();
        assertEquals(new StructuredSelection(Template.ROCK), ui(selections::getSelection));
        Input.keys("p", "period");
        await("sand", () -> new StructuredSelection(Template.SAND).equals(selections.getSelection()));

        Input.contextMenu(Bot.in(Bot.field("templates"), 0.9, 0.2), "r");
        awaitStep("Remove Template");
        assertEquals(
                List.of(Template.GRASS, Template.ROCK, Template.SAND, Template.SNOW),
                terrain().templates());
        Input.contextMenu(Bot.in(Bot.field("templates"), 0.1, 0.2), "a");
        awaitStep("Add Template");
        assertEquals(new StructuredSelection(Template.GRASS.named("Grass 2")), ui(selections::getSelection));
    }

    @Test
    void shadowsFollowTheTimeOfDayAndAStroke() {
        Input.keys("4");
        awaitRed("evening sun west of the wall", onMap(50, 60), red -> red > 180);
        awaitRed("evening shade east of it", onMap(75, 60), red -> red < 70);
        Input.fill("Time of day", "8");
        awaitRed("morning shade west of the wall", onMap(50, 60), red -> red < 70);
        assertFalse(ui(() -> Bot.page().getActiveEditor().isDirty()));

        Input.drag(onMap(90, 60), onMap(100, 70));
        HeightField raised = awaitStep("Raise");
        await("fresh shadows", () -> terrain().occlusion().isFresh());
        assertArrayEquals(
                Shadows.bake(Terrain.of(raised), Progress.NONE)
                        .occlusion()
                        .tile(0)
                        .values(),
                terrain().occlusion().tile(0).values());
    }

    @Test
    void anOperationChangesNothingUntilItIsApplied() {
        Input.keys("2");
        Input.click(Bot.toolItem("Generate"));
        Input.keys("Up", "Up", "Up", "Return");
        Point middle = onMap(60, 60);
        Point dropped = onMap(90, 60);
        Input.fill("Width", "30");
        Point kept = onMap(15, 60);
        await(
                "a shade over what goes",
                () -> (Bot.screen().argb(dropped.x, dropped.y) >> 8 & 255)
                        < 0.6 * (Bot.screen().argb(kept.x, kept.y) >> 8 & 255));
        Viewport viewer = Bot.adapter(Viewport.class);
        Input.move(kept);
        Input.keys("1");
        await("the preview, framed", () -> {
            Point size = viewer.getControl().getSize();
            Vector3d west = viewer.viewpoint().project(new Vector3d(0, 0, 120), size.x, size.y);
            Vector3d east = viewer.viewpoint().project(new Vector3d(29, 0, 120), size.x, size.y);
            return west.x > 0 && east.x < size.x && east.x - west.x > 0.6 * size.x;
        });
        assertEquals(SIDE, terrain().heights().width());
        press("Apply");
        assertEquals(30, awaitStep("Crop").width());
        Input.move(middle);
        Input.keys("ctrl+z");
        assertEquals(20, awaitStep("").get(61, 5));
    }

    @Test
    void anOperationThatIsBeingAppliedOutlastsTheChoiceOfATool() {
        Input.keys("2");
        Job.getJobManager().suspend();
        try {
            Input.click(Bot.toolItem("Generate"));
            Input.keys("Down", "Return");
            press("Apply");
            Bot.find(Label.class, label -> label.getText().startsWith("Applying"));
            Input.click(Bot.toolItem("Lower"));
            Input.keys("3");
            Bot.find(Label.class, label -> label.getText().endsWith("texels"));
        } finally {
            Job.getJobManager().resume();
        }
        awaitStep("Fractal Noise");
        Input.click(onMap(90, 20));
        awaitStep("Lower");
    }

    @Test
    void thePagesFollowAChangedTemplateImage() throws Exception {
        IFile image = file.getProject().getFile("moss.png");
        Path path = image.getLocation().toPath();
        ImageFiles.writePng(new Pixels(1, 1, new byte[] {-1, 0, 0, -1}), path);
        Template moss = new Template("Moss", new ImageSource.File(path), ImageSource.NONE, Rgb.WHITE, 8, 1);
        document.apply("Moss", source -> source.withTemplates(List.of(moss)));
        awaitRed("red ground", inScene(25, 80), red -> red > 130);

        ImageFiles.writePng(new Pixels(2, 1, new byte[] {0, -1, 0, -1, 0, -1, 0, -1}), path);
        image.refreshLocal(IResource.DEPTH_ZERO, null);
        awaitRed("green ground", inScene(25, 80), red -> red < 110);
        Input.keys("3");
        awaitRed("a green map", onMap(25, 80), red -> red < 10);
    }

    @Test
    void twoEditorsShareTheDocumentAndFollowItsFile() throws Exception {
        ui(() -> Bot.page()
                .openEditor(
                        new FileEditorInput(file), "org.diorama.terrain.ui.editor", true, IWorkbenchPage.MATCH_NONE));
        assertSame(document, Bot.adapter(TerrainDocument.class));
        Input.click(inScene(95, 80));
        HeightField raised = awaitStep("Raise");
        IFile moved = file.getProject().getFile("moved.terrain");
        file.move(moved.getFullPath(), true, null);
        await(
                "the new name",
                () -> List.of(Bot.page().getEditorReferences()).stream()
                        .allMatch(editor -> editor.getPartName().equals(moved.getName())));
        Input.keys("ctrl+s");
        await("the save", () -> Bot.page().getDirtyEditors().length == 0);
        assertArrayEquals(
                raised.tile(0).values(),
                TerrainFile.read(moved.getLocation().toPath(), Progress.NONE)
                        .heights()
                        .tile(0)
                        .values());
        Input.keys("ctrl+z");
        assertEquals(0, awaitStep("").get(95, 80));
    }

    @Test
    void theWizardRefusesWhatTheHeapCannotHoldAndCreatesTheRest() {
        Shell wizard = Bot.openWizard("new", "org.diorama.terrain.ui.newTerrain");
        Input.fill("Width", "16385");
        Input.fill("Depth", "16385");
        await("a refusal", () -> !wizard.getDefaultButton().isEnabled());
        Input.fill("Width", "6");
        Input.fill("Depth", "9");
        press("&Finish");
        await("the new editor", () -> Bot.page().getActiveEditor().getTitle().equals("ground.terrain"));
        assertEquals(9, Bot.adapter(Terrain.class).heights().depth());
    }
}
