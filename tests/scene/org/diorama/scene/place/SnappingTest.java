package org.diorama.scene.place;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnappingTest {
    private static final Vector3dc X = new Vector3d(1, 0, 0);
    private static final Vector3dc Y = new Vector3d(0, 1, 0);
    private static final Vector3dc Z = new Vector3d(0, 0, 1);
    private static final ScreenPlace ANYWHERE = Yard.pointing(new Vector3d(0, 8, 12), new Vector3d());
    private static final Vec3 WALL = new Vec3(2.3, 2, 0.2);

    private Yard yard;

    @BeforeEach
    void makeYard(@TempDir Path folder) {
        yard = new Yard(folder);
    }

    @Test
    void theGridIsTheWorldsUnderATurnedAndStretchedParentAndOnlyFreeAxesSnap() {
        Group parent = yard.group(new Vec3(0.3, 0.17, 1), new Vec3(20, 35, 0), new Vec3(2, -1, 0.5));
        MeshNode crate = yard.box(parent, Vec3.ONE, new Vec3(1, 2, 3));
        Random random = new Random(1);
        for (int i = 0; i < 50; i++) {
            Vector3d wanted = new Vector3d(random.nextGaussian(), 0, random.nextGaussian());
            Vector3d free = origin(crate).add(wanted);
            drag(crate, wanted, List.of(X, Z), ANYWHERE, to(0.75, SnapTarget.GRID));
            Yard.assertNear(
                    new Vector3d(Math.rint(free.x / 0.75) * 0.75, free.y, Math.rint(free.z / 0.75) * 0.75),
                    origin(crate));
        }
    }

    @Test
    void theWallsOfATurnedAndScaledBuildingClickTogetherAndWinOverTheGrid() {
        Group house = yard.group(new Vec3(1, 0, -2), new Vec3(0, 31, 0), new Vec3(1.5, 1, 1.5));
        yard.box(house, WALL, new Vec3(0, 1, 0));
        MeshNode next = yard.box(house, WALL, new Vec3(2.4, 1, 0.04));
        Snap snap = drag(next, new Vector3d(), List.of(X, Z), ANYWHERE, to(1, SnapTarget.BOUNDS, SnapTarget.GRID));
        assertEquals(Set.of(SnapTarget.BOUNDS), snap.used());
        Yard.assertNear(new Vector3d(2.3, 1, 0), new Vector3d(next.getPosition().toArray()));
        // The first outline shown is the plane that both share, and the second the end of the wall.
        Matrix4d intoHouse = NodeSpace.UNKEYED.toWorld(house).invertAffine();
        snap.outlines()
                .get(1)
                .forEach(corner -> assertEquals(1.15, intoHouse.transformPosition(corner, new Vector3d()).x, 1e-5));

        next.setRotation(new Vec3(0, 90, 0));
        next.setPosition(new Vec3(1.02, 1, 1.3));
        drag(next, new Vector3d(), List.of(X, Z), ANYWHERE, to(1, SnapTarget.BOUNDS));
        Yard.assertNear(
                new Vector3d(1.05, 1, 1.25), new Vector3d(next.getPosition().toArray()));
    }

    @Test
    void aFaceInLineButFarOffDoesNotPullAndAnAskewBoxTouchesWithItsEdge() {
        yard.box(null, WALL, new Vec3(0, 1, 0));
        MeshNode crate = yard.box(null, Vec3.ONE, new Vec3(1.7, 0.5, 3));
        assertEquals(
                Set.of(),
                drag(crate, new Vector3d(), List.of(X), ANYWHERE, to(1, SnapTarget.BOUNDS))
                        .used());

        crate.setRotation(new Vec3(0, 45, 0));
        crate.setPosition(new Vec3(0, 0.5, 0.9));
        drag(crate, new Vector3d(), List.of(Z), ANYWHERE, to(1, SnapTarget.BOUNDS));
        assertEquals(0.1 + Math.sqrt(0.5), crate.getPosition().z(), 1e-5);
    }

    @Test
    void anInstanceSnapsByAllItsPartsAndNeverToThem() throws InputException {
        yard.box(null, Vec3.ONE, new Vec3(0, 4.5, 0));
        PrefabInstance tower = yard.tower(null, Vec3.ZERO);
        assertEquals(
                Set.of(),
                drag(tower, new Vector3d(0, 0.05, 0), List.of(Y), ANYWHERE, to(1, SnapTarget.BOUNDS))
                        .used());
        drag(tower, new Vector3d(0, 1.85, 0), List.of(Y), ANYWHERE, to(1, SnapTarget.BOUNDS));
        assertEquals(new Vec3(0, 2, 0), tower.getPosition());
    }

    @Test
    void theVertexFoundIsTheNearestOnTheScreenOfAllThatAreInSight() {
        Random random = new Random(2);
        for (int i = 0; i < 60; i++) {
            MeshNode box = yard.box(
                    null,
                    Vec3.ONE,
                    new Vec3(random.nextDouble(-8, 8), random.nextDouble(-4, 4), random.nextDouble(-3, 6)));
            box.setRotation(new Vec3(random.nextInt(90), random.nextInt(90), 0));
        }
        SceneGraph graph = yard.at(0);
        Neighbours all = new Neighbours(graph, 0, List.of());
        Viewpoint view = Viewpoint.lookingAt(new Vector3d(1, 2, 12), new Vector3d(), 80);
        List<Vector3d> inSight = Yard.vertices(graph, "").stream()
                .distinct()
                .filter(vertex -> Picker.pick(
                                graph,
                                0,
                                new Ray(
                                        view.position(),
                                        new Vector3d(vertex)
                                                .sub(view.position())
                                                .normalize()))
                        .filter(hit ->
                                hit.point().distance(vertex) > 2 * view.heightAt(view.project(vertex, 800, 600).z) / 600
                                        && hit.distance() < vertex.distance(view.position()))
                        .isEmpty())
                .toList();
        int found = 0;
        for (int i = 0; i < 400; i++) {
            ScreenPlace mouse = new ScreenPlace(view, 800, 600, random.nextInt(800), random.nextInt(600));
            ToDoubleFunction<Vector3dc> distance = vertex -> {
                Vector3d at = view.project(vertex, 800, 600);
                return Math.hypot(at.x - mouse.x(), at.y - mouse.y());
            };
            double least = inSight.stream().mapToDouble(distance).min().orElseThrow();
            Optional<Vector3dc> vertex = all.vertexAt(mouse, 20);
            assertEquals(least <= 20, vertex.isPresent());
            vertex.ifPresent(near -> assertEquals(least, distance.applyAsDouble(near), 0.5));
            found += vertex.isPresent() ? 1 : 0;
        }
        assertTrue(found > 50 && inSight.size() < 400, found + " of " + inSight.size());
    }

    @Test
    void theChosenVertexOfAnInstanceMeetsAnotherWhollyOrAlongOneAxis() throws InputException {
        yard.box(null, Vec3.ONE, new Vec3(5, 0.2, 1));
        PrefabInstance tower =
                yard.tower(yard.group(new Vec3(1, 0, 0), new Vec3(10, 50, 0), new Vec3(1, 2, 3)), Vec3.ZERO);
        Vector3d target = new Vector3d(5.5, 0.7, 1.5);
        ScreenPlace onTarget = Yard.pointing(new Vector3d(9, 5, 9), target);
        int index = yard.vertices(tower).size() - 1;
        for (List<Vector3dc> free : List.of(List.of(Y), List.of(X, Y, Z))) {
            Vector3d own = yard.vertices(tower).get(index);
            Optional<Vector3dc> grabbed =
                    yard.bodies(List.of(tower)).get(0).vertexAt(Yard.pointing(new Vector3d(0, 9, 30), own), 5);
            yard.apply(
                    yard.snapper(tower)
                            .move(new Vector3d(), free, grabbed, onTarget, to(1, SnapTarget.VERTICES))
                            .change(),
                    tower);
            Yard.assertNear(
                    free.size() == 1 ? new Vector3d(own.x, 0.7, own.z) : target,
                    yard.vertices(tower).get(index));
        }
    }

    @Test
    void aBodyRestsOnAFloorLeansOnAWallOrTurnsToTheNormal() {
        MeshNode slab = yard.box(null, new Vec3(10, 4, 10), Vec3.ZERO);
        MeshNode crate =
                yard.box(yard.group(new Vec3(9, 9, 9), new Vec3(0, 90, 0), new Vec3(2, 2, 2)), Vec3.ONE, Vec3.ZERO);
        Vector3d eye = new Vector3d(3, 12, 20);
        drag(
                crate,
                new Vector3d(),
                List.of(X, Y, Z),
                Yard.pointing(eye, new Vector3d(1.2, 2, 2.9)),
                to(1, SnapTarget.SURFACES, SnapTarget.GRID));
        Yard.assertNear(new Vector3d(1, 3, 3), origin(crate));
        drag(
                crate,
                new Vector3d(),
                List.of(X, Y, Z),
                Yard.pointing(eye, new Vector3d(2, -1, 5)),
                to(1, SnapTarget.SURFACES));
        Yard.assertNear(new Vector3d(2, 0, 6), origin(crate));

        slab.setRotation(new Vec3(30, 0, 0));
        Vector3d normal = new Vector3d(0, Math.sqrt(0.75), 0.5);
        Snapping turning = new Snapping(Set.of(SnapTarget.SURFACES), SnapGrid.ofWorld(1), true);
        drag(crate, new Vector3d(), List.of(X, Y, Z), Yard.pointing(eye, new Vector3d(normal).mul(2)), turning);
        Yard.assertNear(new Vector3d(normal).mul(3), origin(crate));
        Yard.assertNear(
                normal,
                NodeSpace.UNKEYED
                        .toWorld(crate)
                        .transformDirection(new Vector3d(Y))
                        .normalize());
    }

    @Test
    void whatIsTurnedToAnAskewWallHangsStraight() {
        yard.box(null, WALL, new Vec3(0, 1, 0)).setRotation(new Vec3(0, 21, 0));
        MeshNode sign = yard.box(null, Vec3.ONE, new Vec3(9, 0, 0));
        Snapping turning = new Snapping(Set.of(SnapTarget.SURFACES), SnapGrid.ofWorld(1), true);
        drag(sign, new Vector3d(), List.of(X, Y, Z), Yard.pointing(new Vector3d(0, 1, 9), Y), turning);
        Matrix4d toWorld = NodeSpace.UNKEYED.toWorld(sign);
        Yard.assertNear(new Vector3d(Z).rotateY(Math.toRadians(21)), toWorld.transformDirection(new Vector3d(Y)));
        assertEquals(1, yard.span(sign, Y).getMax() - yard.span(sign, Y).getMin(), 1e-5);
    }

    @Test
    void onATerrainTheGridDecidesThePlaceAndTheGroundTheHeight() {
        yard.addRamp();
        MeshNode crate = yard.box(null, Vec3.ONE, Vec3.ZERO);
        ScreenPlace mouse = Yard.pointing(new Vector3d(0, 40, 30), new Vector3d(20.6, 10.3, 30.7));
        yard.apply(
                yard.snapper(crate)
                        .land(mouse, to(2, SnapTarget.GRID))
                        .orElseThrow()
                        .change(),
                crate);
        Yard.assertNear(new Vector3d(20, 10.5, 30), origin(crate));

        Snapping turning = new Snapping(Set.of(SnapTarget.SURFACES), SnapGrid.ofWorld(1), true);
        drag(crate, new Vector3d(10, 0, 0), List.of(X), mouse, turning);
        Yard.assertNear(new Vector3d(-1, 2, 0).normalize(0.5).add(30, 15, 30), origin(crate));
    }

    @Test
    void aPieceIsReadAsItsNodeWouldShowAndLandsOnTheGroundButNotInTheSky() throws IOException {
        Path tower = yard.file.resolveSibling(yard.tower(null, Vec3.ZERO).getFile());
        Body body = Pieces.read(yard.file, tower, Map.of(), Progress.NONE);
        Yard.assertNear(new Vector3d(0, 1, 0), body.box().centre());
        MoveSnapper snapper = new MoveSnapper(new Neighbours(SceneGraph.EMPTY, 0, List.of()), body);
        Vector3d eye = new Vector3d(0, 5, 20);
        Yard.assertNear(
                new Vector3d(3, 0, 4),
                snapper.land(Yard.pointing(eye, new Vector3d(3, 0, 4)), to(1))
                        .orElseThrow()
                        .moved(body.origin()));
        assertEquals(Optional.empty(), snapper.land(Yard.pointing(eye, new Vector3d(0, 9, 0)), to(1)));

        Path bad = Files.writeString(yard.file.resolveSibling("bad.glb"), "nonsense");
        String message = assertThrows(IOException.class, () -> Pieces.read(yard.file, bad, Map.of(), Progress.NONE))
                .getMessage();
        assertTrue(message.contains("bad.glb"), message);
    }

    @Test
    void aBodyStandsWhereTheModelHasItWhileTheCompiledSceneTrails() {
        MeshNode crate = yard.box(null, Vec3.ONE, Vec3.ZERO);
        SceneGraph stale = yard.at(0);
        crate.setPosition(new Vec3(4, 0, 0));
        crate.setRotation(new Vec3(0, 45, 0));
        assertEquals(
                4 + Math.sqrt(0.5),
                Body.of(stale, Body.places(List.of(crate), NodeSpace.UNKEYED))
                        .span(X)
                        .getMax(),
                1e-6);
    }

    private Snap drag(Node node, Vector3dc wanted, List<Vector3dc> free, ScreenPlace mouse, Snapping snapping) {
        Snap snap = yard.snapper(node).move(wanted, free, Optional.empty(), mouse, snapping);
        yard.apply(snap.change(), node);
        return snap;
    }

    private static Snapping to(double step, SnapTarget... targets) {
        return new Snapping(Set.of(targets), SnapGrid.ofWorld(step), false);
    }

    private static Vector3d origin(Node node) {
        return NodeSpace.UNKEYED.toWorld(node).getTranslation(new Vector3d());
    }
}
