package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Rendering;
import org.diorama.model.scene.Leg;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.TestData;
import org.diorama.ui.Jobs;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial-film.md, from the empty scene to the second video. The videos are made smaller. */
class FilmTutorialTest {
    private SceneDocument document;
    private Viewport viewer;

    @Test
    void leadsFromAnEmptySceneToAVideoAndThenToAnother() throws Exception {
        IProject project = Bot.freshProject("Film");
        Path folder = project.getLocation().toPath();
        Files.copy(TestData.checkout().resolve("examples/title.wav"), folder.resolve("title.wav"));
        project.refreshLocal(IResource.DEPTH_ONE, null);

        startAScene();
        gatherAWord();
        Input.menu("Add", "f", "w");
        awaitStep("Add Wave");
        layAFloor();
        letItFall();
        Input.dragAndDrop(Bot.cell("title.wav", 0), Bot.in(viewer.getControl(), 0.5, 0.5));
        awaitStep("Add Sound");
        moveACameraAndCut();
        await("the fall", () -> isCompiled() && document.compiled().stale().isEmpty());
        assertEquals(-1, extentAt(11).minY(), 0.1, "the heap lies on the plane");
        double helloWidth = extentAt(7.5).size().x();

        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
        renderSmall();
        assertVideo(folder.resolve("film.mp4"), 330);

        changeYourMind();
        Input.menu("Render ▾", "f");
        Shell wizard = Bot.dialog();
        Bot.press("Finish");
        Bot.press("OK");
        await("the wizard to close", wizard::isDisposed);
        assertVideo(folder.resolve("film.mp4"), 264);
        await("the faster scene", this::isCompiled);
        assertEquals(
                7 / 1.25,
                ui(() -> document.scene().getConductor().getCuts().get(1).getTime()),
                0.02);
        assertTrue(Math.abs(extentAt(7.5 / 1.25).size().x() - helloWidth) > 0.05, "another word stands there");
    }

    private void startAScene() {
        Shell wizard = Bot.openWizard("new", "org.diorama.ui.newScene");
        Input.type("film");
        Bot.press("Finish");
        await("the wizard to close", wizard::isDisposed);
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        await("the empty scene", this::isCompiled);
        Input.menu("Add", "a");
        await("the cubes", () -> document.compiled().instances() == 2000);
        Input.keys("space");
        await("playback", () -> document.playback().time() > 0);
        Input.keys("space", "Home");
        await(
                "the start",
                () -> !document.playback().isPlaying() && document.playback().time() == 0);
    }

    private void gatherAWord() {
        Input.menu("Add", "l", "t");
        fill("Text", "HELLO");
        fill("Height", "3");
        await("the word", this::isCompiled);
        assertEquals(3, extentAt(7.5).size().y(), 0.2);
    }

    private void layAFloor() {
        Input.menu("Add", "s", "p");
        awaitStep("Add Plane");
        fill("Position Y", "-1");
        fill("Scale X", "50");
        fill("Scale Z", "50");
        Input.click(Bot.cell("Sun", 0));
        fill("Time of day", "16.5");
    }

    private void letItFall() {
        Input.click(Bot.cell("Cube animator", 0));
        Bot.field("Pieces are");
        Input.menu("Add", "l", "l");
        fill("Duration", "3");
        Leg fall = ui(() -> document.selected(Leg.class).get(0));
        Input.click(Bot.in(Bot.field("Floor"), 0.1, 0.5));
        await("no floor", () -> !fall.isFloor());
    }

    private void moveACameraAndCut() {
        seek(0);
        Input.keys("ctrl+alt+k");
        await(
                "the camera",
                () -> isCompiled() && document.atPlayhead().cameras().size() == 1);
        Vector3d near = new Vector3d(0, 5, 14);
        lookFrom(4, near);
        Input.keys("ctrl+alt+k");
        await("the move", () -> cameraAt(4).distance(near) < 1e-3);
        assertTrue(ui(() -> cameraAt(0).distance(near) > 5));

        Vector3d low = new Vector3d(5, 1, 12);
        lookFrom(7, low);
        Input.menu("Cameras", "n");
        awaitStep("Add Camera");
        Input.keys("c");
        await("the cut", () -> cameraAt(7).distance(low) < 1e-3 && cameraAt(6.9).distance(near) < 1e-3);
    }

    private void renderSmall() {
        Input.menu("Render ▾", "f");
        Shell wizard = Bot.dialog();
        try (Events menus = new Events(SWT.Show, event -> event.widget instanceof Menu)) {
            Input.click(Bot.field("Size"));
            menus.await("the sizes");
        }
        Input.keys("Down", "Return");
        await("the wizard", () -> Bot.display().getActiveShell() == wizard);
        Input.typeInto("Width", "/=10");
        Input.typeInto("Height", "/=10");
        Bot.press("Finish");
        await("the wizard to close", wizard::isDisposed);
        assertEquals(64, ui(() -> Rendering.settings(document.scene()).getWidth()));
    }

    private void changeYourMind() {
        Input.click(Bot.cell("Text", 0));
        fill("Text", "AGAIN");
        Control tracks = Bot.field("tracks");
        // The rows have scrolled down to the cameras.
        for (int turn = 0; turn < 10; turn++) {
            Input.click(Bot.in(tracks, 0.5, 0.9), 4);
        }
        Bot.catchUp();
        Input.doubleClick(TimelineTest.at(tracks, 5, 0));
        Shell question = Bot.dialog();
        Input.type("125");
        Bot.press("OK");
        await("the question to close", question::isDisposed);
    }

    /** Waits for the render, and has ffprobe count the frames and find the sound. */
    private static void assertVideo(Path file, int frames) throws IOException, InterruptedException {
        Job.getJobManager().join(Jobs.FAMILY, null);
        Label notice = Bot.find(Label.class, label -> label.getText().startsWith(frames + " frames are in"));
        Bot.run(() -> notice.getShell().close());
        Process probe = new ProcessBuilder(
                        "ffprobe",
                        "-v",
                        "error",
                        "-show_entries",
                        "stream=codec_type,nb_frames",
                        "-of",
                        "csv=p=0",
                        "" + file)
                .start();
        List<String> streams = probe.inputReader().lines().toList();
        assertEquals("video," + frames, streams.get(0));
        assertTrue(streams.get(1).startsWith("audio"), streams.toString());
    }

    /** Scrolls to a field of Properties, and enters a value. */
    private void fill(String label, String value) {
        Control field = Bot.field(label);
        Bot.run(() -> Stream.iterate(field, Objects::nonNull, Control::getParent)
                .filter(ScrolledComposite.class::isInstance)
                .forEach(scroller -> ((ScrolledComposite) scroller).showControl(field)));
        Bot.catchUp();
        Input.fill(label, value);
        await(label + " to be set", () -> Bot.display().getFocusControl() == field);
    }

    private void seek(double time) {
        Control tracks = Bot.field("tracks");
        Input.click(new Point(TimelineTest.at(tracks, time, 0).x, Bot.in(tracks, 0, 0).y + 8));
        await("the playhead", () -> Math.abs(document.playback().time() - time) < 0.02);
    }

    private void lookFrom(double time, Vector3d eye) {
        seek(time);
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(eye, new Vector3d(0, 1.5, 0), 45)));
    }

    /** Belongs to the UI thread. */
    private Vector3dc cameraAt(double time) {
        return document.compiled()
                .runtime()
                .cameraAt(time)
                .orElseThrow()
                .viewpoint()
                .position();
    }

    private Bounds extentAt(double time) {
        AnimatedObject cubes =
                ui(() -> document.compiled().runtime().animators().get(0));
        Transforms pose = new Transforms(cubes.motion().count());
        cubes.pose(time, pose);
        return pose.extent();
    }

    private void awaitStep(String label) {
        await(label, () -> document.history().undoLabel().equals(Optional.of(label)));
    }

    private boolean isCompiled() {
        return document.compilation().isCurrent();
    }
}
