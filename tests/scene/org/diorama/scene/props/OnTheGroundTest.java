package org.diorama.scene.props;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FenceSide;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.place.Pieces;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.NodeSpace;
import org.diorama.terrain.Layers;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PadKind;
import org.diorama.terrain.source.Layer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fences and single nodes that follow a terrain, which here rises by a tenth along X. */
class OnTheGroundTest {
    private static final HeightField RAMP = HeightField.ofRows(
            101, 101, GridScale.UNIT, (z, row) -> IntStream.range(0, 101).forEach(x -> row[x] = x / 10f));
    private static final Layer LINE = Layers.of(LayerKinds.LINE, 0, 10, 20, 50, 70, 90, 30);
    private static final Layer ROAD = Layers.of(LayerKinds.ROAD, 6, 50, 5, 50, 95);

    private final Scene scene = SceneParts.newScene();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
    private final Fence fence = Scenes.named(SceneFactory.eINSTANCE.createFence(), "Fence");
    private final ShapeMesh panel = SceneParts.addShape(scene, "Panel", ShapeKind.BOX, new Vec3(2, 1, 0.1));
    private final SceneCompiler compiler = new SceneCompiler();

    @TempDir
    Path folder;

    @BeforeEach
    void addGround() {
        ground.setFile("ground.terrain");
        scene.getNodes().add(ground);
        fence.setMesh(panel);
        ground.getChildren().add(fence);
    }

    @Test
    void piecesLieEndToEndOnTheGroundFromTheFirstPointToTheLast() {
        fence.setLine(LINE.id());
        fence.setSide(FenceSide.MIDDLE);
        Vector3d end = new Vector3d(10, 1, 20);
        for (Matrix4d piece : copies(LINE)) {
            assertEquals(0, piece.transformPosition(new Vector3d(-1, -0.5, 0)).distance(end), 1e-3);
            end = piece.transformPosition(new Vector3d(1, -0.5, 0));
            assertEquals(end.x / 10, end.y, 1e-3);
            assertEquals(1, piece.getScale(new Vector3d()).x, 0.02);
        }
        assertEquals(0, end.distance(90, 9, 30), 1e-3);
    }

    @Test
    void postsStandBesideARoadAtTheirSpacingAndMoveWithIt() {
        fence.setLine(ROAD.id());
        fence.setSpacing(20);
        fence.setOffset(1);
        for (int x : new int[] {50, 30}) {
            List<Matrix4d> posts = copies(Layers.of(LayerKinds.ROAD, 6, x, 5, x, 95));
            assertEquals(5, posts.size());
            for (int i = 0; i < 5; i++) {
                // Going south, the right is the west. The shoulder is as high as the middle of the road.
                assertEquals(
                        0,
                        posts.get(i).getTranslation(new Vector3d()).distance(x - 4, x / 10.0 + 0.5, 5 + 20 * i),
                        1e-3);
            }
        }
    }

    @Test
    void eachCopyOfAPrefabBringsItsLampAndTheirMeshesStayOneCrowd() throws IOException {
        Scene post = Scenes.empty();
        MeshNode pole = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Pole");
        pole.setMesh(SceneParts.addShape(post, "Pole", ShapeKind.BOX, Vec3.ONE));
        Lamp lamp = Scenes.named(SceneFactory.eINSTANCE.createLamp(), "Lamp");
        lamp.setPosition(new Vec3(0, 3, 0));
        post.getNodes().addAll(List.of(pole, lamp));
        SceneFile.write(folder.resolve("post.diorama"), post);
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "Post");
        mesh.setFile("post.diorama");
        scene.getMeshes().add(mesh);
        fence.setMesh(mesh);
        fence.setLine(ROAD.id());
        fence.setSpacing(20);
        fence.setOffset(1);
        ground.setPosition(new Vec3(100, 0, 0));

        SceneGraph avenue =
                compiled(Layers.of(LayerKinds.ROAD, 6, 50, 5, 50, 95)).runtime();
        assertEquals(5, avenue.illumination().lamps().size());
        for (int i = 0; i < 5; i++) {
            Vector3d at = avenue.illumination().lamps().get(i).transform().getTranslation(new Vector3d());
            assertEquals(0, at.distance(146, 8.5, 5 + 20 * i), 1e-3);
        }
        assertEquals(2, avenue.objects().size(), "the ground and the poles");

        PrefabInstance single = PrefabEdits.instanceOf(folder.resolve("a.diorama"), folder.resolve("post.diorama"));
        single.setPosition(new Vec3(140, 0, 40));
        single.setOnGround(true);
        scene.getNodes().add(single);
        assertEquals(
                4,
                compiled(ROAD)
                        .runtime()
                        .find(single.getId())
                        .orElseThrow()
                        .bounds()
                        .minY(),
                1e-5);
    }

    @Test
    void aFenceLeavesOutHolesAndTheMouthsOfRoads() {
        Layer line = Layers.of(LayerKinds.LINE, 0, 5, 50, 95, 50);
        fence.setLine(line.id());
        fence.setSide(FenceSide.MIDDLE);
        List<Double> places = copies(line, ROAD, Layers.of(LayerKinds.CUT_OUT, 10, 20, 50)).stream()
                .map(Matrix4d::m30)
                .toList();
        assertEquals(37, places.size(), 1);
        places.forEach(x -> assertTrue(Math.abs(x - 50) > 3.5 && Math.abs(x - 20) > 5, "a piece at " + x));
    }

    @Test
    void aFenceWhoseLineIsGoneIsAProblem() {
        fence.setLine(ROAD.id());
        assertEquals(List.of(), compiled(ROAD).problems());
        assertEquals(1, compiled(LINE).problems().size());
    }

    @Test
    void aNodeStandsOnTheGroundWhereverEitherGoes() {
        ground.getChildren().clear();
        MeshNode hut = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Hut");
        hut.setMesh(panel);
        hut.setPosition(new Vec3(40, 77, 40));
        hut.setScale(new Vec3(1, 6, 1));
        hut.setOnGround(true);
        hut.setGroundOffset(0.25);
        scene.getNodes().add(hut);
        assertEquals(4 + 3 + 0.25, heightOf(hut), 1e-5);
        assertEquals(
                12 + 3 + 0.25,
                heightOf(hut, Layers.of(LayerKinds.PAD, 10, 40, 40).with(PadKind.HEIGHT, 8.0)),
                1e-4);
        ground.setPosition(new Vec3(20, -10, 0));
        assertEquals(-8 + 3 + 0.25, heightOf(hut), 1e-5);
        hut.setPosition(new Vec3(-5, 77, 40));
        assertEquals(77, heightOf(hut), "beside the terrain");
    }

    @Test
    void whatIsAddedOnATerrainFollowsItAndWhatIsAddedOnATableDoesNot() {
        MeshNode crate = addBox(new Vec3(40, 4, 40));
        MeshNode cup = addBox(new Vec3(40, 5, 40));
        Layer raised = Layers.of(LayerKinds.PAD, 10, 40, 40).with(PadKind.HEIGHT, 8.0);
        assertEquals(12.5, heightOf(crate, raised), 1e-4);
        assertEquals(5.5, heightOf(cup, raised), 1e-4);
    }

    @Test
    void aStampedPieceKeepsTheDepthAtWhichItLanded() {
        MeshNode post = addBox(new Vec3(40, 30, 40));
        post.setPosition(new Vec3(40, 4, 40));
        SceneGraph before = compiled().runtime();
        Grounding.landed(post, Body.of(before.at(0), Body.places(List.of(post), NodeSpace.UNKEYED)), before);
        post.setPosition(new Vec3(70, 4, 40));
        assertEquals(7, heightOf(post), 1e-4);
    }

    @Test
    void aMoveKeepsTheGapToTheGroundUnlessItsHeightIsMeant() {
        MeshNode crate = addBox(new Vec3(40, 4, 40));
        move(crate, new Vector3d(20, 9, 0), false);
        assertEquals(6.5, heightOf(crate), 1e-4);
        assertEquals(6.5, crate.getPosition().y(), 1e-4);
        move(crate, new Vector3d(10, 3, 0), true);
        assertEquals(9.5, heightOf(crate), 1e-4);
        assertEquals(2, crate.getGroundOffset());

        KeyTracks.setKey(Property.of(crate, ScenePackage.Literals.NODE__POSITION), 0, crate.getPosition());
        move(crate, new Vector3d(0, 1, 0), true);
        assertEquals(
                List.of(false, 10.5),
                List.of(crate.isOnGround(), crate.getPosition().y()));
    }

    @Test
    void anInstanceOnTheGroundStaysAtItsHeightWhenItIsUnpacked() throws IOException {
        Path file = folder.resolve("a.diorama");
        Path prefab = folder.resolve("crate.diorama");
        List<Node> crate = List.of(addBox(new Vec3(40, 4, 40)));
        SceneFile.write(prefab, PrefabEdits.prefabOf(scene, file, crate, prefab));
        PrefabInstance instance = PrefabEdits.replace(scene, file, crate, prefab);
        Node group =
                PrefabEdits.unpack(scene, file, instance, compiled().prefabs().get(instance.getId()));
        assertEquals(4.5, heightOf(group.getChildren().get(0)), 1e-4);
    }

    @Test
    void aPanelLiesEndToEndAndAPostOrAHouseGetsRoom() throws IOException {
        List<Double> spacings = new ArrayList<>();
        for (Vec3 size : List.of(new Vec3(2, 1, 0.1), new Vec3(0.2, 4, 1), new Vec3(9, 6, 7))) {
            panel.setSize(size);
            spacings.add(Lineup.spacingFor(
                    Pieces.boundsOf(EcoreUtil.copy(panel), folder.resolve("a.diorama"), Map.of(), Progress.NONE)));
        }
        assertEquals(List.of(0.0, 10.0, 18.0), spacings);
    }

    private MeshNode addBox(Vec3 point) {
        MeshNode box = MeshAdditions.shape(
                new Insertion(scene, folder, List.of(), new InsertionPoint(point, Optional.empty())),
                "Box",
                ShapeKind.BOX);
        Grounding.added(box, point, compiled().runtime());
        return box;
    }

    private void move(Node node, Vector3d offset, boolean meansHeight) {
        SceneGraph shown = compiled().runtime();
        new Grounding(node, NodePose.of(node, NodeSpace.UNKEYED.constrainedAs(shown, 0)), shown)
                .move(new TransformChange.Move(offset), meansHeight);
    }

    private CompiledScene compiled(Layer... layers) {
        return compiler.compile(
                SceneDescription.of(scene, folder.resolve("a.diorama")),
                Map.of(
                        folder.resolve("ground.terrain"),
                        Layers.over(RAMP, layers).terrain()));
    }

    private double heightOf(Node node, Layer... layers) {
        return compiled(layers)
                .runtime()
                .at(0)
                .find(node.getId())
                .orElseThrow()
                .transform()
                .m31();
    }

    private List<Matrix4d> copies(Layer... layers) {
        return PlantFixture.matrices(
                (AnimatedObject) compiled(layers).runtime().find(fence.getId()).orElseThrow());
    }
}
