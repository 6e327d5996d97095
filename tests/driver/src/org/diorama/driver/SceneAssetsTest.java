package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Resampling;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringDescriptor;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.views.properties.PropertySheet;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SceneAssetsTest {
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    private IProject project;
    private IFile scene;
    private IFile mesh;
    private SceneDocument document;

    @BeforeEach
    void openASceneWithAMesh() throws Exception {
        project = Bot.freshProject("Assets");
        mesh = project.getFile("a.obj");
        scene = project.getFile("a.diorama");
        Files.writeString(mesh.getLocation().toPath(), TRIANGLE);
        Files.writeString(scene.getLocation().toPath(), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <meshes xsi:type="diorama:FileMesh" id="m" name="Piece" file="a.obj"/>
                  <nodes xsi:type="diorama:MeshNode" id="n" mesh="m"/>
                </diorama:Scene>
                """);
        Bot.open(scene);
        document = Bot.adapter(SceneDocument.class);
        await("the mesh", () -> document.compiled().runtime().objects().size() == 1);
    }

    @Test
    void aFileDroppedOnTheMeshRowReplacesTheMeshAndACopyIsNotShared() throws Exception {
        Files.writeString(mesh.getLocation().toPath().resolveSibling("b.obj"), TRIANGLE);
        project.refreshLocal(IResource.DEPTH_ONE, null);
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("b.obj"), Bot.window()));
        MeshNode node = (MeshNode) document.scene().getNodes().get(0);
        MeshSource first = node.getMesh();
        Bot.run(() -> document.select(List.of(node)));
        Input.click(Bot.in(Bot.field("Copy"), 0.5, 0.5));
        await("the copy", () -> node.getMesh() != first);
        assertEquals("a.obj", ((FileMesh) node.getMesh()).getFile());

        // Otherwise Properties follows the Project Explorer as soon as the drag starts there.
        PropertySheet properties = ui(() -> (PropertySheet) Bot.page().findView(IPageLayout.ID_PROP_SHEET));
        Bot.run(() -> properties.setPinned(true));
        try {
            Input.dragAndDrop(Bot.cell("b.obj", 0), Bot.in(Bot.field("Mesh"), 0.5, 0.5));
            await("the other file", () -> ((FileMesh) node.getMesh()).getFile().equals("b.obj"));
        } finally {
            Bot.run(() -> properties.setPinned(false));
        }
        assertEquals("a.obj", ((FileMesh) first).getFile());
    }

    @Test
    void aMissingMeshIsMarkedUntilItReturns() throws Exception {
        mesh.delete(true, null);
        await("a marker", () -> markers().length == 1);
        IMarker marker = markers()[0];
        assertEquals("a.obj: the file does not exist", marker.getAttribute(IMarker.MESSAGE));
        ui(() -> IDE.openEditor(Bot.page(), marker));
        assertEquals(List.copyOf(document.scene().getMeshes()), ui(document::selection));

        Files.writeString(mesh.getLocation().toPath(), TRIANGLE);
        mesh.refreshLocal(IResource.DEPTH_ZERO, null);
        await("the marker to go", () -> markers().length == 0);
    }

    @Test
    void pathsFollowRenamesMovesAndTheirUndo() throws Exception {
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Edited")));
        ui(() -> Bot.page().saveEditor(Bot.page().getActiveEditor(), false));
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        var renamed = refactor(renaming("b.obj"));
        assertEquals("b.obj", storedPath(scene));
        await(
                "the editor to follow",
                () -> ((FileMesh) document.scene().getMeshes().get(0)).getFile().equals("b.obj"));
        assertEquals(Optional.of("Rename"), ui(() -> document.history().undoLabel()));
        renamed.getUndoChange().perform(new NullProgressMonitor());
        assertEquals("a.obj", storedPath(scene));

        IFolder folder = project.getFolder("scenes");
        folder.create(true, true, null);
        MoveResourcesDescriptor move = new MoveResourcesDescriptor();
        move.setResourcesToMove(new IResource[] {scene});
        move.setDestination(folder);
        move.setUpdateReferences(true);
        refactor(move);
        assertEquals("../a.obj", storedPath(folder.getFile("a.diorama")));
    }

    @Test
    void aMeshIsPreviewedUnpackedAndGuardedAgainstLosingItsLibrary() throws Exception {
        IFile library = project.getFile("a.mtl");
        Files.writeString(library.getLocation().toPath(), "newmtl Red\nKd 1 0 0\n");
        Files.writeString(mesh.getLocation().toPath(), "mtllib a.mtl\nusemtl Red\n" + TRIANGLE);
        Bot.open(mesh);
        Bot.find(Label.class, label -> label.getText().equals("1 triangles · 1 × 1 × 0 m"));
        mesh = library;
        assertTrue(refactor(renaming("b.mtl"))
                .getConditionStatus()
                .getEntryAt(0)
                .getMessage()
                .startsWith("a.obj will no longer find a.mtl"));
        project.getFile("b.mtl").move(library.getFullPath(), true, null);

        Bot.open(scene);
        Bot.run(() -> document.select(document.scene().getNodes()));
        Bot.command("org.diorama.ui.unpack");
        await("the file's material", () -> document.scene().getMaterials().size() == 1);
        assertEquals(
                Rgb.of(0xff0000),
                ui(() -> ((StandardMaterial) document.scene().getMaterials().get(0)).getColour()));
    }

    @Test
    void unsavedEditsFollowARenameAndStayUnsaved() throws Exception {
        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Edited")));
        refactor(renaming("b.obj"));
        assertEquals("b.obj", storedPath(scene));
        assertEquals("b.obj", ui(() -> ((FileMesh) document.scene().getMeshes().get(0)).getFile()));
        assertTrue(ui(() -> Bot.page().getActiveEditor().isDirty()));
        Input.keys("ctrl+s");
        await("a save with no question", () -> !Bot.page().getActiveEditor().isDirty());
        assertEquals(
                "Edited",
                SceneFile.read(scene.getLocation().toPath()).getNodes().get(0).getName());
    }

    @Test
    void terrainsAndLibrariesFollowTheirImagesAndAreMarkedWithoutThem() throws Exception {
        Path folder = project.getLocation().toPath();
        Path image = Files.createDirectory(folder.resolve("art")).resolve("moss.png");
        ImageFiles.writePng(new Pixels(1, 1, new byte[4]), image);
        Template moss = new Template("Moss", new ImageSource.File(image), ImageSource.NONE, Rgb.WHITE, 4, 1);
        Terrain level = Terrain.of(HeightField.flat(9, 9, GridScale.UNIT, 1)).withTemplates(List.of(moss));
        TerrainFile.write(folder.resolve("a.terrain"), level, Progress.NONE);
        String library = "# Ours\nformat = templates\nversion = 1\ntemplate.7.colour = %s/moss.png\n";
        Files.writeString(folder.resolve("a.templates"), library.formatted("art"));
        Bot.open(project.getFile("a.terrain"));
        TerrainDocument ground = Bot.adapter(TerrainDocument.class);
        ground.apply("Level", source -> Resampling.withSculpted(source, HeightField.flat(9, 9, GridScale.UNIT, 7)));
        await("the edit", () -> Bot.page().getActiveEditor().isDirty());
        ui(() -> Bot.page().saveEditor(Bot.page().getActiveEditor(), false));

        refactor(renaming(project.getFolder("art"), "ground"));
        ImageSource moved = new ImageSource.File(folder.resolve("ground/moss.png"));
        assertEquals(library.formatted("ground"), Files.readString(folder.resolve("a.templates")));
        Terrain stored = TerrainFile.read(folder.resolve("a.terrain"), Progress.NONE);
        assertEquals(
                List.of(moved, 7f),
                List.of(stored.templates().get(0).colour(), stored.heights().get(4, 4)));
        await(
                "the editor",
                () -> ground.state().terrain().templates().get(0).colour().equals(moved));
        assertFalse(ui(() -> Bot.page().getActiveEditor().isDirty()));
        ground.undo();
        await("the undo", () -> ground.state().terrain().heights().get(4, 4) == 1);
        assertEquals(moved, ground.state().terrain().templates().get(0).colour());

        project.getFolder("ground").delete(true, null);
        await("two markers", () -> project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ONE).length == 2);
    }

    private RefactoringDescriptor renaming(String name) {
        return renaming(mesh, name);
    }

    private static RefactoringDescriptor renaming(IResource resource, String name) {
        RenameResourceDescriptor rename = new RenameResourceDescriptor();
        rename.setResourcePath(resource.getFullPath());
        rename.setNewName(name);
        rename.setUpdateReferences(true);
        return rename;
    }

    private PerformRefactoringOperation refactor(RefactoringDescriptor descriptor) throws CoreException {
        var operation = new PerformRefactoringOperation(
                descriptor.createRefactoring(new RefactoringStatus()), CheckConditionsOperation.ALL_CONDITIONS);
        project.getWorkspace().run(operation, null);
        return operation;
    }

    private IMarker[] markers() throws CoreException {
        return scene.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO);
    }

    private static String storedPath(IFile file) throws Exception {
        return ((FileMesh)
                        SceneFile.read(file.getLocation().toPath()).getMeshes().get(0))
                .getFile();
    }
}
