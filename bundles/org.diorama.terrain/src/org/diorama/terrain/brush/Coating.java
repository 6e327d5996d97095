package org.diorama.terrain.brush;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.operation.Painting;
import org.diorama.terrain.operation.Rule;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The dabs of one painting stroke. They add up in a coat that lies over the texels as the stroke found them, so faint
 * dabs are not lost to rounding.
 */
final class Coating implements BiFunction<Terrain, Footprint, Terrain> {
    private final Brush brush;
    private final Terrain original;
    private final Rule rule;
    private final int replaced;
    private final float flow;
    private final Map<Integer, float[]> coats = new HashMap<>();

    Coating(Brush brush, Terrain original, Footprint first) {
        this.brush = brush;
        this.original = original;
        rule = new Rule(brush.values());
        replaced = original.templateAt(first.x(), first.z());
        flow = brush.values().get(Brush.STRENGTH).floatValue();
    }

    @Override
    @NonNullByDefault({})
    public Terrain apply(Terrain terrain, Footprint dab) {
        TextureMap map = terrain.textures();
        GridScale scale = terrain.heights().scale();
        int block = map.block();
        GridScale grid = new GridScale(scale.spacingX() * block, scale.spacingZ() * block, 1);
        Footprint onGrid = dab.at(dab.x() - block / 2 * scale.spacingX(), dab.z() - block / 2 * scale.spacingZ());
        Region region = onGrid.region(grid);
        Map<Integer, PackedTile> changed = new HashMap<>();
        for (int index : map.tiling().touching(region)) {
            Region place = map.tiling().region(index);
            float[] coat = coats.computeIfAbsent(index, unused -> new float[place.area()]);
            PackedTile under = original.textures().tile(index);
            changed.put(index, Painting.editTile(map, index, region, (x, y, texel) -> {
                float weight = onGrid.weight(x * grid.spacingX(), y * grid.spacingZ());
                if (weight == 0) {
                    return texel;
                }
                int at = place.offset(x, y);
                coat[at] += (1 - coat[at]) * weight * flow;
                return covered(under.get(x - place.x0(), y - place.y0()), x, y, coat[at]);
            }));
        }
        return terrain.withTextures(map.withTiles(changed));
    }

    private int covered(int texel, int x, int y, float cover) {
        return switch (brush.tool()) {
            case ERASE -> Painting.erase(texel, brush.template(), cover);
            case REPLACE -> Painting.replace(texel, replaced, brush.template(), cover);
            case RULE -> Painting.coat(texel, brush.template(), cover * Painting.fit(original, rule, x, y));
            default -> Painting.coat(texel, brush.template(), cover);
        };
    }
}
