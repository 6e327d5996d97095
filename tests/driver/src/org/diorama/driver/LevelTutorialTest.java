package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.base.output.ExportedFolder;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Prop;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.testing.TestData;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial-level.md from the elevation tile to a game that takes up a change of mind. */
class LevelTutorialTest {
    /** The road's points and the square, as x and z. */
    private static final double[][] ROAD = {{330, 810}, {460, 810}, {600, 760}, {700, 640}};

    private static final double[] SQUARE = {515, 744};

    private static final String GAME = """
            package game;
            import org.diorama.level.*;
            public class Game {
              public static void main(String[] args) throws Exception {
                LiveLevel<Level> live = LiveLevel.open("level", Level::load);
                Walker player = new Walker(live.current(), PlayStart.requested().get().position());
                player.move(0, 0, 2);
                System.out.println("On " + player.floor().get().node().name()
                    + " near the square: " + (player.position().distance(515, player.position().y(), 744) < 30));
                while (true) {
                  live.poll().ifPresent(next -> System.out.println("Lake at " + next.ground().get().waterAt(450, 450)));
                  Thread.sleep(10);
                }
              }
            }""";

    private TerrainDocument terrain;
    private SceneDocument scene;
    private Viewport viewer;

    @AfterEach
    void removeTheGame() throws CoreException {
        PlainGame.remove();
    }

    @Test
    void leadsFromATileToAGameThatFollowsItsLevel() throws Exception {
        importTheTile();
        keepOneValley();
        addRockAndALake();
        layARoadAndASquare();
        growAForest();
        buildTheVillage();
        walkInIt();
        changeYourMind();
    }

    private void importTheTile() throws Exception {
        IProject project = Bot.freshProject("Tutorial");
        Path examples = TestData.checkout().resolve("examples");
        for (String path : ExportedFolder.filesIn(examples)) {
            if (path.matches("highlands.tif|entities.kinds|prefabs/\\w.*|meshes/(cottage|mill|props).*")) {
                Path copy = project.getLocation().toPath().resolve(path);
                Files.createDirectories(copy.getParent());
                Files.copy(examples.resolve(path), copy);
            }
        }
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("highlands.tif"), Bot.window()));
        Input.click(Bot.cell("highlands.tif", 0));
        await(
                "the Project Explorer",
                () -> Bot.page().getActivePart().getTitle().equals("Project Explorer"));
        finish(Bot.openWizard("import", "org.diorama.terrain.ui.importTerrain"));
        terrain = Bot.adapter(TerrainDocument.class);
        awaitPerspective("Diorama Terrain");
    }

    private void keepOneValley() {
        HeightField whole = heights();
        Bot.command("org.diorama.terrain.ui.crop");
        set("First column", "260");
        set("First row", "160");
        applySize("91", "Crop");
        Bot.command("org.diorama.terrain.ui.resize");
        applySize("451", "Resize");
        assertEquals(900, heights().bounds().maxX(), 1e-6);
        assertEquals(whole.get(305, 205), heights().get(225, 225), 1e-3);
        clickTab("3D");
        viewer = Bot.adapter(Viewport.class);
    }

    private void applySize(String side, String step) {
        set("Width", side);
        set("Depth", side);
        Bot.press("Apply");
        awaitStep(step);
    }

    private void addRockAndALake() {
        clickTab("Layers");
        chooseFrom(Bot.toolItem("Add a layer"), 4);
        awaitStep("Add Texture rule");
        clickTab("Water");
        Bot.press("Add Water");
        set("Level", "744");
        await("the lake", () -> terrain.state().terrain().waters().get(0).level() == 744);
        assertTrue(heights().heightAt(450, 450) < 744 && heights().heightAt(SQUARE[0], SQUARE[1]) > 747);
    }

    private void layARoadAndASquare() {
        draw("Draw a Road", ROAD);
        draw("Draw a Pad", SQUARE);
        set("Width", "60");
        await(
                "a level square",
                () -> Math.abs(heights().heightAt(500, 730) - heights().heightAt(530, 755)) < 1e-3);
        chooseFrom(Bot.in(Bot.field("Paint"), 0.5, 0.5), 4);
        await("the sand", () -> layer(LayerKinds.PAD).values().texts().containsKey("template"));
        save();
    }

    private void draw(String tool, double[]... points) {
        Input.click(Bot.toolItem(tool));
        int count = pointCount();
        for (double[] point : points) {
            int next = ++count;
            Input.click(onGround(point[0], point[1]));
            await("a point", () -> pointCount() == next);
        }
        Input.keys("Return");
    }

    private void growAForest() {
        Shell wizard = Bot.openWizard("new", "org.diorama.ui.newScene");
        Input.type("lakeside");
        finish(wizard);
        scene = Bot.adapter(SceneDocument.class);
        awaitPerspective("Diorama");
        viewer = Bot.adapter(Viewport.class);
        Input.dragAndDrop(Bot.cell("highlands.terrain", 0), Bot.in(viewer.getControl(), 0.5, 0.5));
        await("the terrain", () -> !scene.compiled().runtime().objects().isEmpty() && viewer.isSettled());
        Input.menu("Add", "p", "Return");
        await("the woods", () -> copiesOf(Prop.class) > 4000);
        set("Spacing", "12");
        await("fewer trees", () -> copiesOf(Prop.class) < 1500);
        Vector3d square = new Vector3d(SQUARE[0], heights().heightAt(SQUARE[0], SQUARE[1]), SQUARE[1]);
        Bot.run(() -> {
            viewer.setViewpoint(Viewpoint.lookingAt(square.add(0, 90, 110, new Vector3d()), square, 45));
            viewer.getControl().setFocus();
        });
        Input.keys("w");
    }

    private void buildTheVillage() {
        ui(() -> Bot.page().showView("org.diorama.ui.assets"));
        Text search = (Text) Bot.field("Search assets");
        // A search field of GTK misreports its own place on the screen.
        Input.click(ui(() -> search.getParent().toDisplay(search.getLocation().x + 40, search.getLocation().y + 12)));
        await("the search field's focus", search::isFocusControl);
        // With its folder, the search leaves only the whole house.
        Input.type("prefabs/cottage");
        await("the search", () -> search.getText().equals("prefabs/cottage"));
        Bot.awaitOutside("the cottage in hand", () -> {
            Input.doubleClick(ui(() -> Bot.field("Assets").toDisplay(45, 40)));
            Bot.catchUp();
            return ui(viewer.getControl()::isFocusControl);
        });
        Bot.find(Label.class, hint -> hint.getText().startsWith("Click to place cottage "));
        for (int house = 1; house <= 3; house++) {
            int count = house;
            Input.click(onGround(SQUARE[0] + 16 * (house - 2), SQUARE[1] - 10));
            await(
                    "a house",
                    () -> Scenes.all(scene.scene(), PrefabInstance.class).size() == count);
        }
        Input.keys("Escape");
        for (PrefabInstance house : ui(() -> Scenes.all(scene.scene(), PrefabInstance.class))) {
            assertTrue(house.isOnGround());
            assertEquals(
                    heights().heightAt(SQUARE[0], SQUARE[1]),
                    house.getPosition().y(),
                    2e-3);
        }
        Input.menu("Add", "n", "w");
        // Its pieces are 2 m long, and the road's points lie 435 m apart.
        await("the wall", () -> Math.abs(copiesOf(Fence.class) - 435 / 2.0) < 8);
    }

    private void walkInIt() throws IOException {
        PlainGame.create(GAME).wrapper(PlainGame.COMPILE);
        Bot.command("org.eclipse.ui.file.close");
        await("the level", () -> Bot.page().getActiveEditor().getTitle().equals("lakeside.diorama"));
        Input.click(Bot.toolItem("Play"));
        PlainGame.awaitOutput("On highlands near the square: true");
    }

    private void changeYourMind() {
        Bot.run(() -> Bot.page().activate(Bot.page().getActiveEditor()));
        Input.keys("shift+t");
        awaitPerspective("Diorama Terrain");
        Input.click(Bot.toolItem("Edit Lines"));
        Bot.run(() -> viewer.frame(heights().bounds()));
        long wall = ui(() -> copiesOf(Fence.class));
        Input.drag(onGround(ROAD[0][0], ROAD[0][1]), onGround(ROAD[0][0] - 100, ROAD[0][1]));
        await("a longer wall", () -> Math.abs(copiesOf(Fence.class) - wall - 100 / 2.0) < 8);
        clickTab("Water");
        set("Level", "747");
        await("the water", () -> terrain.state().terrain().waters().get(0).level() == 747);
        save();
        awaitPlayed("Lake at 747.0");
    }

    /** The Console is not in the perspective of the terrain's tools. */
    private static void awaitPlayed(String output) {
        Bot.prepareWindow();
        PlainGame.awaitOutput(output);
    }

    private HeightField heights() {
        return terrain.state().terrain().heights();
    }

    private Point onGround(double x, double z) {
        return Bot.onScreen(viewer, new Vector3d(x, heights().heightAt(x, z), z));
    }

    private Layer layer(LayerKind kind) {
        return terrain.state().source().layers().stream()
                .filter(layer -> layer.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    private int pointCount() {
        return terrain.state().source().layers().stream()
                .mapToInt(layer -> layer.points().size())
                .sum();
    }

    private long copiesOf(Class<? extends Node> kind) {
        return Scenes.all(scene.scene(), kind).stream()
                .flatMap(node -> scene.compiled().runtime().find(node.getId()).stream())
                .mapToLong(copies -> ((AnimatedObject) copies).motion().count())
                .sum();
    }

    private void awaitStep(String label) {
        await(label, () -> terrain.state().undoLabel().equals(label));
    }

    /** Opens a menu whose entries have no mnemonics, and takes one by its number from 1. */
    private static void chooseFrom(Point button, int entry) {
        try (Events menus = new Events(SWT.Show, event -> event.widget instanceof Menu)) {
            Input.click(button);
            menus.await("the menu");
        }
        Input.keys("Down ".repeat(entry) + "Return");
    }

    /** The tooltip of the row above may cover the field until the mouse has moved. */
    private static void set(String label, String value) {
        Bot.catchUp();
        Control field = Bot.field(label);
        Bot.awaitOutside("the mouse to reach " + label, () -> {
            Input.move(Bot.in(field, 0.3, 0.5));
            Input.move(Bot.in(field, 0.5, 0.5));
            return ui(() -> Bot.display().getCursorControl() == field);
        });
        Input.fill(label, value);
    }

    private static void clickTab(String title) {
        Function<CTabFolder, Optional<CTabItem>> tab = folder -> Stream.of(folder.getItems())
                .filter(item -> item.getText().equals(title))
                .findFirst();
        CTabFolder folder = Bot.find(CTabFolder.class, each -> tab.apply(each).isPresent());
        Rectangle place = ui(() -> tab.apply(folder).orElseThrow().getBounds());
        Input.click(ui(() -> folder.toDisplay(place.x + place.width / 2, place.y + place.height / 2)));
        await("the tab " + title, () -> folder.getSelection().getText().equals(title));
    }

    private static void save() {
        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
    }

    private static void finish(Shell wizard) {
        Bot.press("Finish");
        await("the wizard to close", wizard::isDisposed);
    }

    private static void awaitPerspective(String label) {
        await(label, () -> Bot.page().getPerspective().getLabel().equals(label));
        Bot.catchUp();
    }
}
