package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Node;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.testing.TestData;
import org.diorama.ui.draft.DraftOpener;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A crash is staged by closing the editor, and putting back what its draft was before. */
class RecoveryTest {
    private static final Path DRAFTS =
            Platform.getLocation().toPath().resolve(".metadata/.plugins/org.diorama.ui/drafts");

    private IProject project;

    @BeforeEach
    void createProject() throws Exception {
        project = Bot.freshProject("Recovery");
        await("no drafts", () -> drafts().isEmpty());
    }

    @Test
    void sceneEditsComeBackAsOneUndoStepAndSavingEndsTheDraft() throws Exception {
        Path file = editScene();
        crash();
        Bot.press("Restore Edits");
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the edit", () -> name(document).equals("Unsaved") && editor().isDirty());
        assertFalse(Files.readString(file).contains("Unsaved"));

        Bot.run(document.history()::undo);
        assertEquals("Sun", ui(() -> name(document)));
        assertFalse(ui(() -> editor().isDirty()));
        await("no drafts", () -> drafts().isEmpty());
        Bot.run(document.history()::redo);
        await("a new draft", () -> drafts().size() == 1);
        Input.keys("ctrl+s");
        await("no drafts", () -> drafts().isEmpty());
        assertTrue(Files.readString(file).contains("Unsaved"));
    }

    @Test
    void anOfferOutlastsItsEditorUntilItIsDiscarded() throws Exception {
        editScene();
        crash();
        awaitOffer("Restoring them can be undone");
        Bot.closeEditors();
        Bot.open(project.getFile("a.diorama"));
        Bot.press("Discard Edits");
        Bot.press("Discard");
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the saved scene", () -> name(document).equals("Sun"));
        assertEquals(List.of(), drafts());
    }

    @Test
    void aTerrainComesBackAsItWasOverAChangedFileAndWithoutADeletedOne() throws Exception {
        IFile file = project.getFile("a.terrain");
        Path path = file.getLocation().toPath();
        TerrainFile.write(path, Terrain.of(HeightField.flat(140, 9, GridScale.UNIT, 1)), Progress.NONE);
        Bot.open(file);
        Bot.adapter(TerrainDocument.class)
                .apply(
                        "Level",
                        source -> Resampling.withSculpted(
                                source,
                                Composition.of(source)
                                        .terrain()
                                        .heights()
                                        .withTiles(Map.of(
                                                1,
                                                HeightField.flat(140, 9, GridScale.UNIT, 7)
                                                        .tile(1)))));
        Map<String, byte[]> draft = closeKeepingDraft();
        TerrainFile.write(path, Terrain.of(HeightField.flat(140, 9, GridScale.UNIT, 2)), Progress.NONE);
        restart(draft);
        awaitOffer("The file has changed since");
        Bot.press("Restore Edits");
        TerrainDocument document = awaitHeights(1, 7);
        document.undo();
        awaitHeights(2, 2);
        await("no drafts", () -> drafts().isEmpty());
        document.redo();
        await("a draft", () -> drafts().size() == 1);

        file.delete(true, null);
        crash();
        awaitOffer("The file is no longer there");
        Bot.press("Restore Edits");
        awaitHeights(1, 7);
        Input.keys("ctrl+s");
        await("the save", () -> Files.exists(path) && drafts().isEmpty());
        assertEquals(7, TerrainFile.read(path, Progress.NONE).heights().get(139, 0));
    }

    @Test
    void aDraftOfVersionOneIsOfferedForASceneThatHasAMergeConflict() throws Exception {
        Path file = Files.writeString(project.getFile("a.diorama").getLocation().toPath(), "<<<<<<< HEAD\n");
        String label = "version=1\nmodifiedNanos=5\nsize=9\nfile=" + file + "\n";
        restart(Map.of(
                "draft.properties", label.getBytes(StandardCharsets.ISO_8859_1),
                "scene.diorama",
                        Files.readAllBytes(TestData.checkout().resolve("tests/model/fixtures/version-1.diorama"))));
        Bot.press("Restore Edits");
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.scene().getNodes().size() == 4);
        Bot.command(IWorkbenchCommandConstants.FILE_SAVE);
        Bot.press("Overwrite");
        await("the save", () -> drafts().isEmpty());
        assertEquals(4, SceneFile.read(file).getNodes().size());
    }

    @Test
    void oneOfferLeadsToTheNext() throws Exception {
        byte[] scene = SceneFile.toBytes(SceneParts.newScene());
        for (String name : List.of("a.diorama", "b.diorama")) {
            String label = "version=1\nmodifiedNanos=5\nsize=9\nfile="
                    + project.getFile(name).getLocation();
            putBack(Map.of("draft.properties", label.getBytes(StandardCharsets.ISO_8859_1), "scene.diorama", scene));
        }
        Bot.run(DraftOpener::openAll);
        await("both editors", () -> Bot.page().getEditorReferences().length == 2);
        IEditorPart first = ui(RecoveryTest::editor);
        awaitOffer("Edits to " + (first.getTitle().startsWith("a") ? "b" : "a") + ".diorama were kept");
        Input.keys("alt+r");
        await("the other offer", () -> first.isDirty() && editor() != first);
        Bot.press("Restore Edits");
        await("both scenes", () -> Bot.page().getDirtyEditors().length == 2);
    }

    @Test
    void aSceneThatGetsAMergeConflictTakesNoEditsUntilItIsMended() throws Exception {
        IFile file = project.getFile("a.diorama");
        byte[] sound = SceneFile.toBytes(SceneParts.newScene());
        file.create(sound, true, false, null);
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        file.setContents("<<<<<<< HEAD\n".getBytes(StandardCharsets.UTF_8), true, false, null);
        awaitOffer("Cannot open a.diorama");
        Bot.run(() -> document.history()
                .edit(
                        "Add",
                        () -> document.scene()
                                .getNodes()
                                .addAll(SceneParts.newScene().getNodes())));
        assertEquals("", ui(() -> name(document)));
        assertFalse(ui(() -> editor().isDirty() || editor().isSaveAsAllowed()));
        file.setContents(sound, true, false, null);
        await("the mended scene", () -> name(document).equals("Sun") && document.isLoaded());
    }

    private Path editScene() throws Exception {
        IFile file = project.getFile("a.diorama");
        SceneFile.write(file.getLocation().toPath(), SceneParts.newScene());
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> name(document).equals("Sun"));
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Unsaved")));
        return file.getLocation().toPath();
    }

    private static void crash() throws IOException {
        crashWith(1);
    }

    /** Waits for so many drafts first. */
    static void crashWith(int count) throws IOException {
        for (Map<String, byte[]> draft : closeKeepingDrafts(count)) {
            putBack(draft);
        }
        Bot.run(DraftOpener::openAll);
    }

    private static Map<String, byte[]> closeKeepingDraft() throws IOException {
        return closeKeepingDrafts(1).get(0);
    }

    private static List<Map<String, byte[]>> closeKeepingDrafts(int count) throws IOException {
        await(count + " drafts", () -> drafts().size() == count);
        List<Map<String, byte[]>> kept = new ArrayList<>();
        for (Path draft : drafts()) {
            Map<String, byte[]> files = new HashMap<>();
            for (File file : draft.toFile().listFiles()) {
                files.put(file.getName(), Files.readAllBytes(file.toPath()));
            }
            kept.add(files);
        }
        Bot.closeEditors();
        await("closing to delete the drafts", () -> drafts().isEmpty());
        return kept;
    }

    private static void restart(Map<String, byte[]> draft) throws IOException {
        putBack(draft);
        Bot.run(DraftOpener::openAll);
    }

    private static void putBack(Map<String, byte[]> draft) throws IOException {
        Path folder = Files.createDirectories(DRAFTS.resolve(UUID.randomUUID().toString()));
        for (var file : draft.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    static List<Path> drafts() {
        return Stream.of(Objects.requireNonNullElse(DRAFTS.toFile().list(), new String[0]))
                .map(DRAFTS::resolve)
                .filter(folder -> Files.exists(folder.resolve("draft.properties")))
                .toList();
    }

    private static void awaitOffer(String text) {
        Bot.find(Label.class, label -> label.getText().contains(text));
    }

    private static TerrainDocument awaitHeights(float west, float east) {
        TerrainDocument document = Bot.adapter(TerrainDocument.class);
        await("heights of " + west + " and " + east, () -> {
            HeightField heights = document.state().terrain().heights();
            return heights.get(0, 0) == west && heights.get(139, 0) == east;
        });
        return document;
    }

    private static String name(SceneDocument document) {
        return document.scene().getNodes().stream()
                .map(Node::getName)
                .findFirst()
                .orElse("");
    }

    private static IEditorPart editor() {
        return Bot.page().getActiveEditor();
    }
}
