package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneEditorTest {
    @Test
    void buildsAnAnimationFromAnEmptySceneAndUndoesItInOrder() throws Exception {
        IProject project = Bot.freshProject("Scenes");
        finish(Bot.openWizard("new", "org.diorama.ui.newScene"));
        SceneDocument document = Bot.adapter(SceneDocument.class);
        Viewport viewer = Bot.adapter(Viewport.class);
        await("the new scene", () -> document.scene().getNodes().size() == 1);

        Input.menu("Add", "a");
        await("2,000 cubes", () -> document.compiled().instances() == 2000);
        Input.fill("Count", "500");
        await("500 cubes", () -> document.compiled().instances() == 500);
        Input.fill("Position Y", "1,5");
        await("a decimal comma", () -> animator(document).getPosition().y() == 1.5);
        var tracks = Bot.field("tracks");
        Clip clip = ui(() -> document.scene().getConductor().getClips().get(0));
        Input.drag(TimelineTest.at(tracks, 2, 1), TimelineTest.at(tracks, 4, 1));
        await("the clip to move", () -> clip.getDelay() > 0.9);

        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
        var saved =
                SceneFile.read(project.getFile("scene.diorama").getLocation().toPath());
        assertEquals(500, Scenes.all(saved, Animator.class).get(0).getCount());
        assertEquals(ui(clip::getDelay), saved.getConductor().getClips().get(0).getDelay());

        Input.keys("ctrl+z");
        await("the drag to be undone in one step", () -> clip.getDelay() == 0);
        assertEquals(1.5, ui(() -> animator(document).getPosition().y()));
        assertTrue(ui(() -> Bot.page().getActiveEditor().isDirty()));
        Input.click(Bot.in(viewer.getControl(), 0.5, 0.02));
        await("an empty selection", () -> document.selection().isEmpty());
        Input.keys("ctrl+z", "ctrl+z");
        await("the count to return", () -> document.compiled().instances() == 2000);

        Input.keys("space");
        await("playback", () -> document.playback().time() > 0.2);
        Input.keys("End");
        await(
                "the end",
                () -> !document.playback().isPlaying() && document.playback().time() == 4);
        Bot.settledScreen(viewer);
        Input.click(Bot.onScreen(viewer, new Vector3d(0.1, 2, 0.1)));
        await("the cubes to be picked", () -> document.selection().equals(List.of(animator(document))));
        var before = ui(viewer::viewpoint);
        Input.drag(Bot.in(viewer.getControl(), 0.3, 0.5), Bot.in(viewer.getControl(), 0.5, 0.5), 2);
        await("the view to orbit", () -> viewer.viewpoint().forward().angle(before.forward()) > 0.2);
        Input.keys("Delete");
        await("the deletion", () -> document.compiled().instances() == 0);
    }

    @Test
    void followsItsFileAndNeverLosesAnEdit() throws Exception {
        IProject project = Bot.freshProject("Scenes");
        IFile file = project.getFile("a.diorama");
        SceneDocument document = openChairs(file);
        replaceOutside(file, "Chairs", "Seats");
        await("a clean editor to reload", () -> animator(document).getName().equals("Seats"));

        Bot.run(() ->
                document.history().edit("Set Count", () -> animator(document).setCount(7)));
        replaceOutside(file, "Seats", "Stools");
        Shell question = Bot.dialog();
        Input.click(Bot.in(Bot.find(Button.class, button -> button.getText().equals("Keep My Edits")), 0.5, 0.5));
        await("the answer", question::isDisposed);

        IFile renamed = project.getFile("b.diorama");
        file.move(renamed.getFullPath(), true, null);
        await(
                "the editor to follow",
                () -> Bot.page().getActiveEditor().getTitle().equals("b.diorama"));
        renamed.delete(true, null);
        ui(() -> Bot.page().saveEditor(Bot.page().getActiveEditor(), false));
        assertEquals(
                7,
                Scenes.all(SceneFile.read(renamed.getLocation().toPath()), Animator.class)
                        .get(0)
                        .getCount());
        assertFalse(file.exists());
    }

    @Test
    void aFallIsSimulatedUnaskedAndAnEditMeanwhileRestartsIt() throws Exception {
        SceneDocument document = openChairs(Bot.freshProject("Scenes").getFile("a.diorama"));
        Set<Integer> chunksSeen = ConcurrentHashMap.newKeySet();
        Bot.run(() -> {
            Animator crowd = Scenes.all(document.scene(), Animator.class).get(1);
            document.bakes().changed().add(() -> {
                if (document.bakes().progress("crowd").orElse(0) > 0) {
                    document.history().edit("Set Count", () -> crowd.setCount(600));
                }
            });
            document.compilation()
                    .changed()
                    .add(() -> document.compiled()
                            .animators()
                            .get(1)
                            .falls()
                            .forEach(fall -> chunksSeen.add(fall.names().size())));
            document.edit(
                    "Let Go", () -> PieceEdits.letGo(document.scene(), crowd).setBlast(5));
        });
        await(
                "the fall",
                () -> document.compiled().instances() == 2600
                        && document.compiled().stale().isEmpty());
        await("the end of baking", () -> !document.bakes().isActive());
        assertTrue(chunksSeen.size() > 2, "the Timeline filled in the steps " + chunksSeen);
        Bot.saveScreen("a baked fall");
    }

    @Test
    void savesAValueThatIsStillBeingTyped() throws Exception {
        IFile file = Bot.freshProject("Scenes").getFile("a.diorama");
        SceneDocument document = openChairs(file);
        Bot.run(() -> document.select(List.of(animator(document))));
        Input.typeInto("Count", "7");
        Input.keys("ctrl+s");
        await(
                "the save",
                () -> animator(document).getCount() == 7
                        && !Bot.page().getActiveEditor().isDirty());
        assertEquals(
                7,
                Scenes.all(SceneFile.read(file.getLocation().toPath()), Animator.class)
                        .get(0)
                        .getCount());
    }

    @Test
    void undoEndsTheWaitForAHugeFrame() throws Exception {
        SceneDocument document = openChairs(Bot.freshProject("Scenes").getFile("a.diorama"));
        Viewport viewer = Bot.adapter(Viewport.class);
        Bot.settledScreen(viewer);
        AtomicBoolean overdue = new AtomicBoolean();
        Bot.run(() -> {
            viewer.addOverdueListener(overdue::set);
            document.history().edit("Set Count", () -> animator(document).setCount(2_000_000));
        });
        await(
                "the frame to be late, or drawn",
                () -> document.compilation().isCurrent() && (overdue.get() || viewer.isSettled()));
        Bot.run(document.history()::undo);
        await("the small scene", () -> document.compilation().isCurrent() && viewer.isSettled());
        assertFalse(overdue.get());
    }

    @Test
    void theExampleProjectOpensWithoutProblems() throws Exception {
        Bot.freshProject("Scenes");
        finish(Bot.openWizard("new", "org.diorama.ui.newExamples"));
        SceneDocument valley = Bot.adapter(SceneDocument.class);
        await("the valley", () -> valley.compiled().runtime().objects().size() > 1);
        assertEquals(List.of(), ui(() -> valley.compiled().problems()));
        Bot.closeEditors();
        ResourcesPlugin.getWorkspace().getRoot().getProject("Diorama Examples").delete(true, true, null);
    }

    private static SceneDocument openChairs(IFile file) throws Exception {
        JourneyScene.write(file.getLocation().toPath());
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.compiled().animators().size() == 2);
        return document;
    }

    private static void finish(Shell wizard) {
        await(
                "the name field",
                () -> Bot.display().getFocusControl() instanceof Text
                        && wizard.getDefaultButton().isEnabled());
        Input.keys("Return");
        await("the wizard to close", wizard::isDisposed);
    }

    private static Animator animator(SceneDocument document) {
        return Scenes.all(document.scene(), Animator.class).get(0);
    }

    private static void replaceOutside(IFile file, String old, String replacement) throws Exception {
        Path path = file.getLocation().toPath();
        Files.writeString(path, Files.readString(path).replace(old, replacement));
        file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
}
