package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.TerrainSource;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

/** The import and export wizards. */
class TerrainExchangeTest {
    private static final String IMPORT = "org.diorama.terrain.ui.importTerrain";

    @Test
    void importsWithARangeThenIntoTheOpenTerrainAndExportsThat() throws Exception {
        IProject project = Bot.freshProject("Exchange");
        Path folder = project.getLocation().toPath();
        ByteBuffer floats = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                folder.resolve("unit.r32"),
                floats.putFloat(0).putFloat(0.25f).putFloat(0.5f).putFloat(1).array());
        project.refreshLocal(IProject.DEPTH_ONE, null);

        ui(() -> IDE.openEditor(Bot.page(), project.getFile("unit.r32")));
        Shell wizard = Bot.dialog();
        Input.fill("White is", "40");
        awaitSummary("Heights from 0 to 40 m");
        finish(wizard);
        float[] first = {0, 10, 20, 40};
        Bot.adapter(Terrain.class);
        assertArrayEquals(first, ui(TerrainExchangeTest::heights));
        assertTrue(project.getFile("unit.terrain").exists());

        Path grid = Files.writeString(folder.resolve("grid.asc"), "ncols 3\nnrows 2\ncellsize 5\n1 2 3\n4 5 6\n");
        wizard = openWithSource(grid);
        awaitSummary("3 by 2 samples");
        Combo modes = Bot.find(Combo.class, combo -> combo.getText().equals("A new terrain"));
        Input.keys("alt+i", "Down", "Down");
        await("the choice to replace the heights", () -> modes.getSelectionIndex() == 2);
        finish(wizard);
        await("the imported heights", () -> Arrays.equals(new float[] {1, 2, 3, 4, 5, 6}, heights()));
        assertTrue(ui(() -> Bot.page().getActiveEditor().isDirty()));

        wizard = Bot.openWizard("export", "org.diorama.terrain.ui.exportTerrain");
        awaitSummary("Height range 1:6");
        Input.keys("ctrl+a");
        Input.type(folder.resolve("out.asc").toString());
        awaitSummary("in metres");
        finish(wizard);
        assertTrue(Files.readString(folder.resolve("out.asc")).endsWith("\n1 2 3\n4 5 6\n"), "the unsaved heights");
        assertTrue(project.getFile("out.asc").exists());

        await(
                "the workbench to have the focus",
                () -> Bot.display().getActiveShell() == Bot.window().getShell());
        await(
                "the editor to be active",
                () -> Bot.page().getActivePart() == Bot.page().getActiveEditor());
        Input.keys("ctrl+z");
        await("one undo step to take the import back", () -> Arrays.equals(first, heights()));
    }

    @Test
    void anImportedTerrainKeepsItsLayers() throws Exception {
        Path folder = Bot.freshProject("Exchange").getLocation().toPath();
        TerrainSource plain = TerrainSource.flattened(Terrain.of(HeightField.flat(3, 2, GridScale.UNIT, 7)));
        List<Layer> layers = new ArrayList<>(plain.layers());
        layers.add(new Layer("draft", "Second thoughts", MapKind.SCULPT, Values.DEFAULTS));
        Path source = Files.createDirectory(folder.resolve("other")).resolve("layered.terrain");
        TerrainFile.write(source, Composition.of(plain.withLayers(layers)), Progress.NONE);

        Shell wizard = openWithSource(source);
        awaitSummary("3 by 2 samples");
        finish(wizard);
        TerrainSource imported = TerrainFile.readWithLayers(folder.resolve("layered.terrain"), Progress.NONE)
                .source();
        assertEquals(layers, imported.layers());
        assertEquals(7, Composition.of(imported).terrain().heights().get(1, 1));
    }

    @Test
    void aDamagedFileIsExplainedAndChangesNothing() throws Exception {
        IProject project = Bot.freshProject("Exchange");
        Path tile = Files.write(project.getLocation().toPath().resolve("N44W072.hgt"), new byte[1000]);
        Shell wizard = openWithSource(tile);
        await(
                "the cause",
                () -> String.valueOf(((WizardDialog) wizard.getData()).getErrorMessage())
                        .contains("cut short"));
        assertFalse(ui(() -> wizard.getDefaultButton().isEnabled()));
        Input.keys("Escape");
        await("the wizard to close", wizard::isDisposed);
        assertFalse(Files.exists(tile.resolveSibling("N44W072.terrain")));
        assertEquals(0, ui(() -> Bot.page().getEditorReferences().length));
    }

    private static Shell openWithSource(Path file) {
        Shell wizard = Bot.openWizard("import", IMPORT);
        await("the source field", () -> Bot.display().getFocusControl() instanceof Text);
        Input.keys("ctrl+a");
        Input.type(file.toString());
        return wizard;
    }

    private static void awaitSummary(String part) {
        Bot.find(Text.class, text -> text.getText().contains(part));
    }

    private static void finish(Shell wizard) {
        await("a wizard that can finish", () -> wizard.getDefaultButton().isEnabled());
        Input.click(Bot.in(ui(wizard::getDefaultButton), 0.5, 0.5));
        await("the wizard to close", wizard::isDisposed);
    }

    private static float[] heights() {
        HeightField heights =
                Bot.page().getActiveEditor().getAdapter(Terrain.class).heights();
        return heights.read(heights.tiling().all());
    }

    @Test
    void joinsTwoTilesAndCutsAPartOutOfThem() throws Exception {
        Path folder = Bot.freshProject("Exchange").getLocation().toPath();
        String tile = "ncols 2 nrows 2 xllcorner %s yllcorner 900 cellsize 5 %s";
        Files.writeString(folder.resolve("west.asc"), tile.formatted(100, "1 2 5 6"));
        Files.writeString(folder.resolve("east.asc"), tile.formatted(110, "3 4 7 8"));
        Shell wizard = openWithSource(folder.resolve("west.asc; east.asc"));
        awaitSummary("2 tiles were joined");
        Input.click(Bot.in(Bot.field("Cut out a part"), 0.05, 0.5));
        Input.fill("First column", "1");
        awaitSummary("3 by 2 samples");
        finish(wizard);
        Terrain terrain = Bot.adapter(Terrain.class);
        assertArrayEquals(new float[] {2, 3, 4, 6, 7, 8}, ui(TerrainExchangeTest::heights));
        assertEquals(107.5, terrain.settings().place().orElseThrow().x());
    }
}
