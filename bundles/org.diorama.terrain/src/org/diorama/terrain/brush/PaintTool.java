package org.diorama.terrain.brush;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.operation.Painting;
import org.diorama.terrain.operation.Rule;
import org.diorama.terrain.source.Composition;

/**
 * A tool that changes texels dab by dab. The dabs of a stroke add up in a coverage that applies to the texels as the
 * stroke found them, so faint dabs are not lost to rounding.
 */
record PaintTool(String id, String label, String description, List<Parameter<?>> ownParameters, Mode mode)
        implements Tool {
    /** Gives a texel's new value under a coverage from 0 to 1. */
    interface Coat {
        int apply(int x, int y, int texel, float coverage);
    }

    /** Prepares the coat of one stroke. */
    interface Mode {
        Coat prepare(Brush brush, Terrain ground, Footprint first);
    }

    static Coat paint(Brush brush, Terrain ground, Footprint first) {
        return (x, y, texel, coverage) -> Painting.coat(texel, brush.template(), coverage);
    }

    static Coat erase(Brush brush, Terrain ground, Footprint first) {
        return (x, y, texel, coverage) -> Painting.erase(texel, brush.template(), coverage);
    }

    static Coat replace(Brush brush, Terrain ground, Footprint first) {
        int replaced = ground.templateAt(first.x(), first.z());
        return (x, y, texel, coverage) -> Painting.replace(texel, replaced, brush.template(), coverage);
    }

    static Coat paintByRule(Brush brush, Terrain ground, Footprint first) {
        Rule rule = new Rule(brush.values());
        return (x, y, texel, coverage) -> Painting.coat(texel, brush.template(), coverage * rule.fit(ground, x, y));
    }

    @Override
    public Channel<?, ?> channel() {
        return Channel.TEXTURES;
    }

    @Override
    public boolean buildsUp() {
        return true;
    }

    @Override
    public Stroke start(Brush brush, Composition before, Footprint first) {
        Coat coat = mode.prepare(brush, before.terrain(), first);
        TextureMap original = before.source().painted();
        float flow = brush.values().get(Brush.STRENGTH).floatValue();
        Map<Integer, float[]> coverages = new HashMap<>();
        GridScale scale = before.source().grid().scale();
        int block = original.block();
        GridScale texels = new GridScale(scale.spacingX() * block, scale.spacingZ() * block, 1);
        return new DabStroke(before.source(), first, (source, dab) -> {
            Footprint onTexels = dab.at(dab.x() - block / 2 * scale.spacingX(), dab.z() - block / 2 * scale.spacingZ());
            Region region = onTexels.region(texels);
            TextureMap map = source.painted();
            Map<Integer, PackedTile> changed = new HashMap<>();
            for (int index : map.tiling().touching(region)) {
                Region place = map.tiling().region(index);
                float[] coverage = coverages.computeIfAbsent(index, unused -> new float[place.area()]);
                PackedTile under = original.tile(index);
                changed.put(index, Painting.editTile(map, index, region, (x, y, texel) -> {
                    float weight = onTexels.weight(x * texels.spacingX(), y * texels.spacingZ());
                    if (weight == 0) {
                        return texel;
                    }
                    int at = place.offset(x, y);
                    coverage[at] += (1 - coverage[at]) * weight * flow;
                    return coat.apply(x, y, under.get(x - place.x0(), y - place.y0()), coverage[at]);
                }));
            }
            return source.withPainted(map.withTiles(changed));
        });
    }
}
