package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Preference;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneHandlesTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:diorama="urn:diorama:scene"
                formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="e1" name="Cube" size="1 1 1"/>
              <nodes xsi:type="diorama:MeshNode" id="e2" name="Crate" position="0 3 0" mesh="e1"/>
              <nodes xsi:type="diorama:MeshNode" id="e3" name="Step" position="0 0.25 0" mesh="e1"/>
            </diorama:Scene>
            """;

    private SceneDocument document;
    private Viewport viewer;

    @Test
    void aKeyedNodeIsPickedAndDraggedWhereItShowsInThePreferredSteps() throws Exception {
        Node crate = open();
        Bot.later(() -> PreferencesUtil.createPreferenceDialogOn(
                        Bot.window().getShell(), "org.diorama.ui.preferences", null, null)
                .open());
        Shell dialog = Bot.dialog();
        Input.click(Bot.in(
                Bot.find(
                        Text.class,
                        text -> text.getShell() == dialog && text.getText().equals("0")),
                0.5,
                0.5));
        Input.type(",75");

        Bot.press("Apply and Close");
        await("the dialog to close", dialog::isDisposed);
        try {
            var position = ScenePackage.Literals.NODE__POSITION;
            Bot.run(() -> {
                document.history().edit("Key", () -> {
                    KeyTracks.setKey(Property.of(crate, position), 0, new Vec3(0, 3, 0));
                    KeyTracks.setKey(Property.of(crate, position), 2, new Vec3(-5, 3, 0));
                });
                document.playback().seek(2);
                viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 3, 20), new Vector3d(0, 3, 0), 45));
            });
            await("the picture", () -> document.compilation().isCurrent() && viewer.isSettled());
            Point centre = Bot.onScreen(viewer, new Vector3d(-5, 3, 0));
            Input.click(centre);
            await("the selection", () -> document.selection().contains(crate));
            Input.keys("y");
            Input.drag(
                    new Point(centre.x + 70, centre.y),
                    new Point(Bot.onScreen(viewer, new Vector3d(-2.8, 3, 0)).x + 70, centre.y));
            await(
                    "a multiple of the step",
                    () -> SceneKeys.of(crate)
                            .value(Property.of(crate, position), 2)
                            .equals(new Vec3(-3, 3, 0)));
            assertEquals(new Vec3(0, 3, 0), ui(() -> SceneKeys.of(crate).value(Property.of(crate, position), 0)));
        } finally {
            Preference.store().setToDefault(Preference.MOVE_STEP.key());
        }
    }

    private Node open() throws Exception {
        IFile file = Bot.freshProject("Handles").getFile("crate.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        await("the scene", () -> document.compiled().runtime().objects().size() == 2);
        return ui(() -> document.scene().getNodes().get(0));
    }

    @Test
    void aDragIsOneUndoStepAndEscapeCancelsIt() throws Exception {
        Node crate = open();
        Vector3d origin = new Vector3d(0, 3, 0);
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 3, 20), origin, 45)));
        Bot.settledScreen(viewer);
        Point centre = Bot.onScreen(viewer, origin);
        Input.click(centre);
        await("the selection", () -> document.selection().contains(crate));

        Point arrow = new Point(centre.x + 70, centre.y);
        Input.holding("ctrl", () -> {
            Input.drag(arrow, new Point(Bot.onScreen(viewer, new Vector3d(3.2, 3, 0)).x + 70, centre.y + 25));
            await("a snapped move along X", () -> crate.getPosition().equals(new Vec3(3, 3, 0)));
        });
        Input.keys("ctrl+z");
        await("one undo", () -> crate.getPosition().equals(new Vec3(0, 3, 0)));

        Input.keys("r");
        Input.move(arrow);
        Input.xdotool("mousedown 1 mousemove_relative 70 0");
        await("a live scale", () -> {
            // GTK may merge one move into an earlier event, so the hand trembles.
            Input.xdotool("mousemove_relative 0 1 mousemove_relative -- 0 -1");
            return crate.getScale().x() > 1.9;
        });
        Input.xdotool("key Escape mousemove_relative 20 0 mouseup 1");
        await("the drag to be cancelled", () -> crate.getScale().equals(Vec3.ONE));
        assertFalse(ui(() -> document.history().isDirty()));

        Input.keys("Next");
        await("the crate to land on the step", () -> crate.getPosition().equals(new Vec3(0, 1.25, 0)));
        assertEquals(Vec3.ONE, ui(crate::getScale));
    }
}
