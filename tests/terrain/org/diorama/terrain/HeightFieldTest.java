package org.diorama.terrain;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class HeightFieldTest {
    private static final GridScale SCALE = new GridScale(2, 3, 0.5);

    @Test
    void bothBuildersKeepEverySampleAcrossTiles() {
        float[] heights = new float[257 * 130];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = i;
        }
        assertArrayEquals(heights, Fields.all(HeightField.of(257, 130, SCALE, heights)));
        assertArrayEquals(heights, Fields.all(Fields.of(257, 130, SCALE, (x, y) -> y * 257 + x)));
    }

    @Test
    void readingBeyondTheEdgeRepeatsIt() {
        HeightField field = HeightField.of(2, 2, SCALE, new float[] {1, 2, 3, 4});
        assertArrayEquals(new float[] {3, 3, 4, 4, 3, 3, 4, 4}, field.read(new Region(-1, 1, 3, 3)));
    }

    @Test
    void refusesImpossibleSizesAndHeights() {
        assertThrows(IllegalArgumentException.class, () -> HeightField.flat(1, 5, SCALE, 0));
        assertThrows(IllegalArgumentException.class, () -> HeightField.flat(5, 16_386, SCALE, 0));
        assertThrows(IllegalArgumentException.class, () -> HeightField.flat(5, 5, SCALE, Float.NaN));
    }

    @Test
    void aPlaneHasItsOwnHeightAndSlopeUpToTheEdge() {
        HeightField plane = Fields.of(9, 9, SCALE, (x, y) -> 4 * x);
        assertEquals(5.3, plane.heightAt(5.3, 7.7), 1e-9);
        assertEquals(45, plane.slopeAt(0, 0), 1e-9);
        assertEquals(-Math.sqrt(0.5), plane.normalAt(16, 5).x, 1e-9);
    }

    @Test
    void raysHitWhatTestingEveryTriangleFinds() {
        HeightField field = Fields.hills(140, 131, SCALE);
        Random random = new Random(5);
        int hits = 0;
        for (int i = 0; i < 150; i++) {
            Vector3d origin =
                    new Vector3d(random.nextDouble(-50, 330), random.nextDouble(-15, 40), random.nextDouble(-50, 440));
            Vector3d direction = i % 10 == 0
                    ? new Vector3d(0, -1, 0)
                    : new Vector3d(random.nextDouble(280), 0, random.nextDouble(390)).sub(origin);
            double expected = bruteForce(field, origin, direction);
            assertEquals(expected, field.intersect(origin, direction), 1e-7, "ray " + i);
            hits += Double.isFinite(expected) ? 1 : 0;
        }
        assertTrue(hits > 100);
    }

    private static double bruteForce(HeightField field, Vector3d origin, Vector3d direction) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int y = 0; y < field.depth() - 1; y++) {
            for (int x = 0; x < field.width() - 1; x++) {
                for (int side = 0; side < 2; side++) {
                    double distance = Intersectiond.intersectRayTriangle(
                            origin,
                            direction,
                            point(field, x, y),
                            point(field, x + side, y + 1 - side),
                            point(field, x + 1, y + 1),
                            1e-12);
                    nearest = distance >= 0 ? Math.min(nearest, distance) : nearest;
                }
            }
        }
        return nearest;
    }

    private static Vector3d point(HeightField field, int x, int y) {
        return new Vector3d(2 * x, 0.5 * field.get(x, y), 3 * y);
    }
}
