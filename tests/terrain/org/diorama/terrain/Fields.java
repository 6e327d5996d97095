package org.diorama.terrain;

import java.util.function.DoubleBinaryOperator;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedMap;

/** Height fields for tests. */
public final class Fields {
    private Fields() {}

    public static HeightField of(int width, int depth, GridScale scale, DoubleBinaryOperator height) {
        return HeightField.ofRows(width, depth, scale, (y, row) -> {
            for (int x = 0; x < width; x++) {
                row[x] = (float) height.applyAsDouble(x, y);
            }
        });
    }

    /** Rolling hills with a rough surface. */
    public static HeightField hills(int width, int depth, GridScale scale) {
        return of(
                width,
                depth,
                scale,
                (x, y) -> 20 * Math.sin(x / 23) * Math.cos(y / 17) + SeededRandom.unit(1, (long) (y * width + x)));
    }

    public static float[] all(HeightField field) {
        return field.read(field.tiling().all());
    }

    public static int[] all(PackedMap map) {
        return map.read(map.tiling().all());
    }
}
