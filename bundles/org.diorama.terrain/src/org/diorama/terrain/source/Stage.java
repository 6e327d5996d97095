package org.diorama.terrain.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.terrain.field.GroundPatch;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.field.Site;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A layer that is shown, with its effect and the heights before and after it. Those share every tile that the layer
 * leaves alone, so only a layer that covers the terrain takes the memory of a map.
 *
 * @param maps the layer's own, in the order of {@link Layer#storedMaps}
 * @param pieces for each tile of samples. The array is never written.
 */
record Stage(
        Layer layer,
        List<TiledMap<?>> maps,
        Effect effect,
        LayerInput.Reads reads,
        @Nullable PlacedPiece[] pieces,
        HeightField below,
        HeightField after) {

    /**
     * Works out a layer's effect, or takes that of its last stage if nothing that it depends on has changed. The result
     * still has the heights below as those after it.
     *
     * @param settings with the landmarks of the layers below
     */
    static Stage prepare(
            Layer layer, TerrainSource source, HeightField below, TerrainSettings settings, @Nullable Stage last) {
        List<TiledMap<?>> maps =
                layer.storedMaps().stream().<TiledMap<?>>map(source::map).toList();
        if (last != null
                && last.layer.equals(layer)
                && last.maps.equals(maps)
                && last.reads.holdFor(
                        settings, last.reads.tiles().isEmpty() ? new int[0] : below.changedSince(last.below))) {
            return new Stage(layer, maps, last.effect, last.reads, last.pieces, below, below);
        }
        LayerInput input = new LayerInput(layer, source, below, settings);
        Effect effect = layer.kind().effect(input);
        @Nullable PlacedPiece[] pieces = new PlacedPiece[below.tiling().count()];
        for (int tile = 0; tile < pieces.length; tile++) {
            Optional<? extends Piece> piece = effect.pieces().apply(tile);
            PlacedPiece known = last == null ? null : last.pieces[tile];
            if (piece.isPresent()) {
                pieces[tile] = known != null && known.piece.equals(piece.get())
                        ? known
                        : new PlacedPiece(piece.get(), new Plot(below.tiling().region(tile), below.scale()));
            }
        }
        return new Stage(layer, maps, effect, input.reads(), pieces, below, below);
    }

    Stage withAfter(HeightField heights) {
        return new Stage(layer, maps, effect, reads, pieces, below, heights);
    }

    /** Returns the layer's own map of a channel, if it stores one. */
    Optional<TiledMap<?>> map(Channel<?, ?> channel) {
        int index = layer.storedMaps().indexOf(new StoredMap(layer.id(), channel));
        return index < 0 ? Optional.empty() : Optional.of(maps.get(index));
    }

    /**
     * Returns the heights that the mask reads: those below a layer that shapes the ground, and else the finished ones.
     */
    HeightField maskedGround(HeightField finished) {
        return layer.changes(Channel.HEIGHTS) ? below : finished;
    }

    /** Returns a new array that says how fully the layer applies to each sample of a patch. */
    float[] weights(GroundPatch patch, Supplier<int[]> texels) {
        Region region = patch.region();
        // The paint follows the heights, so a layer that shapes those cannot go by it.
        float[] weights = layer.mask()
                .weigh(new Site(
                        patch,
                        layer.changes(Channel.HEIGHTS) ? () -> new int[region.area()] : texels,
                        () -> Channel.MASK.cast(map(Channel.MASK).orElseThrow()).read(region)));
        float opacity = layer.values().get(Layer.OPACITY).floatValue();
        for (int i = 0; opacity < 1 && i < weights.length; i++) {
            weights[i] *= opacity;
        }
        return weights;
    }

    /** Marks the tiles in which the layer has a piece. */
    void markAll(Outdated outdated) {
        for (int tile = 0; tile < pieces.length; tile++) {
            if (pieces[tile] != null) {
                outdated.addTile(tile);
            }
        }
    }

    /**
     * Marks the samples at which the layer may do something else than in its last stage.
     *
     * @param groundChanges gives the samples at which the heights that the mask reads have changed
     */
    void markChanges(Stage last, Supplier<List<Region>> groundChanges, Outdated outdated) {
        if (!layer.mask().equals(last.layer.mask())
                || !layer.values().get(Layer.OPACITY).equals(last.layer.values().get(Layer.OPACITY))) {
            markAll(outdated);
            last.markAll(outdated);
            return;
        }
        for (int tile = 0; pieces != last.pieces && tile < pieces.length; tile++) {
            if (pieces[tile] != last.pieces[tile]) {
                outdated.addTile(tile);
            }
        }
        map(Channel.MASK)
                .ifPresent(hidden -> IntStream.of(
                                hidden.changedSince(last.map(Channel.MASK).orElseThrow()))
                        .forEach(outdated::addTile));
        int reach = layer.mask().reach(below.scale());
        if (reach >= 0) {
            groundChanges.get().forEach(samples -> outdated.add(samples.grown(reach), tile -> pieces[tile] != null));
        }
    }
}
