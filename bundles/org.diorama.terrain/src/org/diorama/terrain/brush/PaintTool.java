package org.diorama.terrain.brush;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.ByteMap;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.operation.Rule;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.Paintwork;
import org.diorama.terrain.source.Worksite;

/**
 * A tool that changes paint, tints, holes or a mask dab by dab. The dabs of a stroke add up in a coverage that applies
 * to the values as the stroke found them, so faint dabs are not lost to rounding.
 */
record PaintTool(
        String id, String label, String description, Channel<?, ?> channel, List<Parameter<?>> ownParameters, Mode mode)
        implements Tool {
    /** Prepares the paint of one stroke. */
    interface Mode {
        Paintwork.Paint prepare(Brush brush, Terrain ground, Footprint first);
    }

    static Paintwork.Paint paint(Brush brush, Terrain ground, Footprint first) {
        return Paintwork.Paint.laying(brush.template());
    }

    static Paintwork.Paint erase(Brush brush, Terrain ground, Footprint first) {
        return Paintwork.Paint.erasing(brush.template());
    }

    static Paintwork.Paint replace(Brush brush, Terrain ground, Footprint first) {
        int replaced = ground.templateAt(first.x(), first.z());
        return Paintwork.Paint.changing(
                (x, y, texel, cover) -> Painting.replace(texel, replaced, brush.template(), cover));
    }

    static Paintwork.Paint tint(Brush brush, Terrain ground, Footprint first) {
        return towards(
                brush, Rgb.WHITE.packed() - brush.values().get(Brush.COLOUR).packed());
    }

    static Paintwork.Paint hole(Brush brush, Terrain ground, Footprint first) {
        return towards(brush, 1);
    }

    static Paintwork.Paint mask(Brush brush, Terrain ground, Footprint first) {
        return towards(brush, 255);
    }

    private static Paintwork.Paint towards(Brush brush, int full) {
        int goal = brush.inverted() ? 0 : full;
        return Paintwork.Paint.changing((x, y, value, cover) -> ByteMap.mix(value, goal, cover));
    }

    @Override
    public boolean buildsUp() {
        return !isHard();
    }

    @Override
    public boolean isHard() {
        return channel == Channel.HOLES;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        Paintwork.Paint paint = mode.prepare(brush, target.terrain(), first);
        Paintwork work = (ownParameters.equals(Rule.PARAMETERS) ? target.narrowedBy(Rule.mask(brush.values())) : target)
                .paintwork(channel);
        float flow = isHard() ? 1 : brush.values().get(Brush.STRENGTH).floatValue();
        Map<Integer, float[]> coverages = new HashMap<>();
        GridScale scale = target.source().grid().scale();
        int block = channel.block(target.source().grid());
        GridScale values = new GridScale(scale.spacingX() * block, scale.spacingZ() * block, 1);
        // A texel stands for the middle sample of its block, and a hole for the middle of its cell.
        double middle = isHard() ? 0.5 : block / 2;
        return new DabStroke(
                scale,
                first,
                dab -> {
                    Footprint shifted =
                            dab.at(dab.x() - middle * scale.spacingX(), dab.z() - middle * scale.spacingZ());
                    Region region = shifted.region(values);
                    for (int index : work.tiling().touching(region)) {
                        Region place = work.tiling().region(index);
                        float[] coverage = coverages.computeIfAbsent(index, unused -> new float[place.area()]);
                        work.coat(
                                index,
                                region,
                                (x, y) -> {
                                    float weight = shifted.weight(x * values.spacingX(), y * values.spacingZ());
                                    int at = place.offset(x, y);
                                    coverage[at] += (1 - coverage[at]) * weight * flow;
                                    return weight == 0 ? 0 : coverage[at];
                                },
                                paint);
                    }
                },
                work::source);
    }
}
