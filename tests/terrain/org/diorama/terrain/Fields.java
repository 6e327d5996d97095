package org.diorama.terrain;

import java.util.function.DoubleBinaryOperator;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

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

    /** Returns the map of a flattened terrain's one layer of heights. */
    public static HeightField sculpted(TerrainSource source) {
        return Channel.HEIGHTS.cast(source.map(new StoredMap(MapKind.SCULPT.id(), Channel.HEIGHTS)));
    }

    public static TextureMap painted(TerrainSource source) {
        return Channel.TEXTURES.cast(source.map(new StoredMap(MapKind.PAINT.id(), Channel.TEXTURES)));
    }

    public static float[] all(HeightField field) {
        return field.read(field.tiling().all());
    }

    public static int[] all(PackedMap map) {
        return map.read(map.tiling().all());
    }
}
