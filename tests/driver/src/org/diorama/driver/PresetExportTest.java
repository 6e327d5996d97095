package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.diorama.base.Progress;
import org.diorama.gltf.MeshFiles;
import org.diorama.level.Level;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.export.ExportsOnSave;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PresetExportTest {
    @Test
    void anotherPlugInsPresetIsKeptInTheSceneAndRunsOnEachSave() throws Exception {
        IProject project = Bot.freshProject("Presets");
        IFile file = project.getFile("a.diorama");
        file.create(SceneFile.toBytes(SceneParts.newScene()), true, false, null);
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        Path names = project.getLocation().toPath().resolve("assets/a.txt");

        Shell wizard = Bot.openWizard("export", "org.diorama.ui.exportForGame");
        Combo presets = Bot.find(Combo.class, combo -> combo.indexOf("Names") >= 0);
        Text folder = (Text) Bot.field("Folder");
        Input.keys("ctrl+a");
        Input.type(names.getParent().toString());
        Bot.await("the folder", () -> folder.getText().equals(names.getParent().toString()));
        Bot.run(() -> {
            presets.select(presets.indexOf("Names"));
            presets.notifyListeners(SWT.Selection, new Event());
        });
        Input.keys("alt+e", "alt+f");
        Bot.await(
                "the report",
                () -> Bot.display().getActiveShell() != null
                        && Bot.display().getActiveShell().getText().equals("Exported"));
        assertEquals("Sun", Files.readString(names));
        Input.keys("Return");
        Bot.await(
                "the wizard's end",
                () -> wizard.isDisposed() && document.history().isDirty());

        Bot.run(() -> document.history()
                .edit("Rename", () -> document.scene().getNodes().get(0).setName("Moon")));
        Bot.later(() -> Bot.page().saveAllEditors(false));
        Bot.await(
                "the export on saving",
                () -> Files.readString(names).equals("Moon")
                        && project.getFile("assets/a.txt").exists());
        assertTrue(Files.readString(file.getLocation().toPath()).contains("folder=\"assets\" onSave=\"true\""));
    }

    @Test
    void savingATerrainExportsTheClosedSceneThatShowsIt() throws Exception {
        IProject project = Bot.freshProject("Presets");
        Path folder = project.getLocation().toPath();
        TerrainFile.write(
                folder.resolve("a.terrain"),
                Terrain.of(HeightField.of(33, 33, GridScale.UNIT, new float[33 * 33])),
                Progress.NONE);
        Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <nodes xsi:type="diorama:TerrainNode" id="t" name="Ground" file="a.terrain"/>
                  <exports preset="level" folder="assets" onSave="true"/>
                </diorama:Scene>""");
        Bot.open(project.getFile("a.terrain"));
        Viewport viewer = Bot.adapter(Viewport.class);
        Bot.settledScreen(viewer);
        Input.drag(Bot.onScreen(viewer, new Vector3d(14, 0, 16)), Bot.onScreen(viewer, new Vector3d(18, 0, 16)));
        Bot.await("a dirty editor", () -> Bot.page().getActiveEditor().isDirty());
        Input.keys("ctrl+s");
        Bot.await(
                "the export",
                () -> project.getFile("assets/terrains/ground.terrain").exists());
        double height = Bot.adapter(Terrain.class).heights().heightAt(16, 16);
        assertTrue(height > 0);
        assertEquals(
                height,
                Level.load(folder.resolve("assets")).ground().orElseThrow().heightAt(16, 16),
                1e-9);
    }

    @Test
    void anExportFollowsAPlacedMeshAndSaysWhenItCannot() throws Exception {
        IProject project = Bot.freshProject("Presets");
        Path folder = project.getLocation().toPath();
        Path scene = writeSceneOfAMesh(folder);
        Path exported = folder.resolve("assets/meshes/m.glb");
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        Bot.run(() -> ExportsOnSave.saved(scene));
        Bot.await("the first export", () -> Files.exists(exported));

        writeTriangle(folder, 20);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        Bot.await("the changed mesh", () -> MeshFiles.read(exported).bounds().maxX() == 20);

        Files.writeString(exported, "mine");
        writeTriangle(folder, 300);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        IFile file = project.getFile("a.diorama");
        Bot.await("a problem", () -> file.findMarkers(IMarker.PROBLEM, false, 0).length == 1);
        assertEquals("mine", Files.readString(exported));

        Files.delete(exported);
        Bot.run(() -> ExportsOnSave.saved(scene));
        Bot.await("its end", () -> file.findMarkers(IMarker.PROBLEM, false, 0).length == 0);
        assertEquals(300, MeshFiles.read(exported).bounds().maxX());
    }

    /** The state is what an IDE finds that quit during an export, or was closed while the branch was switched. */
    @Test
    void anExportThatFailsDoesNotHoldUpTheNext() throws Exception {
        IProject project = Bot.freshProject("Presets");
        Files.writeString(project.getLocation().toPath().resolve("two.diorama"), """
                <diorama:Scene xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <exports preset="absent" folder="first" onSave="true"/>
                  <exports preset="level" folder="second" onSave="true"/>
                </diorama:Scene>""");
        Bot.open(project.getFile("two.diorama"));
        Bot.adapter(SceneDocument.class);
        Bot.later(() -> Bot.page().getActiveEditor().doSave(new NullProgressMonitor()));
        Bot.find(Label.class, label -> label.getText().contains("'absent' is not installed"));
        assertTrue(project.getFile("second/level.json").exists());
        Bot.press("OK");
    }

    @Test
    void anExportThatIsFoundStaleIsBroughtUpToDateWithoutASave() throws Exception {
        IProject project = Bot.freshProject("Stale");
        Path folder = project.getLocation().toPath();
        SceneExport earlier = SceneExport.read(writeSceneOfAMesh(folder), Map.of(), Progress.NONE);
        FolderExport.run(earlier, ExportPresets.find("level").orElseThrow(), folder.resolve("assets"), Progress.NONE);
        writeTriangle(folder, 20);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        Bot.run(ExportsOnSave::watch);
        Bot.await(
                "the export",
                () -> MeshFiles.read(folder.resolve("assets/meshes/m.glb"))
                                .bounds()
                                .maxX()
                        == 20);
    }

    static Path writeSceneOfAMesh(Path folder) throws IOException {
        writeTriangle(folder, 1);
        return Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <meshes xsi:type="diorama:FileMesh" id="m" name="M" file="m.obj"/>
                  <nodes xsi:type="diorama:MeshNode" id="n" name="N" mesh="m"/>
                  <exports preset="level" folder="assets" onSave="true"/>
                </diorama:Scene>""");
    }

    private static void writeTriangle(Path folder, int width) throws IOException {
        Files.writeString(folder.resolve("m.obj"), "v 0 0 0\nv " + width + " 0 0\nv 0 1 0\nf 1 2 3\n");
    }
}
