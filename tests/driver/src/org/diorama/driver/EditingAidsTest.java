package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Rgb;
import org.diorama.level.Level;
import org.diorama.model.Rendering;
import org.diorama.model.scene.Node;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What is hidden or silenced in order to work is still in everything that leaves the editor. */
class EditingAidsTest {
    /** The keys bring a red wall in front of the camera. Without them it is behind it. */
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="m" size="9 9 1"/>
              <materials xsi:type="diorama:StandardMaterial" id="red" colour="#ff0000"/>
              <nodes xsi:type="diorama:Camera" id="c" name="Camera" position="0 0 4"/>
              <nodes xsi:type="diorama:MeshNode" id="w" name="Wall" position="0 0 50" mesh="m" material="red"/>
              <nodes xsi:type="diorama:Empty" id="e" name="Spawn"/>
              <conductor>
                <tracks target="w" feature="position"><keys value="0 0 0"/><keys time="0.1" value="0 0 0"/></tracks>
                <tracks solo="true" target="e" feature="position"><keys value="1 0 0"/></tracks>
              </conductor>
              <exports preset="level" folder="assets" onSave="true"/>
            </diorama:Scene>""";

    private IFile file;
    private Path folder;
    private SceneDocument document;

    @BeforeEach
    void hideTheWall() throws Exception {
        IProject project = Bot.freshProject("Aids");
        folder = project.getLocation().toPath();
        file = project.getFile("a.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        open();
        Input.keys("shift+h");
        awaitObjects(1);
        Input.click(Bot.cell("Wall", 2));
        awaitObjects(0);
    }

    @Test
    void hidingIsRememberedByTheWorkspaceAndLeavesTheFileAndTheGameAlone() throws Exception {
        assertFalse(ui(() -> document.history().isDirty()));
        Bot.run(document.history()::undo);
        awaitObjects(1);
        Bot.run(document.history()::redo);
        Bot.run(() -> document.history().edit("Rename", () -> wall().setName("Fence")));
        Bot.later(() -> Bot.page().saveAllEditors(false));
        await("the export", () -> file.getProject().getFile("assets/level.json").exists());

        assertTrue(Level.load(folder.resolve("assets")).find("Fence").isPresent());
        assertFalse(Files.readString(file.getLocation().toPath()).contains("visible"));
        Bot.closeEditors();
        open();
        awaitObjects(0);
        Input.keys("shift+h");
        awaitObjects(1);
    }

    @Test
    void aFilmShowsWhatIsHiddenOrSilencedByASolo() throws Exception {
        Input.click(Bot.toolItem("Render frames"));
        Shell wizard = Bot.dialog();
        Text name = (Text) Bot.field("Save as");
        Bot.run(() -> name.setText(folder.resolve("shot.png").toString()));
        Input.typeInto("Width", "16");
        Input.typeInto("Height", "16");
        Bot.press("Finish");
        await(
                "the frames",
                () -> wizard.isDisposed()
                        && file.getProject().getFile("shot-0001.png").exists());

        Rgb middle = Rgb.of(ImageFiles.read(folder.resolve("shot-0001.png")).argb(8, 8));
        assertTrue(middle.red() > 2 * Math.max(middle.green(), middle.blue()), middle.toString());
    }

    @Test
    void aPictureIsRenderedAndItsSettingsAreOneUndoStep() throws Exception {
        Bot.command("org.diorama.animation.ui.picture");
        Shell wizard = Bot.dialog();
        Input.typeInto("Width", "24");
        Input.typeInto("Height", "12");
        Bot.press("Finish");
        await(
                "the picture",
                () -> wizard.isDisposed() && file.getProject().getFile("a.png").exists());

        assertEquals(24, ImageFiles.read(folder.resolve("a.png")).width());
        assertEquals(2, ui(() -> Rendering.aspect(document.scene())));
        Bot.run(document.history()::undo);
        assertTrue(ui(() -> document.scene().getRender() == null));
    }

    @Test
    void excludingIsAnEditOfTheFile() {
        Input.keys("shift+h");
        awaitObjects(1);
        Bot.run(() -> document.select(List.of(wall())));
        Bot.command("org.diorama.ui.exclude");
        awaitObjects(0);
        assertTrue(ui(() -> !wall().isVisible() && document.history().isDirty()));
        Input.click(Bot.cell("Wall", 2));
        awaitObjects(1);
    }

    private void open() throws CoreException {
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
    }

    private Node wall() {
        return document.scene().getNodes().get(1);
    }

    private void awaitObjects(int count) {
        await(
                count + " objects",
                () -> document.compilation().isCurrent()
                        && document.compiled().runtime().objects().size() == count);
    }
}
