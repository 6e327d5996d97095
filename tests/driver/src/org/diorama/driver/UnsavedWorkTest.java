package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Resampling;
import org.diorama.ui.file.OpenFile;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFileState;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.DeleteResourceAction;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The ordinary ways in which an IDE can take edits or files from its user. */
class UnsavedWorkTest {
    private IProject project;
    private IFile file;
    private SceneDocument document;

    @BeforeEach
    void openScene() throws Exception {
        project = Bot.freshProject("Unsaved");
        file = project.getFile("a.diorama");
        SceneFile.write(path(file), SceneParts.newScene());
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        await("no drafts", () -> RecoveryTest.drafts().isEmpty());
    }

    @Test
    void anEditInTheSecondHalfOfASplitEditorOutlastsIt() throws Exception {
        IEditorPart first = ui(UnsavedWorkTest::editor);
        Input.keys("ctrl+braceleft");
        await("two halves", () -> Bot.page().getEditorReferences().length == 2);
        IEditorPart second = ui(() -> Stream.of(Bot.page().getEditorReferences())
                .map(half -> half.getEditor(true))
                .filter(half -> half != first)
                .findFirst()
                .orElseThrow());
        Bot.run(() -> Bot.page().activate(second));
        rename(Bot.adapter(SceneDocument.class), "Second half");
        await("a draft", () -> RecoveryTest.drafts().size() == 1);

        Input.keys("ctrl+braceleft");
        await("one editor", () -> Bot.page().getEditorReferences().length == 1);
        assertEquals(
                "Second half",
                ui(() -> name(first.getAdapter(SceneDocument.class).scene())));
        assertTrue(ui(first::isDirty));
        assertEquals(1, RecoveryTest.drafts().size());
    }

    @Test
    void aSecondWindowShowsTheSameDocument() {
        IWorkbenchWindow other = ui(() -> PlatformUI.getWorkbench().openWorkbenchWindow(null));
        IEditorPart there = ui(() -> IDE.openEditor(other.getActivePage(), file));
        rename(ui(() -> there.getAdapter(SceneDocument.class)), "Other window");
        assertEquals("Other window", ui(() -> name(document.scene())));

        Bot.run(() -> Bot.page().saveEditor(editor(), false));
        assertFalse(ui(there::isDirty));
        ui(other::close);
        assertEquals("Rename", ui(() -> document.history().undoLabel().orElseThrow()));
    }

    @Test
    void deletingTheFileAsksAndKeepsTheEditsWithTheirHistory() throws Exception {
        rename(document, "Kept");
        delete(file);
        Bot.press("Keep Editing");

        assertSame(document, Bot.adapter(SceneDocument.class));
        assertEquals("Rename", ui(() -> document.history().undoLabel().orElseThrow()));
        await("a draft", () -> RecoveryTest.drafts().size() == 1);
        Input.keys("ctrl+s");
        await("the file", () -> file.exists() && !editor().isDirty());
        assertEquals("Kept", name(SceneFile.read(path(file))));
    }

    @Test
    void removingTheProjectAsksAboutEachFile() throws Exception {
        IFile ground = project.getFile("a.terrain");
        Path groundPath = path(ground);
        TerrainFile.write(groundPath, Terrain.of(HeightField.flat(9, 9, GridScale.UNIT, 1)), Progress.NONE);
        Bot.open(ground);
        Bot.adapter(TerrainDocument.class)
                .apply("Level", source -> Resampling.withSculpted(source, HeightField.flat(9, 9, GridScale.UNIT, 7)));
        rename(document, "Dropped");
        await("two drafts", () -> RecoveryTest.drafts().size() == 2);

        delete(project);
        for (int question = 0; question < 2; question++) {
            Label asked = Bot.find(
                    Label.class,
                    label -> label.getShell() == Bot.display().getActiveShell()
                            && label.getText().contains("was closed"));
            Bot.press(ui(asked::getText).contains("a.terrain") ? "Keep Editing" : "Discard Edits");
            await("the question to go", asked::isDisposed);
        }
        Bot.adapter(TerrainDocument.class);
        await("one draft", () -> RecoveryTest.drafts().size() == 1);
        Input.keys("ctrl+s");
        await("the save", () -> RecoveryTest.drafts().isEmpty());
        assertEquals(7, TerrainFile.read(groundPath, Progress.NONE).heights().get(4, 4));

        project.create(null);
        project.open(null);
        await(
                "the editor to be in the project again",
                () -> ground.equals(ResourceUtil.getFile(editor().getEditorInput())));
    }

    @Test
    void anEditorWhoseClosingWasCancelledIsAskedAboutAgainAndOneThatWasNotSavedIsNot() throws Exception {
        rename(document, "Kept");
        Input.keys("ctrl+w");
        Bot.press("Cancel");
        delete(file);
        Bot.press("Keep Editing");
        Bot.adapter(SceneDocument.class);

        Input.keys("ctrl+w");
        Bot.press("Don't Save");
        await(
                "the document and its draft to go",
                () -> OpenFile.all().isEmpty() && RecoveryTest.drafts().isEmpty());
    }

    @Test
    void saveAsAsksAboutTheFinalNameOnTheDisk() throws Exception {
        Path there = Files.writeString(path(project.getFile("shot.v2.diorama")), "somebody's work");
        saveAs("shot.v2");
        Bot.find(Label.class, label -> label.getText().startsWith("shot.v2.diorama is there already"));
        Bot.press("Cancel");
        assertEquals("somebody's work", Files.readString(there));

        saveAs("shot.v2");
        Bot.press("Replace");
        await("the new name", () -> editor().getTitle().equals("shot.v2.diorama"));
        assertEquals("Sun", name(SceneFile.read(there)));
        assertEquals(List.of("somebody's work"), history(project.getFile("shot.v2.diorama")));
    }

    @Test
    void aSaveWaitsForTheWorkspaceAndLeavesTheEarlierVersionInLocalHistory() throws Exception {
        String earlier = Files.readString(path(file));
        Object inode = Files.getAttribute(path(file), "unix:ino");
        rename(document, "Saved");
        Job.getJobManager().beginRule(project, null);
        try {
            Input.keys("ctrl+s");
            Bot.dialog();
            assertEquals(earlier, Files.readString(path(file)));
        } finally {
            Job.getJobManager().endRule(project);
        }
        await("the save", () -> !editor().isDirty());

        assertEquals(List.of(earlier), history(file));
        assertEquals("Saved", name(SceneFile.read(path(file))));
        assertTrue(file.isSynchronized(IResource.DEPTH_ZERO));
        assertNotEquals(inode, Files.getAttribute(path(file), "unix:ino"), "the file was rewritten in place");
    }

    @Test
    void editsThatAreKeptAgainstAnOutsideChangeStayDirtyWhenUndone() throws Exception {
        rename(document, "Mine");
        Scene theirs = SceneParts.newScene();
        theirs.getNodes().get(0).setName("Theirs");
        file.setContents(SceneFile.toBytes(theirs), true, false, null);
        Bot.press("Keep My Edits");

        Bot.run(document.history()::undo);
        assertEquals("Sun", ui(() -> name(document.scene())));
        assertTrue(ui(() -> editor().isDirty()));
        await("a draft", () -> RecoveryTest.drafts().size() == 1);
    }

    /** As the Project Explorer does. */
    private static void delete(IResource resource) {
        Bot.later(() -> {
            DeleteResourceAction action = new DeleteResourceAction(Bot.window());
            action.selectionChanged(new StructuredSelection(resource));
            action.run();
        });
        Bot.press("OK");
        await("the resource to go", () -> !resource.exists());
    }

    private void saveAs(String name) {
        Bot.later(() -> editor().doSaveAs());
        Text field = Bot.find(Text.class, text -> text.getText().equals(file.getName()));
        Bot.run(() -> field.setText(name));
        Bot.press("OK");
    }

    private static List<String> history(IFile file) throws Exception {
        List<String> texts = new ArrayList<>();
        for (IFileState state : file.getHistory(null)) {
            try (InputStream in = state.getContents()) {
                texts.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }

    private static void rename(SceneDocument document, String name) {
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName(name)));
    }

    private static String name(Scene scene) {
        return scene.getNodes().get(0).getName();
    }

    private static Path path(IFile file) {
        return file.getLocation().toPath();
    }

    private static IEditorPart editor() {
        return Bot.page().getActiveEditor();
    }
}
