package org.diorama.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.model.Property;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColliderKind;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.joml.Intersectiond;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A level's rays, sweeps and overlaps, against formulas and a search through every triangle that the editor draws. */
class CollisionTest {
    private static final Vector3dc EAST = new Vector3d(1, 0, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final double FAR = Double.POSITIVE_INFINITY;

    private record Triangle(String node, Vector3d a, Vector3d b, Vector3d c) {
        double distance(Vector3dc p) {
            Vector3d found = new Vector3d();
            Intersectiond.findClosestPointOnTriangle(
                    a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, p.x(), p.y(), p.z(), found);
            return found.distance(p);
        }

        /** The distance along a line is convex, so a search by thirds finds its least. */
        double distance(Vector3dc from, Vector3dc to) {
            Vector3d low = new Vector3d(from);
            Vector3d high = new Vector3d(to);
            for (int i = 0; i < 45; i++) {
                Vector3d first = low.lerp(high, 1 / 3.0, new Vector3d());
                Vector3d second = low.lerp(high, 2 / 3.0, new Vector3d());
                if (distance(first) < distance(second)) {
                    high = second;
                } else {
                    low = first;
                }
            }
            return distance(low);
        }
    }

    private final Random random = new Random(22);
    private Playground yard;

    @BeforeEach
    void makeYard(@TempDir Path folder) {
        yard = new Playground(folder);
    }

    @Test
    void aRayMeetsTheNearestOfAllTriangles() throws IOException {
        List<Triangle> all = clutter();
        Collision collision = yard.level().collision();
        int onMeshes = 0;
        for (int i = 0; i < 2000; i++) {
            Vector3d origin = somewhere();
            Vector3d way = somewhere().sub(origin).normalize();
            double least = FAR;
            Triangle nearest = null;
            for (Triangle each : all) {
                double distance = Intersectiond.intersectRayTriangle(origin, way, each.a, each.b, each.c, 1e-14);
                if (distance >= 0 && distance < least) {
                    least = distance;
                    nearest = each;
                }
            }
            Optional<Hit> hit = collision.ray(origin, way.mul(7, new Vector3d()), FAR);
            assertEquals(least, hit.map(Hit::distance).orElse(FAR), 1e-4);
            if (nearest != null) {
                Vector3d normal =
                        nearest.b.sub(nearest.a, new Vector3d()).cross(nearest.c.sub(nearest.a, new Vector3d()));
                normal.normalize(-Math.signum(normal.dot(way)));
                assertEquals(nearest.node, hit.get().node().id());
                assertEquals(0, normal.distance(hit.get().normal()), 1e-4);
                assertEquals(0, nearest.distance(hit.get().point()), 1e-5);
                assertEquals(Optional.empty(), collision.ray(origin, way, least - 1e-3));
                onMeshes += hit.get().node().ground().isEmpty() ? 1 : 0;
            }
        }
        assertTrue(onMeshes > 200, onMeshes + " rays met a mesh");
    }

    @Test
    void aCapsuleOverlapsWhatIsWithinItsRadiusAndIsSweptUntilItTouches() throws IOException {
        List<Triangle> all = clutter();
        Collision collision = yard.level().collision();
        int overlaps = 0;
        int stopped = 0;
        for (int i = 0; i < 200; i++) {
            Vector3d from = somewhere();
            Vector3d to = i % 4 == 0 ? from : somewhere().sub(from).normalize(2).add(from);
            double radius = 0.1 + 2 * random.nextDouble();
            Map<String, Double> expected = distances(all, from, to, radius);
            List<Hit> hits = collision.overlaps(from, to, radius);
            assertEquals(
                    List.copyOf(expected.keySet()),
                    hits.stream().map(hit -> hit.node().id()).sorted().toList());
            for (Hit hit : hits) {
                double distance = expected.get(hit.node().id());
                assertTrue(
                        distance < 1e-4
                                ? hit.distance() >= radius
                                : Math.abs(radius - distance - hit.distance()) < 1e-4);
                overlaps++;
            }
            Vector3d way = somewhere().sub(from).normalize();
            double free = collision
                    .sweep(from, to, radius, way.mul(20, new Vector3d()))
                    .map(Hit::distance)
                    .orElse(20.0);
            for (int step = 0; hits.isEmpty() && step <= 10; step++) {
                Vector3d shift = way.mul(free * step / 10, new Vector3d());
                double gap =
                        distances(all, from.add(shift, new Vector3d()), to.add(shift, new Vector3d()), radius + 0.01)
                                        .values()
                                        .stream()
                                        .reduce(FAR, Math::min)
                                - radius;
                assertTrue(gap > -1e-4 && (step < 10 || free == 20 || gap < 1e-4), "a gap of " + gap);
            }
            stopped += hits.isEmpty() && free < 20 ? 1 : 0;
        }
        assertTrue(overlaps > 30 && stopped > 30, overlaps + " and " + stopped);
    }

    @Test
    void convexShapesAreSolidAndAScaledCapsuleStaysRound() throws IOException {
        MeshNode block = yard.box("Block", -2, -3, -4, 2, 3, 4);
        block.setScale(new Vec3(-1, 1, 1));
        MeshNode post = yard.shape("Post", ShapeKind.BOX, new Vec3(1, 4, 1));
        post.setCollider(ColliderKind.CAPSULE);
        post.setPosition(new Vec3(20, 0, 0));
        post.setScale(new Vec3(2, 3, 1));
        Collision collision = yard.level().collision();

        Hit inside = collision.overlaps(new Vector3d(0.5, 0, 0), 0.1).get(0);
        assertEquals(1.6, inside.distance(), 1e-6);
        assertEquals(0, inside.normal().distance(EAST) + inside.point().distance(2, 0, 0), 1e-6);
        Hit side = collision.ray(new Vector3d(0, 2, 0.6), EAST, FAR).orElseThrow();
        assertEquals(19.2, side.distance(), 1e-6);
        assertEquals(0, side.normal().distance(-0.8, 0, 0.6), 1e-6);
        assertEquals(
                5.8,
                collision
                        .ray(new Vector3d(20.6, 9, 0), DOWN, FAR)
                        .orElseThrow()
                        .point()
                        .y(),
                1e-6);
        assertEquals(Optional.empty(), collision.ray(new Vector3d(20, 0, 0), EAST, FAR));
        assertThrows(IllegalArgumentException.class, () -> collision.ray(EAST, new Vector3d(), 1));
        assertThrows(IllegalArgumentException.class, () -> collision.overlaps(EAST, -1));
    }

    @Test
    void aDoorCollidesWhereItsKeysHaveItAndOnlyWhileItIsThere() throws IOException {
        MeshNode door = yard.box("Door", -0.5, -1, -1, 0.5, 1, 1);
        Playground.ramp(door, ScenePackage.Literals.NODE__POSITION, new Vec3(2, 0, 0), new Vec3(10, 0, 0));
        KeyTracks.setKey(Property.of(door, ScenePackage.Literals.NODE__DISPLAYED), 0, true);
        KeyTracks.setKey(Property.of(door, ScenePackage.Literals.NODE__DISPLAYED), 3, false);
        yard.box("Invisible wall", 20, -1, -1, 21, 1, 1).setDisplayed(false);
        yard.box("Excluded", 15, -1, -1, 16, 1, 1).setVisible(false);
        Collision collision = yard.level().collision();

        for (double time = 0; time < 4; time += 0.35) {
            Hit hit = collision.at(time).ray(new Vector3d(), EAST, FAR).orElseThrow();
            assertEquals(time < 3 ? 1.5 + 2 * time : 20, hit.distance(), 1e-3);
        }
        Collision open = collision.ignoring(node -> node.name().equals("Door"));
        assertEquals(20, open.ray(new Vector3d(), EAST, FAR).orElseThrow().distance(), 1e-6);
        assertEquals(
                List.of(true, false),
                collision.colliders().stream()
                        .sorted((one, other) ->
                                one.node().name().compareTo(other.node().name()))
                        .map(PlacedCollider::changes)
                        .toList());
    }

    @Test
    void anAnimatorBlocksOnlyWhenToldToAndThenWhereItsInstancesAre() throws IOException {
        Animator swarm = SceneParts.animator("Swarm", SceneParts.addShape(yard.scene, "Cube", ShapeKind.BOX, Vec3.ONE));
        Generator start = SceneParts.grid("Start", 3, 1, 1);
        Generator end = SceneParts.grid("End", 3, 1, 1);
        end.setPosition(new Vec3(0, 0, 30));
        swarm.getLegs().clear();
        swarm.getChildren().clear();
        swarm.getChildren().addAll(List.of(start, end));
        swarm.setStart(start);
        SceneParts.addLeg(swarm, end);
        yard.scene.getNodes().add(swarm);
        assertEquals(List.of(), yard.level().collision().colliders());

        swarm.setCollider(ColliderKind.BOX);
        Level level = yard.level();
        FloatBuffer pose = FloatBuffer.allocate(30);
        for (double time : new double[] {0, level.duration() / 3, level.duration()}) {
            level.find("Swarm").orElseThrow().instances().orElseThrow().pose(time, pose);
            for (int i = 0; i < 3; i++) {
                Vector3d middle = new Vector3d(pose.get(10 * i), pose.get(10 * i + 1), pose.get(10 * i + 2));
                Hit hit = level.collision().at(time).overlaps(middle, 0.01).get(0);
                assertEquals(i, hit.instance());
                assertEquals(0.51, hit.distance(), 1e-4);
            }
        }
    }

    @Test
    void aLevelWithoutCollidersHasItsGround() throws IOException {
        yard.terrain((x, z) -> 3);
        yard.box("Block", 0, 0, 0, 9, 9, 9);
        yard.level();
        Path json = yard.folder.resolve("out/level.json");
        Files.writeString(json, Files.readString(json).replace("\"colliders\"", "\"unknown\""));

        Hit hit = Level.load(json)
                .collision()
                .ray(new Vector3d(5, 20, 5), DOWN, FAR)
                .orElseThrow();
        assertEquals(List.of("Ground", -1, 17.0), List.of(hit.node().name(), hit.instance(), hit.distance()));
    }

    @Test
    void aDamagedFileIsRefusedByNameOrElseAnswersWithoutFailing() throws IOException {
        yard.box("Block", 0, 0, 0, 2, 2, 2);
        yard.box("Hull", 0, 0, 0, 2, 2, 2).setCollider(ColliderKind.HULL);
        yard.box("Capsule", 0, 0, 0, 2, 3, 2).setCollider(ColliderKind.CAPSULE);
        yard.sheet("Sheet", 0, 0, 3, 1);
        yard.level();
        Path file = yard.folder.resolve("out/colliders.bin");
        byte[] sound = Files.readAllBytes(file);
        int refused = 0;
        for (int at = 0; at < sound.length - 4; at++) {
            Files.write(file, Arrays.copyOf(sound, at));
            assertTrue(assertThrows(IOException.class, () -> Level.load(file.getParent()))
                    .getMessage()
                    .contains("colliders.bin"));

            ByteBuffer changed = ByteBuffer.wrap(sound.clone())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(at, (byte) 0x7f);
            CRC32 checksum = new CRC32();
            checksum.update(changed.array(), 0, sound.length - 4);
            Files.write(
                    file,
                    changed.putInt(sound.length - 4, (int) checksum.getValue()).array());
            try {
                Walker walker = new Walker(Level.load(file.getParent()), new Vector3d(1, 3, 1));
                walker.move(1, 0, 1);
                assertTrue(walker.position().isFinite());
            } catch (IOException e) {
                assertTrue(e.getMessage().contains("colliders.bin")
                        || e.getMessage().contains("level.json"));
                refused++;
            }
        }
        assertTrue(refused > 100, refused + " were refused");
    }

    /** Adds turned, stretched and mirrored meshes over a tilted terrain with holes, and returns all triangles. */
    private List<Triangle> clutter() {
        Vec3 tilt = new Vec3(5, 10, -4);
        var ground = yard.terrain(CollisionTest::hills, (x, z) -> isHole(x, z) ? 1 : 0);
        ground.setRotation(tilt);
        ground.setScale(new Vec3(0.5, 1.5, 0.6));
        for (int i = 0; i < 40; i++) {
            MeshNode node = yard.shape("Thing", ShapeKind.VALUES.get(i % ShapeKind.VALUES.size()), new Vec3(3, 4, 2));
            Vector3d place = somewhere();
            node.setCollider(ColliderKind.TRIANGLES);
            node.setPosition(new Vec3(place.x, place.y, place.z));
            node.setRotation(new Vec3(random.nextInt(360), random.nextInt(360), random.nextInt(360)));
            node.setScale(new Vec3(i % 3 == 0 ? -1 : 1, 0.5 + random.nextDouble(), 1));
        }
        List<Triangle> all = new ArrayList<>();
        for (var object : yard.compiled().objects()) {
            Matrix4dc world = object.transform();
            for (MeshAsset.Part part : object.parts()) {
                List<Vector3d> corners = IntStream.of(part.mesh().indices())
                        .mapToObj(index -> world.transformPosition(part.mesh().position(index, new Vector3d())))
                        .toList();
                for (int i = 0; i < corners.size(); i += 3) {
                    all.add(new Triangle(object.id(), corners.get(i), corners.get(i + 1), corners.get(i + 2)));
                }
            }
            for (int cell = 0; !(object instanceof MeshObject) && cell < 64 * 64; cell++) {
                int x = cell % 64;
                int z = cell / 64;
                if (!isHole(x, z)) {
                    all.add(new Triangle(object.id(), on(world, x, z), on(world, x + 1, z), on(world, x + 1, z + 1)));
                    all.add(new Triangle(object.id(), on(world, x, z), on(world, x, z + 1), on(world, x + 1, z + 1)));
                }
            }
        }
        return all;
    }

    private static double hills(double x, double z) {
        return 2 * Math.sin(x / 3) * Math.cos(z / 2);
    }

    private static boolean isHole(int x, int z) {
        return (x / 8 + z / 8) % 4 == 0;
    }

    private static Vector3d on(Matrix4dc world, int x, int z) {
        return world.transformPosition(new Vector3d(x, hills(x, z), z));
    }

    /** Returns by node the distance of a line from its nearest triangle, if that is within a reach. */
    private static Map<String, Double> distances(List<Triangle> all, Vector3dc from, Vector3dc to, double reach) {
        Map<String, Double> least = new TreeMap<>();
        all.stream()
                .filter(each -> each.distance(from) < reach + from.distance(to))
                .forEach(each -> least.merge(each.node, each.distance(from, to), Math::min));
        least.values().removeIf(distance -> distance >= reach);
        return least;
    }

    private Vector3d somewhere() {
        return new Vector3d(35 * random.nextDouble(), 20 * random.nextDouble() - 6, 35 * random.nextDouble());
    }
}
