package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Formations and legs, edited in Properties and the viewport. */
class FormationsTest {
    private static final String SCENE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <diorama:Scene xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI"
                xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
              <meshes xsi:type="diorama:ShapeMesh" id="cube" name="Cube"/>
              <nodes xsi:type="diorama:Camera" id="camera" name="Camera" position="0 2 12"/>
              <nodes xsi:type="diorama:Animator" id="cubes" name="Cubes" mesh="cube" start="stairs">
                <children xsi:type="diorama:Generator" id="stairs" name="Stairs" kind="org.diorama.driver.stairs"/>
                <children xsi:type="diorama:Generator" id="wall" name="Wall" position="-3 0 0">
                  <settings key="columns" value="3"/>
                  <settings key="rows" value="1"/>
                  <settings key="layers" value="4"/>
                </children>
                <legs target="wall" curve="bezier" ends="in"/>
              </nodes>
              <nodes xsi:type="diorama:Generator" id="other" name="Other" kind="example.absent">
                <settings key="turns" value="3"/>
              </nodes>
            </diorama:Scene>
            """;

    private IFile file;
    private SceneDocument document;
    private Viewport viewer;

    @BeforeEach
    void open() throws CoreException {
        file = Bot.freshProject("Formations").getFile("a.diorama");
        file.create(SCENE.getBytes(StandardCharsets.UTF_8), true, false, null);
        Bot.open(file);
        document = Bot.adapter(SceneDocument.class);
        viewer = Bot.adapter(Viewport.class);
        Bot.await("the animator", () -> document.compiled().instances() == 12);
    }

    @Test
    void anotherPlugInsGeneratorShowsAndSavesItsSettingsAndAnAbsentOneKeepsItsOwn() throws IOException {
        select("stairs");
        Input.fill("Stair steps", "20");
        Input.fill("Rise", "0,25");
        Bot.await(
                "the top step",
                () -> document.compiled().instances() == 20 && flight().start().plane(1)[19] == 19 * 0.25f);
        Bot.await(
                "a marker",
                () -> Arrays.stream(file.findMarkers(IMarker.PROBLEM, true, 0))
                        .anyMatch(marker ->
                                marker.getAttribute(IMarker.MESSAGE, "").contains("example.absent")));
        Input.keys("ctrl+s");
        Bot.await("the save", () -> !document.history().isDirty());
        String saved = Files.readString(file.getLocation().toPath());
        assertTrue(saved.contains("key=\"rise\" value=\"0.25\"") && saved.contains("key=\"turns\" value=\"3\""), saved);
    }

    @Test
    void aGhostShowsThePlacesAndAClickLeavesOneOut() {
        Pixels before = Bot.settledScreen(viewer);
        Point corner = Bot.onScreen(viewer, new Vector3d(-4, 3.5, 0.5));
        select("wall");
        Bot.await("the ghost", () -> Bot.difference(before, Bot.screen(), corner, 5) > 5);
        Input.click(Bot.in(Bot.field("By clicking"), 0.1, 0.5));
        Bot.await("the switch", document::isPickingPlaces);
        Input.click(corner);
        Bot.await("a place less", () -> document.compiled().instances() == 11);
        assertEquals("0,0,3", Bot.ui(() -> ((Generator) document.selection().get(0)).getLeftOut()));
        Bot.settledScreen(viewer);
        Input.click(corner);
        Bot.await("the place again", () -> document.compiled().instances() == 12);
    }

    @Test
    void aClickSettlesAScatterOnATerrainAndANewLegAddsNoInstances() throws Exception {
        Path ground = file.getLocation().toPath().resolveSibling("a.terrain");
        Terrain flat = Terrain.of(HeightField.flat(17, 17, new GridScale(1, 1, 1), 0));
        TerrainFile.write(ground, flat, Progress.NONE);
        Bot.run(() -> document.history().edit("Scatter", () -> {
            TerrainNode node = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
            node.setFile("a.terrain");
            node.setPosition(new Vec3(-8, 0, -8));
            document.scene().getNodes().add(node);
            Generator trees =
                    (Generator) Scenes.find(document.scene(), "stairs").orElseThrow();
            FormationEdits.setKind(document.scene(), trees, TerrainGenerator.ID);
            SceneParts.set(trees, TerrainGenerator.COUNT, 30);
            SceneParts.set(trees, TerrainGenerator.RADIUS, 12.0);
            trees.setTurnJitter(new Vec3(0, 180, 0));
        }));
        Bot.await("the scatter", () -> document.compiled().instances() == 30);
        select("stairs");
        Vector3d first = Bot.ui(() -> flight().start().matrix(0, new Matrix4d()).getTranslation(new Vector3d()));
        Bot.run(() -> viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 9, 2).add(first), first, 45)));
        Bot.run(() -> document.setPickingPlaces(true));
        Bot.settledScreen(viewer);
        Input.click(Bot.onScreen(viewer, first));
        Bot.await("a place less", () -> document.compiled().instances() == 29);
        Generator trees = Bot.ui(() -> (Generator) document.selection().get(0));
        assertTrue(Bot.ui(() ->
                trees.getLeftOut().matches("t\\d+") && Scenes.settings(trees).get(TerrainGenerator.TRIES) > 1));

        Input.menu("Add", "l", "g");
        Bot.await("a second leg", () -> flight().stages().size() == 2);
        assertEquals(29, Bot.ui(() -> document.compiled().instances()));
    }

    @Test
    void aTypedTextBecomesAFormationAndAMesh() {
        Bot.run(() -> document.history()
                .edit(
                        "Kind",
                        () -> FormationEdits.setKind(
                                document.scene(),
                                (Generator)
                                        Scenes.find(document.scene(), "stairs").orElseThrow(),
                                "text")));
        select("stairs");
        Input.fill("Text", "LL");
        Input.fill("Count", "300");
        Bot.await(
                "the word",
                () -> document.compiled().instances() == 300
                        && flight().start().extent().size().x < 3.5);

        Input.menu("Add", "d");
        Bot.await("the mesh", () -> document.selection().get(0) instanceof MeshNode);
        Input.fill("Text", "I");
        Bot.await(
                "the letter",
                () -> document.compiled().runtime().objects().stream()
                        .anyMatch(object -> object instanceof MeshObject letter
                                && letter.localBounds().size().x < 0.3));
    }

    @Test
    void draggingABezierHandleIsOneUndoStep() {
        Leg leg = Bot.ui(() -> Scenes.all(document.scene(), Leg.class).get(0));
        Bot.run(() -> document.select(List.of(leg)));
        Control picture = Bot.field("Curve picture");
        Input.drag(Bot.in(picture, 0.6, 0.68), Bot.in(picture, 0.3, 0.3));
        Bot.await("the handle", () -> leg.getFirstHandleX() < 0.35 && leg.getFirstHandleY() > 0.9);
        Bot.run(document.history()::undo);
        assertFalse(Bot.ui(document.history()::isDirty));
    }

    @Test
    void theButtonBesideAPropertySetsAndRemovesAKey() {
        select("camera");
        Bot.run(() -> document.playback().seek(1));
        Input.click(Bot.in(Bot.field("Key Position"), 0.5, 0.5));
        Bot.await(
                "a key", () -> Scenes.all(document.scene(), Key.class).stream().anyMatch(key -> key.getTime() == 1));
        Input.click(Bot.in(Bot.field("Key Position"), 0.5, 0.5));
        Bot.await("no track", () -> document.scene().getConductor().getTracks().isEmpty());
    }

    @Test
    void aUserPropertyIsAddedNamedAndGivenAValue() {
        select("camera");
        Input.click(Bot.in(Bot.field("Add property"), 0.5, 0.5));
        Input.fill("Property name", "team");
        Input.fill("Property value", "red");
        Bot.await(
                "the property",
                () -> ((Node) document.selection().get(0))
                        .getUserProperties().stream()
                                .anyMatch(property -> property.getKey().equals("team")
                                        && property.getValue().equals("red")));
    }

    @Test
    void severalObjectsShowThatTheyDifferAndEachKeepsItsOtherAxes() {
        List<Node> nodes = Bot.ui(() -> Stream.of("stairs", "wall", "camera")
                .map(id -> (Node) Scenes.find(document.scene(), id).orElseThrow())
                .toList());
        Bot.run(() -> document.select(nodes));
        Input.fill("Position Y", "1 m - 100 cm");
        Bot.await("one height", () -> nodes.get(2).getPosition().equals(new Vec3(0, 0, 12)));
        assertEquals(new Vec3(-3, 0, 0), Bot.ui(nodes.get(1)::getPosition));
    }

    @Test
    void aColourChangesWhileItIsPickedAndIsOneUndoStep() {
        StandardMaterial material = Bot.ui(() -> {
            document.history().edit("Add", () -> SceneParts.addMaterial(document.scene(), "Paint", Rgb.WHITE));
            document.select(document.scene().getMaterials());
            return (StandardMaterial) document.scene().getMaterials().get(0);
        });
        Input.click(Bot.in(Bot.field("Choose Colour"), 0.5, 0.5));
        Bot.await(
                "the picker",
                () -> Bot.display().getActiveShell() != null
                        && "Colour picker".equals(Bot.display().getActiveShell().getData("label")));
        Control picker = Bot.ui(Bot.display()::getActiveShell);
        Input.drag(Bot.in(picker, 0.5, 0.5), Bot.in(picker, 0.99, 0.01));
        Bot.await("red", () -> material.getColour().equals(Rgb.of(0xff0000)));
        Input.keys("Return");
        Bot.await("its end", picker::isDisposed);
        Bot.run(document.history()::undo);
        assertEquals(Rgb.WHITE, Bot.ui(material::getColour));
    }

    /** Hidden, because a software renderer needs seconds to draw so many. */
    @Test
    void aMillionInstancesPlayLiveAndWantNoBake() {
        select("cubes");
        Bot.run(() -> document.history().edit("Grow", () -> {
            ((Node) document.selection().get(0)).setVisible(false);
            List.of(GridGenerator.COLUMNS, GridGenerator.ROWS, GridGenerator.LAYERS)
                    .forEach(axis -> SceneParts.set(
                            (Generator) Scenes.find(document.scene(), "wall").orElseThrow(), axis, 100));
        }));
        Bot.await("the instances", () -> document.compiled().instances() == 1_000_000);
        Bot.catchUp();
        Control heading = Bot.field("Section Bake");
        Bot.run(() -> {
            Event click = new Event();
            click.button = 1;
            heading.notifyListeners(SWT.MouseUp, click);
        });
        Bot.find(Label.class, label -> label.getText().equals("No fall to bake"));
        assertEquals(List.of(), Bot.ui(() -> document.compiled().stale()));
    }

    private Flight<Tween> flight() {
        return document.compiled().animators().get(0).live();
    }

    private void select(String id) {
        Bot.run(() -> document.select(List.of(Scenes.find(document.scene(), id).orElseThrow())));
    }
}
