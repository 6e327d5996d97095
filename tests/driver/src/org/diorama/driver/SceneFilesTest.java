package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFilesTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:FileMesh" id="m" name="Piece" file="a.obj"/>
              <nodes xsi:type="diorama:MeshNode" id="n" name="Sail" mesh="m"/>
            </diorama:Scene>
            """;
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    private IProject project;
    private IFile file;

    /** Marking begins with the first scene that is opened. */
    @BeforeAll
    static void startMarking() throws Exception {
        IFile first = Bot.freshProject("Files").getFile("first.diorama");
        write(first, SCENE);
        Bot.open(first);
        loaded();
    }

    @BeforeEach
    void createProject() throws Exception {
        project = Bot.freshProject("Files");
        file = project.getFile("a.diorama");
    }

    @Test
    void aSceneOutsideTheWorkspaceSavesRevertsAndIsSavedIntoIt(@TempDir Path folder) throws Exception {
        Path outside = Files.writeString(folder.resolve("outside.diorama"), SCENE);
        Files.writeString(folder.resolve("a.obj"), TRIANGLE);
        ui(() -> IDE.openEditorOnFileStore(Bot.page(), EFS.getLocalFileSystem().getStore(outside.toUri())));
        SceneDocument document = loaded();
        rename(document, "Saved");
        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
        assertTrue(Files.readString(outside).contains("Saved"));

        rename(document, "Dropped");
        Bot.command(IWorkbenchCommandConstants.FILE_REVERT);
        Bot.press("Revert");
        await(
                "the saved name",
                () -> document.scene().getNodes().get(0).getName().equals("Saved"));
        assertFalse(ui(() -> Bot.page().getActiveEditor().isDirty()));

        Bot.later(() -> Bot.page().getActiveEditor().doSaveAs());
        Shell dialog = Bot.dialog();
        await("a folder", () -> dialog.getDefaultButton().isEnabled() || typeFolder(dialog));
        Bot.press("OK");
        IFile inside = project.getFile("outside.diorama");
        await(
                "the new file",
                () -> inside.equals(
                        ResourceUtil.getFile(Bot.page().getActiveEditor().getEditorInput())));
        assertEquals(
                List.of(), SceneCompiler.compile(inside.getLocation().toPath()).problems());
    }

    @Test
    void aBrokenSceneIsMarkedAndOpensAsText() throws Exception {
        write(file, SCENE.replace("mesh=\"m\"", "mesh=\"lost\""));
        await("a marker", () -> markers().length == 1);
        assertTrue(markers()[0].getAttribute(IMarker.MESSAGE, "").endsWith("nothing has the id 'lost'"));
        Bot.open(file);
        IEditorPart editor = ui(() -> Bot.page().getActiveEditor());
        Bot.press("Open as Text");
        Bot.find(StyledText.class, text -> text.getText().contains("mesh=\"lost\""));
        write(file, SCENE);
        await(
                "the mended scene",
                () -> editor.getAdapter(SceneDocument.class).scene().getNodes().size() == 1);
    }

    @Test
    void aClosedSceneIsMarkedWhileItsMeshIsMissing() throws Exception {
        write(file, SCENE);
        await("a marker", () -> markers().length == 1);
        assertEquals("a.obj: the file does not exist", markers()[0].getAttribute(IMarker.MESSAGE));
        ui(() -> IDE.openEditor(Bot.page(), markers()[0]));
        SceneDocument document = loaded();
        await(
                "the mesh to be selected",
                () -> document.selection().equals(document.scene().getMeshes()));
        Bot.closeEditors();
        write(project.getFile("a.obj"), TRIANGLE);
        await("the marker to go", () -> markers().length == 0);
    }

    @Test
    void theViewFollowsAChangedMeshAndNamesAMissingTextureOrTerrain() throws Exception {
        write(project.getFile("a.obj"), TRIANGLE);
        write(file, SCENE);
        Bot.open(file);
        SceneDocument document = loaded();
        write(project.getFile("a.obj"), TRIANGLE.replace("v 1 0 0", "v 25 0 0"));
        await("the wider mesh", () -> document.compiled().runtime().bounds().maxX() == 25);

        ImageFiles.writePng(
                new Pixels(1, 1, new byte[4]),
                project.getFile("a.png").getLocation().toPath());
        TerrainFile.write(
                project.getFile("a.terrain").getLocation().toPath(),
                Terrain.of(HeightField.flat(9, 9, new GridScale(5, 5, 1), 0)),
                Progress.NONE);
        write(file, SCENE.replace("mesh=\"m\"/>", """
                mesh="m" material="p"/><nodes xsi:type="diorama:TerrainNode" id="t" file="a.terrain"/>
                <materials xsi:type="diorama:StandardMaterial" id="p" texture="a.png"/>"""));
        await("the terrain", () -> document.compiled().runtime().bounds().maxX() == 40);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        project.getFile("a.png").delete(true, null);
        project.getFile("a.terrain").delete(true, null);
        await("two markers", () -> markers().length == 2);

        assertEquals(
                List.of("a.png: the file does not exist", "a.terrain: the file does not exist"),
                Stream.of(markers())
                        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                        .sorted()
                        .toList());
    }

    @Test
    void aBuildsCopyOfASceneIsPassedOver() throws Exception {
        IFolder bin = project.getFolder("bin");
        bin.create(IResource.DERIVED, true, null);
        write(bin.getFile("a.diorama"), SCENE);
        write(file, SCENE);

        await("a marker", () -> markers().length == 1);
        assertEquals(0, bin.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE).length);
    }

    @Test
    void onlyAnObjFileThatIsAMeshOpensAsOne() throws Exception {
        write(project.getFile("mesh.obj"), "# Made by hand\r\n" + TRIANGLE);
        write(project.getFile("main.obj"), "d\u0086\u0004\0\0\0.text\0\nv 1");
        write(project.getFile("state.obj"), "saved = true");

        for (String name : List.of("mesh.obj", "main.obj", "state.obj")) {
            IEditorDescriptor editor = ui(() -> IDE.getDefaultEditor(project.getFile(name), true));
            assertEquals(
                    name.equals("mesh.obj"),
                    editor != null && editor.getId().equals("org.diorama.ui.meshPreview"),
                    name);
        }
    }

    private boolean typeFolder(Shell dialog) {
        Bot.find(Text.class, text -> text.getShell() == dialog && text.getText().isEmpty())
                .setText(project.getName());
        return true;
    }

    private static SceneDocument loaded() {
        SceneDocument document = Bot.adapter(SceneDocument.class);
        await("the scene", () -> document.compiled().runtime().objects().size() == 1);
        return document;
    }

    private static void rename(SceneDocument document, String name) {
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName(name)));
    }

    private static void write(IFile target, String text) throws Exception {
        Files.writeString(target.getLocation().toPath(), text);
        target.refreshLocal(IResource.DEPTH_ZERO, null);
    }

    private IMarker[] markers() throws CoreException {
        return file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO);
    }
}
