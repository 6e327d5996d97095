package org.diorama.terrain.brush;

import java.util.HashMap;
import java.util.Map;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;

/** A change to runs of stored heights, applied to a copy of each tile that it touches. */
@FunctionalInterface
interface HeightEdit {
    /** Changes the samples from (x, y) rightwards, whose heights the array holds from index 0. */
    void row(int x, int y, int count, float[] heights);

    default HeightField applyTo(HeightField field, Region region) {
        Map<Integer, HeightTile> changed = new HashMap<>();
        float[] run = new float[Tile.SIZE];
        for (int index : field.tiling().touching(region)) {
            Region place = field.tiling().region(index);
            Region part = place.intersection(region);
            float[] heights = field.tile(index).values().clone();
            for (int y = part.y0(); y < part.y1(); y++) {
                System.arraycopy(heights, place.offset(part.x0(), y), run, 0, part.width());
                row(part.x0(), y, part.width(), run);
                System.arraycopy(run, 0, heights, place.offset(part.x0(), y), part.width());
            }
            changed.put(index, field.tile(index).withValues(heights));
        }
        return field.withTiles(changed);
    }
}
