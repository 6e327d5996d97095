package org.diorama.assets.light;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.testing.Measured;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistanceFieldTest {
    @Test
    void fieldsEqualTheExactShapes() {
        check(Shape.SPHERE, new Vec3(2, 2, 2), point -> point.length() - 1);
        check(Shape.BOX, new Vec3(2, 0.1, 1), point -> {
            Vector3d beyond = new Vector3d(point).absolute().sub(1, 0.05, 0.5);
            return beyond.get(beyond.x > beyond.y && beyond.x > beyond.z ? 0 : beyond.y > beyond.z ? 1 : 2);
        });
        check(
                Shape.CYLINDER,
                new Vec3(1, 2, 1),
                point -> Math.max(Math.hypot(point.x, point.z) - 0.5, Math.abs(point.y) - 1));
    }

    @Test
    void anOpenShellHasNoInsideAndIsThickenedToHold() {
        TriangleMesh sphere = Shape.SPHERE.mesh(new Vec3(2, 2, 2));
        DistanceField shell = FieldBaker.bake(new FieldShape(List.of(sphere), true), Progress.NONE);
        assertEquals(0.5, shell.at(0.5, 0, 0), 0.01);
        assertTrue(shell.at(0.6, 0, 0.8) <= shell.skin() && shell.skin() < 2.0 / 47, "skin " + shell.skin());
    }

    @Test
    void theCacheKeepsEveryValueAndNoticesDamage(@TempDir Path folder) throws IOException {
        DistanceField field = bake(Shape.ARCH, new Vec3(2, 1, 0.2));
        Path file = folder.resolve("arch.field");
        FieldFile.write(file, field);
        DistanceField read = FieldFile.read(file);
        assertArrayEquals(field.distances(), read.distances());
        assertEquals(
                List.of(field.bounds(), field.skin(), field.slack()),
                List.of(read.bounds(), read.skin(), read.slack()));
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertThrows(InputException.class, () -> FieldFile.read(file));
    }

    /** Each shape is 2 m long. */
    private static void check(Shape shape, Vec3 size, ToDoubleFunction<Vector3d> exact) {
        DistanceField field = bake(shape, size);
        Random random = new Random(1);
        double worst = 0;
        for (int i = 0; i < 5000; i++) {
            Vector3d point = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .sub(0.5, 0.5, 0.5)
                    .mul(size.x(), size.y(), size.z());
            worst = Math.max(worst, Math.abs(field.at(point.x, point.y, point.z) - exact.applyAsDouble(point)));
        }
        Measured.atMost(0.0125, worst / 2, "field of a " + shape + ", worst error over its length");
    }

    private static DistanceField bake(Shape shape, Vec3 size) {
        return FieldBaker.bake(new FieldShape(List.of(shape.mesh(size)), false), Progress.NONE);
    }
}
