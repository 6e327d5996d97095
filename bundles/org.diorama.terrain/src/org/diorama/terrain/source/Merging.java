package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;

/**
 * Merges a layer down. In each channel that it changes, it and the next layer below that changes only that channel
 * become one layer of plain maps. The terrain stays as it is, but for rounding.
 */
public final class Merging {
    private Merging() {}

    /** Returns why a layer cannot be merged down, if it cannot. */
    public static Optional<String> objection(Composition terrain, String id) {
        Optional<Stage> found = terrain.stage(id);
        if (found.isEmpty()) {
            return Optional.of("it is hidden");
        }
        Stage stage = found.get();
        if (!stage.effect().landmarks().sheets().isEmpty()) {
            return Optional.of("its water would be lost");
        }
        boolean hasPartner = stage.layer().kind().channels().stream()
                .anyMatch(channel -> partner(terrain, stage, channel).isPresent());
        return hasPartner ? Optional.empty() : Optional.of("no layer right below it can take it in");
    }

    /** Throws an {@link IllegalArgumentException} if there is an {@link #objection}. */
    public static TerrainSource down(Composition terrain, String id, Progress progress) {
        objection(terrain, id).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        Stage upper = terrain.stage(id).orElseThrow();
        TerrainSource source = terrain.source();
        List<Layer> layers = new ArrayList<>(source.layers());
        Map<StoredMap, TiledMap<?>> maps = new HashMap<>(source.maps());
        for (Channel<?, ?> channel : upper.layer().kind().channels()) {
            Stage lower = partner(terrain, upper, channel).orElse(upper);
            MapKind kind = MapKind.of(channel);
            boolean isOpaque = Stream.of(lower, upper)
                    .map(Stage::layer)
                    .anyMatch(layer -> MapKind.isOpaque(layer) && layer.isPlain());
            Layer merged = (isOpaque ? kind.firstLayer() : kind.emptyLayer())
                    .withId(lower.layer().kind() == kind ? lower.layer().id() : TerrainSource.newId(kind))
                    .named(lower.layer().name());
            int at = layers.indexOf(lower.layer());
            if (lower == upper) {
                layers.add(at, merged);
            } else {
                layers.set(at, merged);
            }
            List<TiledMap<?>> own = channel == Channel.HEIGHTS
                    ? List.of(rises(lower.below(), upper.after(), progress))
                    : coats(terrain, channel, lower, upper, progress);
            for (int i = 0; i < merged.storedMaps().size(); i++) {
                maps.put(merged.storedMaps().get(i), own.get(i));
            }
        }
        layers.remove(upper.layer());
        Landmarks kept = source.settings().landmarks().and(upper.effect().landmarks());
        return TerrainSource.of(source.settings().withLandmarks(kept), layers, maps::get);
    }

    private static Optional<Stage> partner(Composition terrain, Stage upper, Channel<?, ?> channel) {
        return terrain.stages().stream()
                .takeWhile(stage -> stage != upper)
                .filter(stage -> stage.layer().changes(channel))
                .reduce((lower, higher) -> higher)
                .filter(stage -> stage.layer().kind().channels().size() == 1
                        && stage.effect().landmarks().equals(Landmarks.NONE));
    }

    private static HeightField rises(HeightField below, HeightField after, Progress progress) {
        HeightField level = HeightField.flat(below.width(), below.depth(), below.scale(), 0);
        return level.withTiles(Parallel.byIndex(after.changedSince(below), progress, index -> {
            float[] values = after.tile(index).values().clone();
            for (int i = 0; i < values.length; i++) {
                values[i] -= below.tile(index).values()[i];
            }
            return after.tile(index).withValues(values);
        }));
    }

    /** Returns the values that the two stages lay together, and their coverage. */
    private static List<TiledMap<?>> coats(
            Composition terrain, Channel<?, ?> channel, Stage lower, Stage upper, Progress progress) {
        TerrainGrid grid = terrain.source().grid();
        CoatStack stack = terrain.coats(channel, terrain.stages().indexOf(upper) + 1);
        List<List<PackedTile>> tiles = Parallel.map(grid.samples().count(), progress, tile -> {
            Region place = grid.samples().region(tile);
            Glaze[] glazes = new Glaze[place.area()];
            Arrays.fill(glazes, Glaze.CLEAR);
            stack.replay(
                    tile,
                    lower,
                    (at, value, cover) -> glazes[at] = channel == Channel.TEXTURES
                            ? glazes[at].under(value, cover)
                            : new Glaze(stack.blend(glazes[at].texel(), value, cover), 1));
            return Stream.<ToIntFunction<Glaze>>of(Glaze::storedTexel, Glaze::storedCover)
                    .map(part -> PackedTile.of(
                            place.width(), Stream.of(glazes).mapToInt(part).toArray()))
                    .toList();
        });
        Tiling tiling = channel.tiling(grid);
        boolean isCoarse = channel.block(grid) > 1;
        List<TiledMap<?>> maps = new ArrayList<>();
        for (Channel<?, ?> stored :
                channel == Channel.TEXTURES ? List.of(channel, Channel.COVERAGE) : List.of(channel)) {
            int part = maps.size();
            maps.add(stored.map(grid, PackedMap.computedTiles(tiling, (x, y) -> {
                int column = isCoarse ? grid.middleX(x) : x;
                int row = isCoarse ? grid.middleY(y) : y;
                return tiles.get(grid.samples().indexAt(column, row))
                        .get(part)
                        .get(column & Tile.MASK, row & Tile.MASK);
            })));
        }
        return maps;
    }
}
