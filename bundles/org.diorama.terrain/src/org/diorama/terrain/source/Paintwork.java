package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.Tiling;
import org.eclipse.jdt.annotation.Nullable;

/** One edit of a layer's paint, tint, holes or mask. Each coat applies to the values as the edit found them. */
public final class Paintwork {
    /** Gives a value under a cover from 0 to 1. Its place counts in the channel's values. */
    public interface Change {
        int apply(int x, int y, int value, float cover);
    }

    /** Gives the cover at a place, or 0 to leave it as it is. */
    public interface Cover {
        float at(int x, int y);
    }

    /**
     * A change, with what it means for a layer that can be seen through.
     *
     * @param pins whether the layer takes the paint even where the ground looks like that already
     * @param lifted a template that comes off the layer and so uncovers what lies below, or -1
     */
    public record Paint(Change change, boolean pins, int lifted) {
        public static Paint changing(Change change) {
            return new Paint(change, false, -1);
        }

        public static Paint laying(int template) {
            return new Paint((x, y, texel, cover) -> Painting.coat(texel, template, cover), true, -1);
        }

        public static Paint erasing(int template) {
            return new Paint((x, y, texel, cover) -> Painting.erase(texel, template, cover), false, template);
        }
    }

    private final Worksite target;
    private final Layer layer;
    private final Channel<?, ?> channel;
    private final TerrainGrid grid;

    /** The layer's values, and then its coverage if it can be seen through. */
    private final List<StoredMap> keys;

    private final List<PackedMap> originals;
    private final List<List<Tile>> edited = new ArrayList<>();
    private @Nullable PackedMap seen;

    Paintwork(Worksite target, Layer layer, Channel<?, ?> channel) {
        this.target = target;
        this.layer = layer;
        this.channel = channel;
        grid = target.source().grid();
        keys = layer.storedMaps().stream()
                .filter(key -> key.channel() == Channel.MASK == (channel == Channel.MASK))
                .toList();
        originals =
                keys.stream().map(key -> (PackedMap) target.source().map(key)).toList();
        originals.forEach(map -> edited.add(new ArrayList<>(map.tiles())));
    }

    public Tiling tiling() {
        return originals.get(0).tiling();
    }

    /** Returns the values as the layer and those below it give them. */
    public synchronized PackedMap seen() {
        PackedMap known = seen;
        if (known == null) {
            Composition all = target.composition();
            known = keys.size() == 1
                    ? originals.get(0)
                    : (PackedMap) all.coats(
                                    channel,
                                    all.stages().indexOf(all.stage(layer.id()).orElseThrow()) + 1)
                            .compute(
                                    all.terrain().textures(),
                                    Optional.of(all.coats(channel, all.stages().size())),
                                    Progress.NONE);
            seen = known;
        }
        return known;
    }

    /** Coats a region within one tile. Several threads may do so, each in another tile. */
    public void coat(int index, Region region, Cover cover, Paint paint) {
        Region place = tiling().region(index);
        Region part = place.intersection(region);
        List<int[]> values = edited.stream()
                .map(tiles -> TileCodec.PACKED.cast(tiles.get(index)).toArray())
                .toList();
        PackedTile own = originals.get(0).tile(index);
        PackedTile coverage = originals.get(keys.size() - 1).tile(index);
        // Paint that is laid on looks the same over any ground.
        PackedTile shown = paint.pins ? own : seen().tile(index);
        for (int y = part.y0(); y < part.y1(); y++) {
            for (int x = part.x0(); x < part.x1(); x++) {
                float share = cover.at(x, y);
                share = share > 0 && target.isFiltered() ? share * filterAt(x, y) : share;
                int column = x - place.x0();
                int row = y - place.y0();
                if (share > 0 && keys.size() == 1) {
                    values.get(0)[place.offset(x, y)] = paint.change.apply(x, y, own.get(column, row), share);
                } else if (share > 0) {
                    int before = shown.get(column, row);
                    Glaze old = new Glaze(own.get(column, row), coverage.get(column, row) / 255f);
                    int full = paint.change.apply(x, y, before, 1);
                    Glaze next = old.holds(paint.lifted)
                            ? old.without(paint.lifted, share)
                            : paint.pins || full != before ? old.under(full, share) : old;
                    values.get(0)[place.offset(x, y)] = next.storedTexel();
                    values.get(1)[place.offset(x, y)] = next.storedCover();
                }
            }
        }
        for (int i = 0; i < keys.size(); i++) {
            PackedTile tile = PackedTile.of(place.width(), values.get(i));
            if (!Arrays.equals(tile.bits(), edited.get(i).get(index).bits())) {
                edited.get(i).set(index, tile);
            }
        }
    }

    /** Coats whole tiles fully, and returns the source. */
    public TerrainSource coatAll(int[] indices, Paint paint, Progress progress) {
        seen();
        Parallel.byIndex(indices, progress, index -> {
            coat(index, tiling().all(), (x, y) -> 1, paint);
            return index;
        });
        return source();
    }

    /** Returns the source with all coats so far. */
    public TerrainSource source() {
        TerrainSource source = target.source();
        for (int i = 0; i < keys.size(); i++) {
            source = source.withMap(
                    keys.get(i), keys.get(i).channel().mapReusing(originals.get(i), grid, edited.get(i)));
        }
        return source;
    }

    private float filterAt(int x, int y) {
        int column = channel.block(grid) == 1 ? x : grid.middleX(x);
        int row = channel.block(grid) == 1 ? y : grid.middleY(y);
        int tile = grid.samples().indexAt(column, row);
        return target.weights(tile)[grid.samples().region(tile).offset(column, row)];
    }
}
