package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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
 * Merges a layer with the one below. The two become one layer of plain maps for each channel that they change, and a
 * {@link FixedKind} for what each has beside its maps. The terrain stays as it is, but for rounding.
 */
public final class Merging {
    private Merging() {}

    /** Returns why a layer cannot be merged down, if it cannot. */
    public static Optional<String> objection(Composition terrain, String id) {
        Optional<Layer> lower = partner(terrain.source(), id);
        if (lower.isEmpty()) {
            return Optional.of("it has no heights or paint, or no layer below it has");
        }
        return terrain.stage(id).isPresent() && lower.get().isShown()
                ? Optional.empty()
                : Optional.of("it or the layer below is hidden");
    }

    /** Returns the next layer below that changes the ground, if this one does. Its id outlasts the merge. */
    public static Optional<Layer> partner(TerrainSource source, String id) {
        Predicate<Layer> merges = layer -> !layer.kind().channels().isEmpty() && layer.kind() != MapKind.VOIDS;
        return source.layer(id)
                .filter(merges)
                .flatMap(upper -> source.layers().stream()
                        .takeWhile(layer -> layer != upper)
                        .filter(merges)
                        .reduce((lower, higher) -> higher));
    }

    /** Throws an {@link IllegalArgumentException} if there is an {@link #objection}. */
    public static TerrainSource down(Composition terrain, String id, Progress progress) {
        objection(terrain, id).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        TerrainSource source = terrain.source();
        Stage upper = terrain.stage(id).orElseThrow();
        Stage lower = terrain.stage(partner(source, id).orElseThrow().id()).orElseThrow();
        Map<StoredMap, TiledMap<?>> maps = new HashMap<>(source.maps());
        List<Layer> plain = new ArrayList<>();
        for (Channel<?, ?> channel : Channel.ALL) {
            List<Stage> stages = Stream.of(lower, upper)
                    .filter(stage -> stage.layer().changes(channel))
                    .toList();
            if (!stages.isEmpty()) {
                boolean isHeir = remains(lower).isEmpty()
                        && channel == lower.layer().kind().channels().get(0);
                Layer merged = plainLayer(
                                MapKind.of(channel),
                                stages.stream().map(Stage::layer).toList())
                        .withId(isHeir ? lower.layer().id() : TerrainSource.newId(MapKind.of(channel)));
                List<TiledMap<?>> own = channel == Channel.HEIGHTS
                        ? List.of(rises(lower.below(), upper.after(), progress))
                        : coats(terrain, channel, stages.get(0), upper, progress);
                for (int i = 0; i < merged.storedMaps().size(); i++) {
                    maps.put(merged.storedMaps().get(i), own.get(i));
                }
                plain.add(merged);
            }
        }
        remains(lower).ifPresent(plain::add);
        return TerrainSource.of(
                source.settings(),
                source.layers().stream()
                        .flatMap(layer -> layer.equals(lower.layer())
                                ? plain.stream()
                                : layer.id().equals(id) ? remains(upper).stream() : Stream.of(layer))
                        .toList(),
                maps::get);
    }

    /** Returns the layer that takes the place of one or two in a channel. */
    private static Layer plainLayer(MapKind kind, List<Layer> replaced) {
        boolean isOpaque = replaced.stream().anyMatch(layer -> MapKind.isOpaque(layer) && layer.isPlain());
        return (isOpaque ? kind.firstLayer() : kind.emptyLayer())
                .named(replaced.stream()
                        .filter(layer -> layer.kind() == kind)
                        .map(Layer::name)
                        .findFirst()
                        .orElse(kind.label() + " of " + replaced.get(0).name()));
    }

    private static Optional<Layer> remains(Stage stage) {
        return Optional.of(stage.effect().landmarks())
                .filter(kept -> !kept.equals(Landmarks.NONE))
                .map(kept -> FixedKind.layer(stage.layer().id(), stage.layer().name(), kept));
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
