package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundPatch;

/**
 * Lays the layers' coats on one channel other than the heights, and after an edit only on the samples that it reaches.
 */
final class CoatStack {
    /** Takes one value of a coat, with the share that it covers. */
    interface Laying {
        void lay(int at, int value, float cover);
    }

    private final Channel<?, ?> channel;
    private final TerrainGrid grid;
    private final HeightField finished;
    private final Optional<TextureMap> paint;

    /** The stages that change the channel, from the bottom up, without those that a later one hides. */
    private final List<Stage> stages = new ArrayList<>();

    /** @param paint the finished textures for masks to go by, unless those are what is being computed */
    CoatStack(
            Channel<?, ?> channel,
            TerrainGrid grid,
            List<Stage> all,
            HeightField finished,
            Optional<TextureMap> paint) {
        this.channel = channel;
        this.grid = grid;
        this.finished = finished;
        this.paint = paint;
        for (Stage stage : all) {
            if (stage.layer().changes(channel)) {
                if (MapKind.isOpaque(stage.layer()) && stage.layer().isPlain()) {
                    stages.clear();
                }
                stages.add(stage);
            }
        }
    }

    /**
     * Computes the finished map. A tile whose values come out as they were keeps its identity.
     *
     * @param old an earlier finished map, of any size
     * @param earlier the stack that gave the old map, on the same grid. Without it every tile is computed.
     */
    TiledMap<?> compute(TiledMap<?> old, Optional<CoatStack> earlier, Progress progress) {
        Optional<TiledMap<?>> bottom = stages.stream()
                .limit(1)
                .filter(stage ->
                        stage.layer().isPlain() && stage.map(Channel.COVERAGE).isEmpty())
                .flatMap(stage -> stage.map(channel).stream())
                .findFirst();
        if (stages.isEmpty()) {
            boolean wasBlank = earlier.map(last -> last.stages.isEmpty())
                    .orElseGet(() -> channel.fits(old, grid) && channel.isBlank(old));
            return wasBlank ? old : channel.blank(grid);
        } else if (stages.size() == 1 && bottom.isPresent()) {
            return bottom.get();
        }
        Outdated outdated = new Outdated(grid.samples());
        earlier.ifPresentOrElse(
                last -> markChanges(last, outdated),
                () -> IntStream.of(grid.samples().indices()).forEach(outdated::addTile));
        TiledMap<?> start = channel.fits(old, grid) ? old : channel.blank(grid);
        int[] indices =
                IntStream.of(outdated.tiles()).map(this::tileOver).distinct().toArray();
        if (indices.length == 0) {
            return start;
        }
        List<Tile> tiles = new ArrayList<>(start.tiles());
        Parallel.byIndex(indices, progress, index -> {
                    PackedTile before = TileCodec.PACKED.cast(start.tile(index));
                    PackedTile tile = PackedTile.of(before.width(), patched(before.toArray(), index, outdated));
                    // Sharing a tile with its layer comes first, or it would be kept twice.
                    return Stream.concat(bottom.stream(), Stream.of(start))
                            .<Tile>map(map -> map.tile(index))
                            .filter(known -> Arrays.equals(known.bits(), tile.bits()))
                            .findFirst()
                            .orElse(tile);
                })
                .forEach(tiles::set);
        return channel.mapReusing(start, grid, tiles);
    }

    /** Hands over the coats that the stages from one on lay on a tile of samples. */
    void replay(int tile, Stage first, Laying laying) {
        Region place = grid.samples().region(tile);
        int[] values = new int[place.area()];
        for (Stage stage : stages) {
            coatOf(stage, tile, new GroundPatch(finished, place), values).ifPresent(coat -> {
                lay(coat, values);
                for (int at = 0; at < values.length && stages.indexOf(stage) >= stages.indexOf(first); at++) {
                    if (coat.covers()[at] > 0) {
                        laying.lay(at, coat.values()[coat.values().length == 1 ? 0 : at], coat.covers()[at]);
                    }
                }
            });
        }
    }

    private void markChanges(CoatStack last, Outdated outdated) {
        List<String> before = last.ids();
        List<String> now = ids();
        List<String> keptBefore = before.stream().filter(now::contains).toList();
        List<String> keptNow = now.stream().filter(before::contains).toList();
        Predicate<Stage> isInPlace = stage -> keptNow.contains(stage.layer().id())
                && keptNow.indexOf(stage.layer().id())
                        == keptBefore.indexOf(stage.layer().id());
        Stream.concat(last.stages.stream(), stages.stream())
                .filter(isInPlace.negate())
                .forEach(stage -> stage.markAll(outdated));
        Map<List<HeightField>, List<Region>> differences = new HashMap<>();
        for (Stage stage : stages.stream().filter(isInPlace).toList()) {
            Stage old = last.stages.get(before.indexOf(stage.layer().id()));
            List<HeightField> grounds = List.of(old.maskedGround(last.finished), stage.maskedGround(finished));
            stage.markChanges(
                    old,
                    () -> differences.computeIfAbsent(grounds, two -> Outdated.differences(two.get(0), two.get(1))),
                    outdated);
            if (stage.layer().mask().has(FieldKind.TEMPLATE) && paint.isPresent()) {
                for (int index : paint.get().changedSince(last.paint.orElseThrow())) {
                    outdated.add(samplesOf(paint.get().tiling().region(index), grid.block()), tile -> true);
                }
            }
        }
    }

    private List<String> ids() {
        return stages.stream().map(stage -> stage.layer().id()).toList();
    }

    /** Returns the index of the channel's tile that covers a tile of samples. */
    private int tileOver(int tile) {
        Region samples = grid.samples().region(tile);
        return channel.tiling(grid).indexAt(samples.x0() / channel.block(grid), samples.y0() / channel.block(grid));
    }

    private static Region samplesOf(Region values, int block) {
        return new Region(values.x0() * block, values.y0() * block, values.x1() * block, values.y1() * block);
    }

    /**
     * Computes the outdated values of one of the channel's tiles. A value that covers a block is its middle sample's.
     */
    private int[] patched(int[] values, int index, Outdated outdated) {
        int block = channel.block(grid);
        Region place = channel.tiling(grid).region(index);
        for (int tile : grid.samples().touching(samplesOf(place, block))) {
            Region part = outdated.partOf(tile);
            int[] fresh = part.isEmpty() ? values : computed(tile, part);
            for (int y = part.y0(); y < part.y1(); y++) {
                if (block == 1) {
                    System.arraycopy(
                            fresh, part.offset(part.x0(), y), values, place.offset(part.x0(), y), part.width());
                }
                for (int x = part.x0(); block > 1 && x < part.x1(); x++) {
                    if (grid.middleX(x / block) == x && grid.middleY(y / block) == y) {
                        values[place.offset(x / block, y / block)] = fresh[part.offset(x, y)];
                    }
                }
            }
        }
        return values;
    }

    private int[] computed(int tile, Region part) {
        int[] values = new int[part.area()];
        GroundPatch patch = new GroundPatch(finished, part);
        stages.forEach(stage -> coatOf(stage, tile, patch, values).ifPresent(coat -> lay(coat, values)));
        return values;
    }

    /**
     * Returns a stage's coat on a patch of a tile, with a cover for each sample that includes the layer's mask.
     *
     * @param values what the stages below have given the patch
     */
    private Optional<Piece.Coat> coatOf(Stage stage, int tile, GroundPatch patch, int[] values) {
        PlacedPiece piece = stage.pieces()[tile];
        if (piece == null) {
            return Optional.empty();
        }
        Region part = patch.region();
        Piece.Coat whole = piece.coat();
        Region place = grid.samples().region(tile);
        int[] own =
                whole.values().length == 1 ? whole.values() : cut(whole.values(), place, part, new int[part.area()]);
        HeightField ground = stage.maskedGround(finished);
        float[] covers = stage.weights(
                ground == finished ? patch : new GroundPatch(ground, part),
                () -> paint.map(texels -> texels.atSamples(part)).orElse(values));
        if (whole.covers().length > 1) {
            float[] shares = cut(whole.covers(), place, part, new float[covers.length]);
            for (int at = 0; at < covers.length; at++) {
                covers[at] *= shares[at];
            }
        } else if (whole.covers()[0] != 1) {
            for (int at = 0; at < covers.length; at++) {
                covers[at] *= whole.covers()[0];
            }
        }
        return Optional.of(new Piece.Coat(own, covers));
    }

    /** Copies a part of an array that holds a region row by row into another, and returns that. */
    private static <A> A cut(A whole, Region place, Region part, A into) {
        for (int y = part.y0(); y < part.y1(); y++) {
            System.arraycopy(whole, place.offset(part.x0(), y), into, part.offset(part.x0(), y), part.width());
        }
        return into;
    }

    /** Most of a coat covers nothing or all, so this passes over such runs with the library's vectorised comparison. */
    private void lay(Piece.Coat coat, int[] values) {
        int[] own = coat.values();
        float[] covers = coat.covers();
        for (int at = 0; at < covers.length; ) {
            float cover = covers[at];
            if (cover == 0 || cover == 1 && own.length == 1 && channel == Channel.TEXTURES) {
                int same = Arrays.mismatch(covers, at, covers.length - 1, covers, at + 1, covers.length);
                int end = same < 0 ? covers.length : at + same + 1;
                Arrays.fill(values, at, cover == 0 ? at : end, own[0]);
                at = end;
            } else {
                values[at] = blend(values[at], own[own.length == 1 ? 0 : at], cover);
                at++;
            }
        }
    }

    /** Returns a value under a coat: paint covers, tints multiply, and marks add up. */
    int blend(int below, int value, float cover) {
        if (channel == Channel.TEXTURES) {
            return Painting.blend(below, value, cover);
        } else if (channel != Channel.TINTS) {
            return cover >= 0.5f ? below | value : below;
        }
        int tinted = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int taken = below >> shift & 255;
            tinted |= taken + Math.round((255 - taken) * cover * (value >> shift & 255) / 255) << shift;
        }
        return tinted;
    }
}
