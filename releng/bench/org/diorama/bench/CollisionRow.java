package org.diorama.bench;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.math.Vector3f;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.level.BulletLevel;
import org.diorama.level.Hit;
import org.diorama.level.Level;
import org.diorama.level.PlacedCollider;
import org.diorama.level.Walker;
import org.diorama.physics.Bullet;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.joml.Vector3d;

/**
 * Rays or walks on the example island, beside Bullet with the same shapes. Each starts near a tree, a fence or a house.
 *
 * @param walks whether to time a walker's frame beside that of Bullet's character, and not a ray
 */
record CollisionRow(boolean walks) implements Row {
    private static final int RAYS = 50_000;
    private static final double RAY_LENGTH = 100;
    private static final int WALKS = 40;
    private static final int FRAMES = 300;
    private static final float FRAME = 1 / 60f;
    private static final double SPEED = 4;

    /** @param way of unit length, and nearly level */
    private record Start(Vector3d feet, Vector3d way) {}

    @Override
    public Result run(Path checkout) throws Exception {
        Level level = island(checkout);
        Bullet.load();
        long began = System.nanoTime();
        PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        space.setForceUpdateAllAabbs(false);
        BulletLevel.addTo(space, level.collision());
        String note = String.format(
                Locale.ROOT,
                "Bullet took %.1f s to take in its %d bodies",
                (System.nanoTime() - began) / 1e9,
                space.countRigidBodies());
        return walks ? walks(level, space, note) : rays(level, space, note);
    }

    private static Result rays(Level level, PhysicsSpace space, String note) throws Exception {
        List<Start> starts = starts(level, RAYS);
        List<Vector3d> eyes = starts.stream()
                .map(start -> start.feet.add(0, 1.6, 0, new Vector3d()))
                .toList();
        double[] ours = new double[RAYS];
        double[] theirs = new double[RAYS];
        Timing own = Timing.of(5, 7, run -> {
            for (int i = 0; i < RAYS; i++) {
                ours[i] = level.collision()
                        .ray(eyes.get(i), starts.get(i).way, RAY_LENGTH)
                        .map(Hit::distance)
                        .orElse(RAY_LENGTH);
            }
        });
        List<PhysicsRayTestResult> hits = new ArrayList<>();
        Timing peer = Timing.of(2, 7, run -> {
            for (int i = 0; i < RAYS; i++) {
                Vector3d end = eyes.get(i).fma(RAY_LENGTH, starts.get(i).way, new Vector3d());
                space.rayTest(BulletLevel.vector(eyes.get(i)), BulletLevel.vector(end), hits);
                theirs[i] = RAY_LENGTH * (hits.isEmpty() ? 1 : hits.get(0).getHitFraction());
            }
        });
        long apart = IntStream.range(0, RAYS)
                .filter(i -> Math.abs(ours[i] - theirs[i]) > 0.05)
                .count();
        Row.require(apart < RAYS / 50, apart + " rays end elsewhere than Bullet's");
        return new Result(
                "µs",
                1000 * own.median() / RAYS,
                1000 * peer.median() / RAYS,
                "Bullet",
                apart + " rays end over 5 cm apart; " + note);
    }

    private static Result walks(Level level, PhysicsSpace space, String note) throws Exception {
        List<Start> starts = starts(level, WALKS);
        double[] travelled = new double[2];
        Timing own = Timing.of(10, 7, run -> {
            travelled[0] = 0;
            for (Start start : starts) {
                Walker walker = new Walker(level, start.feet);
                for (int frame = 0; frame < FRAMES; frame++) {
                    walker.move(SPEED * start.way.x, SPEED * start.way.z, FRAME);
                }
                travelled[0] += walker.position().distance(start.feet) / WALKS;
            }
        });
        PhysicsCharacter character = new PhysicsCharacter(new CapsuleCollisionShape(0.35f, 1.1f), 0.4f);
        space.addCollisionObject(character);
        Timing peer = Timing.of(2, 7, run -> {
            travelled[1] = 0;
            for (Start start : starts) {
                Vector3f middle = BulletLevel.vector(start.feet).add(0, 1, 0);
                character.warp(middle);
                character.setWalkDirection(
                        BulletLevel.vector(start.way.mul(SPEED * FRAME, 0, SPEED * FRAME, new Vector3d())));
                for (int frame = 0; frame < FRAMES; frame++) {
                    space.update(FRAME, 0);
                }
                travelled[1] += character.getPhysicsLocation(null).distance(middle) / WALKS;
            }
        });
        Row.require(Math.abs(travelled[0] / travelled[1] - 1) < 0.2, "The walks are of other lengths than Bullet's");
        return new Result(
                "µs",
                1000 * own.median() / WALKS / FRAMES,
                1000 * peer.median() / WALKS / FRAMES,
                "Bullet's character",
                String.format(
                        Locale.ROOT,
                        "a walk gets %.1f m far, and Bullet's %.1f m; %s",
                        travelled[0],
                        travelled[1],
                        note));
    }

    private static List<Start> starts(Level level, int count) {
        Random random = new Random(1);
        List<PlacedCollider> things =
                level.collision().ignoring(node -> node.ground().isPresent()).colliders();
        return Stream.generate(() -> {
                    Vector3d way = new Vector3d(1, 0.1 * random.nextGaussian(), 0)
                            .rotateY(2 * Math.PI * random.nextDouble())
                            .normalize();
                    Vector3d feet = things.get(random.nextInt(things.size()))
                            .transform()
                            .getTranslation(new Vector3d())
                            .fma(-8, way)
                            .add(0.5 * random.nextGaussian(), 0, 0.5 * random.nextGaussian());
                    return new Start(
                            feet.setComponent(1, level.ground().orElseThrow().heightAt(feet.x, feet.z)), way);
                })
                .filter(start -> start.feet.isFinite())
                .limit(count)
                .toList();
    }

    private static Level island(Path checkout) throws Exception {
        Path folder = Files.createTempDirectory("diorama");
        try {
            ExportSource source = ExportSource.read(checkout.resolve("examples/island.diorama"));
            FolderExport.run(new SceneExport(source, Map.of()), LevelWriter.PRESET, folder, Progress.NONE);
            return Level.load(folder);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }
}
