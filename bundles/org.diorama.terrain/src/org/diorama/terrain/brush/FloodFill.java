package org.diorama.terrain.brush;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.source.Painting;

/** Replaces a template in the connected area where it is the strongest, and in that area's soft border. */
final class FloodFill {
    private final TextureMap map;
    private final int target;
    private final BitSet reached = new BitSet();

    private FloodFill(TextureMap map, int target) {
        this.map = map;
        this.target = target;
    }

    static TextureMap fill(TextureMap map, GridScale scale, double x, double z, int template) {
        int column = Numbers.clamp((int) Math.round(x / scale.spacingX()) / map.block(), 0, map.width() - 1);
        int row = Numbers.clamp((int) Math.round(z / scale.spacingZ()) / map.block(), 0, map.depth() - 1);
        FloodFill flood = new FloodFill(map, Texel.template(map.get(column, row), 0));
        flood.spreadFrom(row * map.width() + column);
        return Painting.edit(
                map,
                Progress.NONE,
                (u, v, texel) -> flood.reached.get(v * map.width() + u)
                        ? Painting.replace(texel, flood.target, template, 1)
                        : texel);
    }

    private void spreadFrom(int start) {
        Deque<Integer> front = new ArrayDeque<>();
        front.add(start);
        reached.set(start);
        while (!front.isEmpty()) {
            int at = front.remove();
            int x = at % map.width();
            int y = at / map.width();
            int texel = map.get(x, y);
            visit(x - 1, y, texel, front);
            visit(x + 1, y, texel, front);
            visit(x, y - 1, texel, front);
            visit(x, y + 1, texel, front);
        }
    }

    /** Beyond the area the fill only goes where the template fades, so it cannot leak into another area. */
    private void visit(int x, int y, int before, Deque<Integer> front) {
        int at = y * map.width() + x;
        if (x < 0 || y < 0 || x >= map.width() || y >= map.depth() || reached.get(at)) {
            return;
        }
        int texel = map.get(x, y);
        float share = Texel.share(texel, target);
        boolean inside = Texel.template(texel, 0) == target;
        if (inside ? Texel.template(before, 0) == target : share > 0 && share < Texel.share(before, target)) {
            reached.set(at);
            front.add(at);
        }
    }
}
