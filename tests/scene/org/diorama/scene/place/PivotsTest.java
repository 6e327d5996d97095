package org.diorama.scene.place;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.export.GlbOptions;
import org.diorama.graph.export.SceneGlb;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InsertionPoint;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.TakingApart;
import org.diorama.scene.edit.Unpacking;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.query.NodeSpace;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pivot moves, and every vertex in the world stays. */
class PivotsTest {
    private static final Vector3dc POINT = new Vector3d(4, 1, 2.5);

    private Yard yard;

    @BeforeEach
    void makeYard(@TempDir Path folder) {
        yard = new Yard(folder);
    }

    @Test
    void aMeshAGroupAndAnInstanceKeepTheirChildrenAndRidersInPlaceAtAllTimes() throws InputException {
        Group parent = yard.group(new Vec3(1, 2, 3), new Vec3(10, 70, 5), new Vec3(2, 2, 2));
        List<Node> nodes = List.of(
                yard.box(parent, Vec3.ONE, new Vec3(1, 0, 0)),
                yard.add(parent, SceneFactory.eINSTANCE.createGroup(), new Vec3(0, 1, 0)),
                yard.tower(parent, new Vec3(0, 0, 1)));
        for (Node node : nodes) {
            node.setRotation(new Vec3(30, 20, 0));
            node.setScale(new Vec3(1, 3, 0.5));
            yard.box(node, Vec3.ONE, new Vec3(2, 2, 2));
            Yard.key(
                    yard.box(node, Vec3.ONE, Vec3.ZERO),
                    ScenePackage.Literals.NODE__POSITION,
                    Vec3.ONE,
                    new Vec3(5, 0, 0));
            yard.box(null, Vec3.ONE, new Vec3(0, 2, 0)).setRidesOn(node);
        }
        byte[] saved = SceneFile.toBytes(yard.scene);
        for (Node node : nodes) {
            assertStays(() -> move(node, new Vector3d(9, 9, 0)), 0, 0.7, 2);
            assertStays(() -> move(node, POINT), 0, 0.7, 2);
            Yard.assertNear(
                    POINT, yard.at(0).node(node.getId()).orElseThrow().world().getTranslation(new Vector3d()));
        }
        IntStream.range(0, 6).forEach(step -> yard.history.undo());
        assertArrayEquals(saved, SceneFile.toBytes(yard.scene));
    }

    @Test
    void whatTravelsKeepsItsPoseAtEachKey() {
        MeshNode car = yard.box(null, Vec3.ONE, Vec3.ZERO);
        Yard.key(car, ScenePackage.Literals.NODE__POSITION, Vec3.ZERO, new Vec3(9, 0, 3));
        Yard.key(car, ScenePackage.Literals.NODE__ROTATION, Vec3.ZERO, new Vec3(0, 120, 0));
        assertStays(() -> move(car, POINT), 0, 2);
    }

    @Test
    void aDoorSwingsAboutItsNewHinge() {
        MeshNode door = yard.box(null, new Vec3(1, 2, 0.1), Vec3.ZERO);
        Yard.key(door, ScenePackage.Literals.NODE__POSITION, Vec3.ZERO, Vec3.ZERO);
        Yard.key(door, ScenePackage.Literals.NODE__ROTATION, Vec3.ZERO, new Vec3(0, 90, 0));
        assertStays(() -> move(door, new Vector3d(-0.5, 0, 0)), 0);
        Yard.assertNear(
                new Vector3d(-0.5, 0, -0.5),
                yard.at(2).find(door.getId()).orElseThrow().bounds().centre());
    }

    @Test
    void whatStaysOnTheGroundKeepsItsHeightOnASlope() throws InputException {
        yard.addRamp();
        for (Node node :
                List.of(yard.box(null, Vec3.ONE, new Vec3(10, 0, 10)), yard.tower(null, new Vec3(20, 0, 10)))) {
            node.setOnGround(true);
            assertStays(() -> move(node, POINT), 0);
        }
    }

    @Test
    void anActorPlaysAndIsExportedWhereItWas() throws InputException {
        Insertion insertion = new Insertion(yard.scene, yard.file.getParent(), List.of(), InsertionPoint.ORIGIN);
        MeshNode actor = MeshAdditions.meshFile(insertion, TestData.file("meshes/Fox.glb"));
        actor.setScale(new Vec3(0.01, 0.01, 0.01));
        ActorClip clip = SceneFactory.eINSTANCE.createActorClip();
        clip.setAction("Run");
        clip.setLength(2);
        actor.getClips().add(clip);
        assertNotEquals(Yard.vertices(yard.at(0), ""), Yard.vertices(yard.at(0.4), ""));
        assertStays(() -> move(actor, POINT), 0, 0.4);

        Path glb = yard.file.resolveSibling("fox.glb");
        SceneGlb.write(yard.at(0), new GlbOptions(0.001, false, false), glb, Progress.NONE);
        MeshFiles.LoadedTree read = MeshFiles.readTree(glb, Progress.NONE);
        assertEquals(
                0, yard.at(0).bounds().centre().distance(read.whole().bounds().centre()), 0.2);
    }

    @Test
    void unpackingAFileKeepsItWhereItsPivotHadIt() throws InputException {
        Path file = TestData.checkout().resolve("examples/meshes/chair.gltf");
        Insertion insertion = new Insertion(yard.scene, yard.file.getParent(), List.of(), InsertionPoint.ORIGIN);
        MeshNode chair = MeshAdditions.meshFile(insertion, file);
        Bounds before = yard.at(0).bounds();
        move(chair, POINT);
        assertInstanceOf(
                Group.class, new Unpacking(file, "", Progress.NONE).apply(yard.scene, chair, yard.file.getParent()));
        Yard.assertNear(before.centre(), yard.at(0).bounds().centre());
    }

    @Test
    void whatBuildsItselfEndsWhereItsPivotHadIt() {
        MeshNode crate = yard.box(null, Vec3.ONE, Vec3.ZERO);
        move(crate, POINT);
        TakingApart.BUILD_ITSELF.apply(yard.scene, crate, yard.at(0), 0);
        Ray down = new Ray(new Vector3d(0.4, 9, 0.4), new Vector3d(0, -1, 0));
        RayHit hit = Picker.pick(yard.at(9), 9, down).orElseThrow();
        Yard.assertNear(new Vector3d(0.4, 0.5, 0.4), hit.point());
    }

    private void move(Node node, Vector3dc point) {
        NodeSpace space = SceneKeys.of(yard.scene).spaceAt(0).constrainedAs(yard.at(0), 0);
        SceneGraph compiled = yard.at(0);
        yard.history.editDirectly(
                "Move Pivot", false, () -> new Pivots(yard.scene, space, compiled, 0).move(node, point));
    }

    private void assertStays(Runnable edit, double... times) {
        List<List<Vector3d>> before = DoubleStream.of(times)
                .mapToObj(time -> Yard.vertices(yard.at(time), ""))
                .toList();
        long state = yard.history.state();
        edit.run();
        assertNotEquals(state, yard.history.state());
        IntStream.range(0, times.length)
                .forEach(i -> Yard.assertNear(before.get(i), Yard.vertices(yard.at(times[i]), "")));
    }
}
