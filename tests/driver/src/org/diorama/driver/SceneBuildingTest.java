package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Presets;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.render.frame.ViewMode;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Resampling;
import org.diorama.testing.TestData;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.views.properties.PropertySheet;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scenes made from empty ones, with nothing but the mouse and keys. The view is set in code, to know where to aim. */
class SceneBuildingTest {
    private IProject project;
    private SceneDocument document;
    private Viewport viewer;

    @BeforeEach
    void createProject() throws Exception {
        project = Bot.freshProject("Building");
    }

    @Test
    void buildsALitYardAndPastesPartOfItIntoAnotherScene() throws Exception {
        Files.writeString(path("sail.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        ImageFiles.writePng(new Pixels(1, 1, new byte[] {-1, 0, 0, -1}), path("red.png"));
        openEmpty("yard.diorama");
        add("Plane", "s", "p");
        look(new Vector3d(0, 8, 14), new Vector3d());
        Input.click(Bot.cell("Plane", 1));
        await("the lock", () -> node("Plane").isLocked());

        add("Box", "s", "b");
        Input.click(Bot.cell("Box", 0));
        Input.keys("F2");
        await("the name field", () -> Bot.display().getFocusControl() instanceof Text);
        Input.type("wheel crate");
        Input.keys("Return");
        await("the name", () -> find("wheel crate").isPresent());
        Point centre = at(0, 0.5, 0);
        Input.keys("y");
        Input.drag(new Point(centre.x + 70, centre.y), new Point(at(-3, 0.5, 0).x + 70, centre.y));
        await("the snapped move", () -> node("wheel crate").getPosition().equals(new Vec3(-3, 0.5, 0)));
        Input.keys("ctrl+d");
        await("the copy", () -> find("wheel crate 2").isPresent());
        Input.fill("Position Z", "2");
        await("the copy's place", () -> node("wheel crate 2").getPosition().z() == 2);
        add("Point light", "h", "p");
        dropFiles();

        Input.click(at(4, 0, -3));
        await("a click through the locked floor", () -> document.selection().isEmpty());
        Input.click(at(0, 2.5, 0));
        awaitSelection("Point light");
        Input.drag(at(-4.8, 2, -1), at(-1.6, 0, 3.5));
        awaitSelection("wheel crate", "wheel crate 2");
        Input.keys("ctrl+c", "ctrl+g");
        awaitSelection("Group");
        Input.keys("h");
        await(
                "the crates to hide",
                () -> document.compiled().runtime().objects().size() == 2);
        Input.keys("ctrl+z");
        Input.dragAndDrop(Bot.cell("Point light", 0), Bot.cell("Group", 0));
        await("the new parent", () -> node("Point light").eContainer() == node("Group"));
        assertEquals(new Vec3(3, 2, -1), ui(() -> node("Point light").getPosition()));
        assertEquals(
                List.of("Sun", "Plane", "Group", "wheel crate", "wheel crate 2", "Point light", "sail"),
                names(save("yard.diorama")));

        project.getFolder("levels").create(true, true, null);
        openEmpty("levels/other.diorama");
        Input.keys("ctrl+v");
        awaitSelection("wheel crate", "wheel crate 2");
        Scene other = save("levels/other.diorama");
        assertEquals(1, other.getMeshes().size());
        assertEquals("../red.png", ((StandardMaterial) other.getMaterials().get(0)).getTexture());
        assertEquals(new Vec3(-3, 0.5, 2), other.getNodes().get(2).getPosition());
    }

    @Test
    void makesAPrefabOverridesAPartAndAppliesThatToEveryInstance() throws Exception {
        openEmpty("street.diorama");
        add("Box", "s", "b");
        Input.fill("Position X", "0");
        Input.fill("Position Z", "0");
        look(new Vector3d(2, 5, 12), new Vector3d(2, 0, 0));
        Input.contextMenu(at(-0.3, 0.3, 0.5), "b");
        Bot.dialog();
        Input.type("crate");
        Input.keys("Return");
        awaitSelection("Crate");
        Input.click(at(-0.3, 0.3, 0.5));
        Input.keys("ctrl+d");
        awaitSelection("Crate 2");
        Input.fill("Position X", "4");
        settle();

        Input.doubleClick(at(-0.3, 0.3, 0.5));
        awaitSelection("Box");
        Input.fill("Scale Y", "3");
        await("the override", () -> heights().equals(List.of(1.0, 3.0)));
        assertEquals(1, ui(() -> ((PrefabInstance) node("Crate")).getOverrides().size()));
        Input.click(Bot.in(Bot.field("Apply"), 0.5, 0.5));
        await("the prefab's unsaved edit", () -> heights().equals(List.of(3.0, 3.0)));
        assertEquals(List.of(), ui(() -> ((PrefabInstance) node("Crate")).getOverrides()));
        Bot.run(() -> document.history().undo());
        await("the undo in both scenes", () -> heights().equals(List.of(1.0, 3.0)));
        Bot.run(() -> document.history().redo());
        await("the redo in both", () -> heights().equals(List.of(3.0, 3.0)));
        Bot.run(() -> Bot.page().saveAllEditors(false));
        await("the saves", () -> Bot.page().getDirtyEditors().length == 0);
        assertEquals(
                3,
                SceneFile.read(path("crate.diorama"))
                        .getNodes()
                        .get(1)
                        .getScale()
                        .y());
    }

    private List<Double> heights() {
        return document.compiled().runtime().objects().stream()
                .map(object -> object.bounds().size().y)
                .sorted()
                .toList();
    }

    @Test
    void dressesAndLightsABuildingByDragging() throws Exception {
        ImageFiles.writePng(new Pixels(1, 1, new byte[] {-1, 0, 0, -1}), path("red.png"));
        openEmpty("street.diorama");
        add("Plane", "s", "p");
        look(new Vector3d(0, 3, 5), new Vector3d());
        add("Interior", "r", "i");
        InteriorMaterial rooms =
                ui(() -> (InteriorMaterial) document.selection().get(0));
        assertEquals(Optional.of("Brick flats"), ui(() -> Presets.current(rooms)));

        // A plain Eclipse would show the dragged file's own properties.
        Bot.field("Image");
        PropertySheet properties = ui(() -> (PropertySheet) Bot.page().findView(IPageLayout.ID_PROP_SHEET));
        Bot.run(() -> properties.setPinned(true));
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("red.png"), Bot.window()));
        Input.dragAndDrop(Bot.cell("red.png", 0), Bot.in(Bot.field("Image"), 0.5, 0.5));
        await("the ceiling's image", () -> rooms.getCeilingImage().equals("red.png"));
        Bot.run(() -> properties.setPinned(false));
        Bot.run(() -> Bot.page().activate(Bot.page().getActiveEditor()));

        add("Box", "s", "b");
        Input.dragAndDrop(Bot.cell("Interior", 0), at(0, 0.5, 0));
        await("the box's material", () -> ((Drawn) node("Box")).getMaterial() == rooms);

        add("Environment", "h", "e");
        Input.menu("Add", "h", "r");
        await("the probe", () -> ((Environment) node("Environment")).isProbe());
        assertEquals(List.of("Sun", "Plane", "Box", "Environment"), names(save("street.diorama")));
    }

    private void dropFiles() {
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("red.png"), Bot.window()));
        Input.dragAndDrop(Bot.cell("sail.obj", 0), at(3, 0, 2));
        awaitSelection("sail");
        Vec3 place = ui(() -> node("sail").getPosition());
        assertArrayEquals(new double[] {3, 0, 2}, new double[] {place.x(), place.y(), place.z()}, 0.11);
        Point face = at(-3, 0.5, 2.5);
        Input.dragAndDrop(Bot.cell("red.png", 0), face);
        awaitSelection("wheel crate 2");
        Input.keys("q");
        settle();
        await("a red crate", () -> {
            Rgb colour = Rgb.of(Bot.screen().argb(face.x, face.y));
            return colour.linear().x() > 4 * colour.linear().y();
        });
    }

    @Test
    void paintsPropsThatFollowTheTerrainEditor() throws Exception {
        TerrainFile.write(
                path("field.terrain"), Terrain.of(HeightField.flat(65, 65, new GridScale(2, 2, 1), 0)), Progress.NONE);
        Files.copy(TestData.checkout().resolve("examples/meshes/chair.gltf"), path("chair.gltf"));
        openEmpty("wood.diorama");
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(project.getFile("chair.gltf"), Bot.window()));
        Input.dragAndDrop(Bot.cell("field.terrain", 0), Bot.in(viewer.getControl(), 0.5, 0.5));
        awaitSelection("field");
        look(new Vector3d(64, 120, 160), new Vector3d(64, 0, 64));
        Input.keys("p");
        Input.dragAndDrop(Bot.cell("chair.gltf", 0), at(64, 0, 64));
        awaitSelection("chair layer");
        Input.drag(at(30, 0, 64), at(100, 0, 64));
        Input.holding("shift", () -> Input.click(at(64, 0, 64)));
        await("the erasing", () -> document.history().undoLabel().equals(Optional.of("Erase Plants")));
        List<Vector3d> kept = props();
        assertTrue(kept.size() > 40
                && kept.stream().allMatch(place -> Math.abs(place.z - 64) < 21 && place.distance(64, 0, 64) > 19));
        Input.keys("ctrl+z");
        await("one undo", () -> document.history().undoLabel().equals(Optional.of("Paint Plants")));
        List<Vector3d> level = props();
        assertTrue(level.size() > kept.size() + 20);

        Bot.open(project.getFile("field.terrain"));
        TerrainDocument ground = Bot.adapter(TerrainDocument.class);
        Bot.run(() -> ground.apply(
                "Raise",
                source -> Resampling.withSculpted(source, HeightField.flat(65, 65, new GridScale(2, 2, 1), 9))));
        await("the props to rise", () -> Math.abs(places().get(0).y - level.get(0).y - 9) < 1e-4);
        Bot.run(ground::undo);
        await("the props to return", () -> places().equals(level));
        Bot.run(ground::redo);
        await(
                "the props to rise again",
                () -> !places().equals(level) && Bot.page().getActiveEditor().isDirty());
        Bot.command(IWorkbenchCommandConstants.FILE_REVERT);
        Bot.press("Revert");
        await(
                "the saved terrain",
                () -> places().equals(level) && !Bot.page().getActiveEditor().isDirty());
        Bot.open(project.getFile("wood.diorama"));
        Input.keys("ctrl+z");
        await(
                "the whole stroke to be undone",
                () -> document.compiled().runtime().animators().isEmpty());
    }

    @Test
    void fliesLooksAlongAxesAndChangesTheViewMode() throws Exception {
        openEmpty("view.diorama");
        add("Sphere", "s", "s");
        Input.keys("7");
        await("the top view", () -> viewer.viewpoint().forward().y < -0.999);
        Input.keys("alt+1");
        await("the back view", () -> viewer.viewpoint().forward().z > 0.999);
        Input.move(Bot.in(viewer.getControl(), 0.1, 0.1));
        Input.xdotool("mousedown 3");
        Bot.catchUp();
        Input.holding(
                "e",
                () -> await("the climb", () -> viewer.viewpoint().position().y() > 0.8));
        Input.xdotool("mouseup 3 key f");
        await("keys to run commands again", () -> viewer.viewpoint().position().y() < 0.51);
        ToolBar bar = Bot.find(
                ToolBar.class,
                each -> each.getItemCount() > 0 && each.getItem(0).getText().equals("Add ▾"));
        assertEquals(
                List.of("Move"),
                ui(() -> Stream.of(bar.getItems())
                        .filter(ToolItem::getSelection)
                        .map(item -> item.getToolTipText().split(" ")[0])
                        .toList()));

        Input.keys("z");
        await("the wireframe", () -> viewer.mode() == ViewMode.WIREFRAME);
        Label figures = (Label) Bot.field("figures");
        Input.menu("Wireframe", "s");
        await("the statistics", () -> figures.getText().contains("triangles"));
        Input.menu("Wireframe", "s");
        await("no statistics", () -> figures.getText().isEmpty());

        Bot.run(() -> viewer.setMode(ViewMode.VOXELS));
        CLabel notice =
                Bot.find(CLabel.class, label -> String.valueOf(label.getText()).contains("volume"));
        Input.click(Bot.in(notice, 0.5, 0.5));
        Bot.find(Text.class, text -> text.getText().equals(notice.getText()));

        Bot.press("Close");
    }

    private void openEmpty(String name) throws Exception {
        SceneFile.write(path(name), SceneParts.newScene());
        Bot.open(project.getFile(name));
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        await("the scene", () -> find("Sun").isPresent() && viewer.getControl().isFocusControl());
        settle();
    }

    private void add(String name, String... mnemonics) {
        Input.menu("Add", mnemonics);
        awaitSelection(name);
    }

    private Scene save(String name) throws Exception {

        Input.keys("ctrl+s");
        await("the save", () -> !Bot.page().getActiveEditor().isDirty());
        return SceneFile.read(path(name));
    }

    private void look(Vector3d from, Vector3d to) {
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(from, to, 45)));
        settle();
    }

    private void settle() {
        await("the picture", () -> document.compilation().isCurrent() && viewer.isSettled());
    }

    private void awaitSelection(String... names) {
        await(
                "the selection of " + names[0],
                () -> document.selection().stream()
                        .map(each -> ((Element) each).getName())
                        .toList()
                        .equals(List.of(names)));
        settle();
    }

    private List<Vector3d> props() {
        settle();
        return ui(this::places);
    }

    private List<Vector3d> places() {
        AnimatedObject props = document.compiled().runtime().animators().get(0);
        Transforms pose = new Transforms(props.motion().count());
        props.pose(0, pose);
        return IntStream.range(0, pose.count())
                .mapToObj(i -> pose.matrix(i, new Matrix4d()).getTranslation(new Vector3d()))
                .toList();
    }

    private Point at(double x, double y, double z) {
        return Bot.onScreen(viewer, new Vector3d(x, y, z));
    }

    private Node node(String name) {
        return find(name).orElseThrow();
    }

    private Optional<Node> find(String name) {
        return Scenes.all(document.scene(), Node.class).stream()
                .filter(node -> node.getName().equals(name))
                .findFirst();
    }

    private Path path(String name) {
        return project.getFile(name).getLocation().toPath();
    }

    private static List<String> names(Scene scene) {
        return Scenes.all(scene, Node.class).stream().map(Node::getName).toList();
    }
}
