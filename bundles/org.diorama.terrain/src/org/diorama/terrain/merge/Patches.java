package org.diorama.terrain.merge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Words;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;

/** Finds the patches of ground in which two sides' maps of a layer differ. A patch is made of cells that touch. */
final class Patches {
    /** The side of a cell, in samples. */
    private static final int CELL = 8;

    /** With more patches than this, those that lie near each other count as one. */
    private static final int MOST = 50;

    private final Samples old;
    private final Samples now;
    private final TerrainGrid grid;
    private final Tiling cells;
    private final Map<Channel<?, ?>, BitSet> changed = new LinkedHashMap<>();

    /** For each cell, the most that a sample has risen and fallen. */
    private float[] rises = new float[0];

    private float[] falls = new float[0];

    /** For each cell in which another template has taken the lead, that template. */
    private final Map<Integer, Lead> leads = new HashMap<>();

    private record Lead(int before, int after) {}

    Patches(Samples old, Samples now) {
        this.old = old;
        this.now = now;
        grid = old.grid();
        cells = grid.samples().inBlocks(CELL);
    }

    /** Returns the cell of a tile's value, in a map that has one value for so many samples a side. */
    static int cellOf(TerrainGrid grid, Region tile, int index, int block) {
        int columns = (grid.samples().width() + CELL - 1) / CELL;
        return (tile.y0() + index / tile.width()) * block / CELL * columns
                + (tile.x0() + index % tile.width()) * block / CELL;
    }

    List<Part.Portion> find() {
        BitSet all = new BitSet();
        for (Channel<?, ?> channel : old.channelsWith(now)) {
            changed.put(channel, compare(channel));
            all.or(changed.get(channel));
        }
        List<BitSet> patches = patches(all, 1);
        for (int block = 2; patches.size() > MOST; block *= 2) {
            patches = patches(all, block);
        }
        return patches.stream()
                .map(patch ->
                        new Part.Portion(words(patch), bounds(patch), patch, own -> ((Samples) own).taking(now, patch)))
                .toList();
    }

    private BitSet compare(Channel<?, ?> channel) {
        BitSet found = new BitSet();
        TiledMap<?> before = old.map(channel);
        TiledMap<?> after = now.map(channel);
        if (channel == Channel.HEIGHTS) {
            rises = new float[cells.all().area()];
            falls = new float[rises.length];
        }
        for (int tile : after.changedSince(before)) {
            if (!Samples.areSame(before.tile(tile), after.tile(tile))) {
                Region place = after.tiling().region(tile);
                int[] from = Samples.bits(before.tile(tile));
                int[] to = Samples.bits(after.tile(tile));
                for (int i = 0; i < from.length; i++) {
                    if (from[i] != to[i]) {
                        int cell = cellOf(grid, place, i, channel.block(grid));
                        found.set(cell);
                        note(channel, cell, from[i], to[i]);
                    }
                }
            }
        }
        return found;
    }

    private void note(Channel<?, ?> channel, int cell, int from, int to) {
        if (channel == Channel.HEIGHTS) {
            float rise = Float.intBitsToFloat(to) - Float.intBitsToFloat(from);
            rises[cell] = Math.max(rises[cell], rise);
            falls[cell] = Math.max(falls[cell], -rise);
        } else if (channel == Channel.TEXTURES && Texel.template(from, 0) != Texel.template(to, 0)) {
            leads.computeIfAbsent(cell, none -> new Lead(Texel.template(from, 0), Texel.template(to, 0)));
        }
    }

    /** Groups the cells that lie in touching blocks of so many cells a side. It stops once there are too many. */
    private List<BitSet> patches(BitSet all, int block) {
        Tiling blocks = cells.inBlocks(block);
        IntUnaryOperator blockOf = cell -> cell / cells.width() / block * blocks.width() + cell % cells.width() / block;
        BitSet left = new BitSet();
        all.stream().map(blockOf).forEach(left::set);
        int[] patchOf = new int[left.length()];
        List<BitSet> patches = new ArrayList<>();
        for (; !left.isEmpty() && patches.size() <= MOST; patches.add(new BitSet())) {
            Deque<Integer> open = new ArrayDeque<>(List.of(left.nextSetBit(0)));
            for (left.clear(open.element()); !open.isEmpty(); ) {
                int at = open.remove();
                patchOf[at] = patches.size();
                for (int near = 0; near < 9; near++) {
                    int x = at % blocks.width() + near % 3 - 1;
                    int y = at / blocks.width() + near / 3 - 1;
                    if (blocks.all().contains(x, y) && left.get(y * blocks.width() + x)) {
                        left.clear(y * blocks.width() + x);
                        open.add(y * blocks.width() + x);
                    }
                }
            }
        }
        all.stream()
                .forEach(cell -> patches.get(patchOf[blockOf.applyAsInt(cell)]).set(cell));
        return patches;
    }

    private Bounds bounds(BitSet patch) {
        Region area = patch.stream()
                .mapToObj(cell ->
                        new Region(0, 0, CELL, CELL).shifted(cell % cells.width() * CELL, cell / cells.width() * CELL))
                .reduce(Region.EMPTY, Region::union)
                .intersection(grid.samples().all());
        GridScale scale = grid.scale();
        return new Bounds(
                area.x0() * scale.spacingX(),
                0,
                area.y0() * scale.spacingZ(),
                area.x1() * scale.spacingX(),
                0,
                area.y1() * scale.spacingZ());
    }

    private Words words(BitSet patch) {
        Bounds bounds = bounds(patch);
        String where = " around x " + Math.round(bounds.centre().x) + ", z " + Math.round(bounds.centre().z);
        List<String> names = changed.entrySet().stream()
                .filter(channel -> channel.getValue().intersects(patch))
                .map(Map.Entry::getKey)
                .map(channel -> channel == Channel.TEXTURES || channel == Channel.COVERAGE ? "paint" : channel.name())
                .distinct()
                .toList();
        String label = String.join(" and ", names) + where;
        if (names.equals(List.of(Channel.HEIGHTS.name()))) {
            return heights(label, where, most(rises, patch), most(falls, patch));
        }
        Map<Lead, Integer> counts = new LinkedHashMap<>();
        patch.stream().filter(leads::containsKey).forEach(cell -> counts.merge(leads.get(cell), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .map(lead -> Words.changed(label, name(old, lead.before), name(now, lead.after)))
                .orElseGet(() -> Words.changed(label, "", ""));
    }

    private static Words heights(String label, String where, double rise, double fall) {
        // A brush that only raises may still lower a sample by a rounding error.
        String up = rise > fall / 100 ? metres(rise) : "";
        String down = fall > rise / 100 ? metres(fall) : "";
        String phrase = (up.isEmpty() ? "" : "raised by up to " + up)
                + (up.isEmpty() || down.isEmpty() ? "" : " and ")
                + (down.isEmpty() ? "" : "lowered by up to " + down);
        return new Words(
                label,
                down.isEmpty() ? "" : down + " higher",
                up.isEmpty() ? "" : up + " higher",
                phrase.isEmpty() ? label + " changed" : phrase + where);
    }

    private static String metres(double length) {
        return length < 0.001 ? "1 mm" : Numbers.rounded(length, length < 1 ? 3 : 1) + " m";
    }

    private double most(float[] values, BitSet patch) {
        return patch.stream().mapToDouble(cell -> values[cell]).max().orElse(0)
                * grid.scale().stretch();
    }

    private static String name(Samples side, int template) {
        return side.templates().get(template < side.templates().size() ? template : 0);
    }
}
