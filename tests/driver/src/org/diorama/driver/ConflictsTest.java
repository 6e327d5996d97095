package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Scene;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.GitProgram;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.IEditableContent;
import org.eclipse.compare.IStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.compare.structuremergeviewer.Differencer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Image;
import org.junit.jupiter.api.Test;

/** Two sides that have moved the same two nodes, of which one has also added a third. */
class ConflictsTest {
    private static final String BASE = scene(0, "");
    private static final String OURS = scene(1, "");
    private static final String THEIRS = scene(2, "<nodes xsi:type='diorama:Empty' id='m' name='Mill'/>");

    private Path folder;

    private static String scene(int x, String more) {
        return """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="2">
                  <nodes xsi:type="diorama:Empty" id="s" name="Spawn" position="%d 0 0"/>
                  <nodes xsi:type="diorama:Empty" id="e" name="Exit" position="%d 0 9"/>%s
                </diorama:Scene>""".formatted(x, x, more);
    }

    @Test
    void theConflictsThatGitLeavesAreSettledBesideAnUnsavedEdit() throws Exception {
        IProject project = Bot.freshProject("Two's Level");
        IFile file = project.getFile("a.diorama");
        folder = project.getLocation().toPath();
        git(0, "init");
        Bot.command("org.diorama.ui.setUpGit");
        Bot.press("OK");
        commit("main", BASE);
        commit("other", THEIRS);
        git(0, "checkout", "main");
        commit("main", OURS);
        git(1, "merge", "other");

        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await(
                "the error",
                () -> file.findMaxProblemSeverity(null, true, IResource.DEPTH_ZERO) == IMarker.SEVERITY_ERROR);
        Bot.run(() ->
                document.edit("Rename", () -> document.scene().getNodes().get(2).setName("Old mill")));
        Bot.press("Settle Conflicts");
        Bot.row("Conflicts (2)");
        Bot.press("Keep All Ours");
        awaitSettled();
        Input.keys("ctrl+z");
        Bot.row("Conflicts (2)");
        Bot.press("Take Theirs");
        Bot.row("Conflicts (1)");
        Bot.press("Keep Ours");
        awaitSettled();
        Input.keys("ctrl+s");
        await("the save", () -> !document.history().isDirty());

        Scene saved = SceneFile.read(folder.resolve("a.diorama"));
        assertEquals(List.of("Spawn 2.0", "Exit 1.0", "Old mill 0.0"), places(saved));
        assertEquals("", saved.getOtherSide());
        await("no error", () -> file.findMaxProblemSeverity(null, true, IResource.DEPTH_ZERO) < 0);
        assertEquals(1, file.getHistory(null).length);
    }

    @Test
    void aTeamProvidersThreeVersionsAreMergedIntoItsOwnContent() throws Exception {
        Bot.freshProject("Provided");
        Revision ours = new Revision(OURS);
        CompareConfiguration configuration = new CompareConfiguration();
        configuration.setRightEditable(false);
        CompareEditorInput input = new CompareEditorInput(configuration) {
            @Override
            protected Object prepareInput(IProgressMonitor monitor) {
                return new DiffNode(Differencer.CONFLICTING, new Revision(BASE), ours, new Revision(THEIRS));
            }
        };
        Bot.later(() -> CompareUI.openCompareEditor(input));
        Bot.row("Their changes (1)");
        Bot.press("Take All Theirs");
        awaitSettled();
        assertTrue(Bot.ui(input::isDirty));
        Input.keys("ctrl+s");
        await("the save", () -> !input.isDirty());

        Scene saved = SceneFile.read(Path.of("a.diorama"), ours.content);
        assertEquals(List.of("Spawn 2.0", "Exit 2.0", "Mill 0.0"), places(saved));
        assertFalse(new String(ours.content, StandardCharsets.UTF_8).contains("otherSide"));
    }

    private static void awaitSettled() {
        Bot.find(CLabel.class, label -> String.valueOf(label.getText()).startsWith("No conflict is left"));
    }

    private static List<String> places(Scene scene) {
        return scene.getNodes().stream()
                .map(node -> node.getName() + " " + node.getPosition().x())
                .toList();
    }

    private void commit(String branch, String content) throws Exception {
        git(0, "checkout", "-B", branch);
        Files.writeString(folder.resolve("a.diorama"), content);
        git(0, "add", "-A");
        git(0, "commit", "-m", "Edit");
    }

    private void git(int expectedCode, String... arguments) throws Exception {
        GitProgram.run(folder, expectedCode, arguments);
    }

    /** A version that is in no file. */
    private static final class Revision implements ITypedElement, IStreamContentAccessor, IEditableContent {
        private volatile byte[] content;

        Revision(String text) {
            content = text.getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public String getName() {
            return "a.diorama";
        }

        @Override
        public Image getImage() {
            return null;
        }

        @Override
        public String getType() {
            return "diorama";
        }

        @Override
        public InputStream getContents() {
            return new ByteArrayInputStream(content);
        }

        @Override
        public boolean isEditable() {
            return true;
        }

        @Override
        public void setContent(byte[] bytes) {
            content = bytes;
        }

        @Override
        public ITypedElement replace(ITypedElement old, ITypedElement other) {
            return old;
        }
    }
}
