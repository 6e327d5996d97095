package org.diorama.scene.props;

import java.util.HashMap;
import java.util.Map;
import org.diorama.animation.formation.Surface;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.field.GroundPatch;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.Site;

/**
 * The weights that a layer's rules give over one cell. It works them out tile by tile as they are asked for, on one
 * thread.
 */
final class RuleWeights {
    private final Mask mask;
    private final Surface.Ground ground;
    private final Region samples;
    private final Map<Region, float[]> known = new HashMap<>();

    RuleWeights(Mask mask, Surface.Ground ground, Bounds cell) {
        this.mask = mask;
        this.ground = ground;
        samples = Region.under(cell, ground.heights().scale()).grown(2);
    }

    /**
     * Returns the weight of one of the four samples around a place. The nearer are likelier, which blends them on
     * average.
     */
    double at(long place) {
        if (mask.isEmpty()) {
            return 1;
        }
        HeightField heights = ground.heights();
        int x = Math.min(heights.width() - 1, (int)
                (PropPlaces.x(place) / heights.scale().spacingX() + SeededRandom.unit(place, 3)));
        int y = Math.min(heights.depth() - 1, (int)
                (PropPlaces.z(place) / heights.scale().spacingZ() + SeededRandom.unit(place, 4)));
        Region near = samples.contains(x, y) ? samples : new Region(x, y, x + 1, y + 1);
        Region part = heights.tiling().region(heights.tiling().indexAt(x, y)).intersection(near);
        return known.computeIfAbsent(
                        part,
                        same -> mask.weigh(new Site(
                                new GroundPatch(heights, part),
                                () -> ground.textures().atSamples(part),
                                () -> new int[part.area()])))[part.offset(x, y)];
    }
}
