package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IStorageEditorInput;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What other plug-ins can do with a scene's editor and views. */
class WorkbenchIntegrationTest {
    private static final String EDITOR = "org.diorama.ui.sceneEditor";
    private static final String TIMELINE = "org.diorama.animation.ui.timeline";
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="m" name="Cube"/>
              <nodes xsi:type="diorama:MeshNode" id="c" name="Crate" mesh="m"/>
              <nodes xsi:type="diorama:Empty" id="e" name="Spawn" position="9 0 0"/>
              <exports preset="level" folder="assets"/>
            </diorama:Scene>""";

    private IFile file;
    private SceneDocument document;

    @BeforeEach
    void openAScene() throws Exception {
        file = Bot.freshProject("Integration").getFile("a.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.compiled().runtime().objects().size() == 1);
    }

    @Test
    void aContributedCommandIsInEachContextMenuAndIsGivenTheSelection() throws Exception {
        Viewport viewer = Bot.adapter(Viewport.class);
        // A click picks in the frame that is shown.
        await("the picture", viewer::isSettled);
        Point middle = Bot.in(viewer.getControl(), 0.5, 0.5);
        Input.click(middle);
        await("the crate", () -> !document.selection().isEmpty());
        inspect(middle, EDITOR, "Crate");

        Input.click(Bot.cell("Spawn", 0));
        inspect(Bot.cell("Spawn", 0), IPageLayout.ID_OUTLINE, "Spawn");

        ui(() -> Bot.page().showView(TIMELINE));
        inspect(Bot.in(Bot.field("tracks"), 0.5, 0.8), TIMELINE, "Spawn");
    }

    @Test
    void theSelectionCanBeSetThroughTheWorkbench() {
        Object spawn = ui(() -> document.scene().getNodes().get(1));
        Bot.run(() -> Bot.page()
                .getActiveEditor()
                .getSite()
                .getSelectionProvider()
                .setSelection(new StructuredSelection(List.of(spawn, file))));
        assertEquals(List.of(spawn), ui(document::selection));
        assertEquals(new StructuredSelection(spawn), ui(() -> Bot.page().getSelection()));
    }

    @Test
    void aPlainResourceSetFindsTheModelAndItsFactory() {
        URI uri = URI.createPlatformResourceURI(file.getFullPath().toString(), true);
        Scene scene = (Scene)
                new ResourceSetImpl().getResource(uri, true).getContents().get(0);
        assertEquals(
                List.of("Crate", "Spawn"),
                scene.getNodes().stream().map(Node::getName).toList());
        assertEquals(
                "org.diorama.model",
                EcorePlugin.getEPackageNsURIToGenModelLocationMap(false)
                        .get("urn:diorama:scene")
                        .segment(1));
    }

    @Test
    void aVersionFromLocalHistoryIsOfferedAsText() throws Exception {
        file.setContents(SCENE.replace("Crate", "Barrel").getBytes(StandardCharsets.UTF_8), true, true, null);
        IEditorInput version = new VersionInput(file.getHistory(null)[0]);
        ui(() -> Bot.page().openEditor(version, EDITOR));
        Bot.press("Open as Text");
        Bot.find(StyledText.class, text -> text.getText().contains("Crate"));
    }

    @Test
    void aCopyDoesNotExportIntoTheFoldersOfItsOriginalAndKeepsTheHistory() throws Exception {
        Bot.run(() ->
                document.edit("Rename", () -> document.scene().getNodes().get(0).setName("Barrel")));
        Bot.later(() -> Bot.page().getActiveEditor().doSaveAs());
        Text name = Bot.find(Text.class, text -> text.getText().equals("a.diorama"));
        Bot.run(() -> name.setText("b.diorama"));
        Bot.press("OK");
        await(
                "the copy",
                () -> document.file().endsWith("b.diorama")
                        && document.scene().getExports().isEmpty());
        assertEquals(List.of(), SceneFile.read(document.file()).getExports());
        assertEquals(1, SceneFile.read(file.getLocation().toPath()).getExports().size());
        assertFalse(ui(() -> Bot.page().getActiveEditor().isDirty()));

        Bot.run(document.history()::undo);
        assertEquals(1, ui(() -> document.scene().getExports().size()));
        assertTrue(ui(() -> Bot.page().getActiveEditor().isDirty()));
        assertEquals("Rename", ui(() -> document.history().undoLabel().orElseThrow()));
        Bot.run(document.history()::redo);
        assertFalse(ui(() -> Bot.page().getActiveEditor().isDirty()));
    }

    private void inspect(Point at, String partId, String name) {
        InspectHandler.SEEN.clear();
        Input.contextMenu(at, "q");
        await("the command in " + partId, () -> !InspectHandler.SEEN.isEmpty());
        assertEquals(
                List.of(new InspectHandler.Seen(
                        partId, name, file, file.getLocation().toPath())),
                InspectHandler.SEEN);
    }

    /** Like the History view's input, it has content but no place on the disk. */
    private static final class VersionInput extends PlatformObject implements IStorageEditorInput {
        private final IStorage storage;

        VersionInput(IStorage storage) {
            this.storage = storage;
        }

        @Override
        public IStorage getStorage() {
            return storage;
        }

        @Override
        public boolean exists() {
            return true;
        }

        @Override
        public String getName() {
            return storage.getName();
        }

        @Override
        public String getToolTipText() {
            return getName();
        }

        @Override
        public ImageDescriptor getImageDescriptor() {
            return null;
        }

        @Override
        public IPersistableElement getPersistable() {
            return null;
        }
    }
}
