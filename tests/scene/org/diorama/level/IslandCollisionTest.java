package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RayTestFlag;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.math.Vector3f;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.ShapeKind;
import org.diorama.physics.Bullet;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.testing.TestData;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks the example island, and casts the same rays at it in the library and in Bullet. */
class IslandCollisionTest {
    private static final double FRAME = 1 / 60.0;
    private static final double SPEED = 4;

    private static Level island;
    private static List<PlacedCollider> things;

    private final Random random = new Random(22);

    @BeforeAll
    static void export(@TempDir Path folder) throws IOException {
        ExportSource source = ExportSource.read(TestData.checkout().resolve("examples/island.diorama"));
        FolderExport.run(new SceneExport(source, Map.of()), LevelWriter.PRESET, folder, Progress.NONE);
        island = Level.load(folder);
        things = island.collision().ignoring(node -> node.ground().isPresent()).colliders();
    }

    @Test
    void bulletAgreesOnRaysAtTheIsland() throws IOException {
        Map<String, Integer> hits = compareWithBullet(island.collision(), things);

        for (String name : List.of("Island", "Conifer", "Broadleaf", "Fence", "House 4", "Door")) {
            assertTrue(hits.getOrDefault(name, 0) > 10, hits.toString());
        }
    }

    @Test
    void bulletAgreesOnEachKindOfShapeHoweverItIsPlaced(@TempDir Path folder) throws IOException {
        Playground yard = new Playground(folder);
        for (int i = 0; i < 60; i++) {
            ColliderKind kind = ColliderKind.get(1 + i % 4);
            MeshNode node = yard.shape(kind.getName(), ShapeKind.ARCH, new Vec3(2, 5, 1));
            node.setCollider(kind);
            node.setPosition(new Vec3(8 * (i % 8), 0, 8 * (i / 8)));
            node.setRotation(new Vec3(random.nextInt(360), random.nextInt(360), random.nextInt(360)));
            node.setScale(new Vec3(i % 3 == 0 ? -1 : 1, 0.5 + random.nextDouble(), 1));
        }
        Collision collision = yard.level().collision();
        Map<String, Integer> hits = compareWithBullet(collision, collision.colliders());

        assertEquals(List.of("box", "capsule", "hull", "triangles"), List.copyOf(hits.keySet()));
    }

    @Test
    void thePlayerCrossesTheSquareAndEntersTheInnOnceItsDoorIsOpen() {
        Walker walker = new Walker(island, place("Player start").getTranslation(new Vector3d()));
        Triggers triggers = new Triggers(island);
        List<String> entered = new ArrayList<>();
        triggers.onEnter(node -> entered.add(node.name()));
        Vector3d room = place("House 4").transformPosition(new Vector3d(0, 0.18, 0));
        Vector3d square = place("Square").getTranslation(new Vector3d());

        for (Vector3d stop : List.of(square, new Vector3d(room.x, 0, square.z), room)) {
            head(walker, stop, triggers);
        }
        assertEquals(List.of("Square", "Inn step"), entered);
        assertEquals(0, walker.position().distance(room.x, room.y, room.z + 3.06 + 0.35), 0.01);

        LevelNode door = island.find("Inn step")
                .flatMap(LevelNode::entity)
                .flatMap(step -> step.node("opens"))
                .orElseThrow();
        walker.setIgnored(door::equals);
        head(walker, room, triggers);
        assertEquals(0, walker.position().distance(room), 0.01);
    }

    @Test
    void eachHouseCanBeEnteredByItsDoorstep() {
        for (int house = 1; house <= 7; house++) {
            Vector3d room = place("House " + house).transformPosition(new Vector3d(0, 0.18, 0));
            Walker walker = new Walker(island, place("House " + house).transformPosition(new Vector3d(0, -20, 5)));
            walker.setIgnored(node -> node.name().equals("Door"));
            head(walker, room, new Triggers(island));
            assertEquals(
                    0,
                    Math.hypot(walker.position().x() - room.x, walker.position().z() - room.z),
                    0.01);
        }
    }

    @Test
    void theRoadsAndTheirBridgeCanBeWalkedFromEndToEnd() {
        List<Spline> roads = island.splines().stream()
                .filter(line -> line.name().endsWith("road"))
                .toList();
        assertEquals(2, roads.size());
        for (Spline road : roads) {
            Walker walker = new Walker(island, road.pointAt(0, new Vector3d()));
            for (double along = 0; along < road.length(); along += 1) {
                Vector3d next = road.pointAt(along, new Vector3d());
                walker.move(
                        4 * (next.x - walker.position().x()),
                        4 * (next.z - walker.position().z()),
                        0.25);
                assertTrue(
                        walker.floor().isPresent() && next.distance(walker.position()) < 0.5,
                        road.name() + " " + along);
            }
        }
    }

    @Test
    void runningAtThingsAndAcrossCliffsItNeitherSinksInNorRattles() {
        Ground ground = island.ground().orElseThrow();
        for (int run = 0; run < 300; run++) {
            double heading = 2 * Math.PI * random.nextDouble();
            Vector3d way = new Vector3d(Math.cos(heading), 0, Math.sin(heading));
            Vector3d start =
                    near(things.get(random.nextInt(things.size())), 0.3).fma(-5, way);
            while (run % 2 == 0 && ground.normalAt(start.x, start.z, new Vector3d()).y > 0.75) {
                start.set(1000 * random.nextDouble(), 0, 1000 * random.nextDouble());
            }
            Walker walker = new Walker(island, start.setComponent(1, -100));
            Vector3d last = new Vector3d();
            int reversals = 0;
            for (int frame = 0; frame < 180; frame++) {
                walker.move(SPEED * way.x, SPEED * way.z, FRAME);
                Vector3dc feet = walker.position();
                List<Hit> sunk = island.collision()
                        .overlaps(feet.add(0, 0.35, 0, new Vector3d()), feet.add(0, 1.45, 0, new Vector3d()), 0.349);
                assertEquals(List.of(), sunk);
                reversals += walker.velocity().dot(last) < -0.01 ? 1 : 0;
                last.set(walker.velocity());
            }
            assertTrue(reversals < 8, reversals + " reversals from " + start + " towards " + way);
        }
    }

    /** Casts rays at some colliders, and returns how many met each node.  */
    private Map<String, Integer> compareWithBullet(Collision collision, List<PlacedCollider> targets)
            throws IOException {
        Bullet.load();
        PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        // The usual method now and then reports a box that the ray misses by decimetres.
        space.setRayTestFlags(RayTestFlag.GjkRaytest);
        BulletLevel.addTo(space, collision);
        Map<String, Integer> hits = new TreeMap<>();
        int rays = 0;
        int apart = 0;
        while (rays < 20_000) {
            PlacedCollider target = targets.get(random.nextInt(targets.size()));
            Vector3d from = near(target, 6);
            Vector3d way = near(target, 0.4).sub(from).normalize(30);
            if (!collision.overlaps(from, 0.01).isEmpty()) {
                continue;
            }
            rays++;
            Optional<Hit> ours = collision.ray(from, way, 30);
            Optional<PhysicsRayTestResult> theirs =
                    space.rayTest(BulletLevel.vector(from), BulletLevel.vector(from.add(way, new Vector3d()))).stream()
                            .findFirst();
            if (ours.isPresent() && theirs.isPresent() && agree(ours.get(), theirs.get(), way)) {
                hits.merge(ours.get().node().name(), 1, Integer::sum);
            } else if (ours.isPresent() || theirs.isPresent()) {
                apart++;
                // Bullet's search ends just short of a convex shape, so it also reports near misses.
                String ray = from + " along " + way;
                assertTrue(theirs.isPresent(), ray);
                assertTrue(
                        30 * theirs.get().getHitFraction()
                                < ours.map(Hit::distance).orElse(30.0) + 0.01,
                        ray);
                LevelNode grazed =
                        ((PlacedCollider) theirs.get().getCollisionObject().getUserObject()).node();
                assertTrue(
                        collision
                                .ignoring(node -> node != grazed)
                                .sweep(from, from, 0.01, way)
                                .isPresent(),
                        ray);
            }
        }
        assertTrue(apart < rays / 500, apart + " rays differ");
        return hits;
    }

    private static boolean agree(Hit ours, PhysicsRayTestResult theirs, Vector3dc way) {
        PlacedCollider met = (PlacedCollider) theirs.getCollisionObject().getUserObject();
        Vector3f normal = theirs.getHitNormalLocal(null).normalize();
        double across = Math.abs(ours.normal().dot(way)) * (theirs.getHitFraction() - ours.distance() / 30);
        return met.node() == ours.node()
                && met.instance() == ours.instance()
                && Math.abs(across) < 0.005
                && ours.normal().dot(normal.x, normal.y, normal.z) > 0.95;
    }

    private Vector3d near(PlacedCollider thing, double spread) {
        return thing.transform()
                .getTranslation(new Vector3d())
                .add(spread * random.nextGaussian(), spread * random.nextGaussian(), spread * random.nextGaussian());
    }

    private static Matrix4dc place(String name) {
        return island.find(name).orElseThrow().transform();
    }

    /** Heads for a place on the map for a minute, and never loses its floor. */
    private static void head(Walker walker, Vector3dc goal, Triggers triggers) {
        for (int frame = 0; frame < 3600; frame++) {
            Vector3d way = goal.sub(walker.position(), new Vector3d()).setComponent(1, 0);
            way.div(Math.max(FRAME, way.length() / SPEED));
            walker.move(way.x, way.z, FRAME);
            triggers.update(walker);
            assertTrue(frame < 10 || walker.floor().isPresent());
        }
    }
}
