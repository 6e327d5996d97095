package org.diorama.terrain.file;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.source.Effect;
import org.diorama.terrain.source.LayerKind;

/**
 * A kind of layer for tests, with values, a map of its own, and effects whose order matters. Inside a square it halves
 * the heights below and adds its own. It also paints a template wherever its own heights there are above zero.
 */
final class PlotKind implements LayerKind {
    static final PlotKind KIND = new PlotKind();
    static final Parameter<Integer> LEFT = Parameter.whole("left", "Left", 0, -1000, 1000);
    static final Parameter<Integer> TOP = Parameter.whole("top", "Top", 0, -1000, 1000);
    static final Parameter<Integer> SIDE = Parameter.whole("side", "Side", 10, 0, 1000);
    static final Parameter<Integer> TEMPLATE = Parameter.whole("template", "Template", 1, 0, 4);

    /** Counts the tiles of heights that layers of this kind have computed. */
    final AtomicInteger computedTiles = new AtomicInteger();

    static Region square(Values values) {
        int left = values.get(LEFT);
        int top = values.get(TOP);
        return new Region(left, top, left + values.get(SIDE), top + values.get(SIDE));
    }

    @Override
    public String id() {
        return "plot";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LEFT, TOP, SIDE, TEMPLATE);
    }

    @Override
    public List<Channel<?, ?>> storedChannels() {
        return List.of(Channel.HEIGHTS);
    }

    @Override
    public List<Effect<?>> effects(Input input) {
        Region square =
                square(input.values()).intersection(input.grid().samples().all());
        HeightField own = input.map(Channel.HEIGHTS);
        int block = input.grid().block();
        int template = input.values().get(TEMPLATE);
        Effect<HeightTile> lift = new Effect<>(Channel.HEIGHTS, square, (below, place) -> {
            computedTiles.incrementAndGet();
            float[] heights = below.values().clone();
            Region part = place.intersection(square);
            for (int y = part.y0(); y < part.y1(); y++) {
                for (int x = part.x0(); x < part.x1(); x++) {
                    heights[place.offset(x, y)] = heights[place.offset(x, y)] / 2 + own.get(x, y);
                }
            }
            return below.withValues(heights);
        });
        Effect<PackedTile> paint = new Effect<>(Channel.TEXTURES, square, (below, place) -> {
            int[] texels = below.toArray();
            for (int y = place.y0(); y < place.y1(); y++) {
                for (int x = place.x0(); x < place.x1(); x++) {
                    if (square.contains(x * block, y * block) && own.get(x * block, y * block) > 0) {
                        texels[place.offset(x, y)] = template;
                    }
                }
            }
            return Arrays.equals(texels, below.toArray()) ? below : PackedTile.of(place.width(), texels);
        });
        return List.of(lift, paint);
    }
}
