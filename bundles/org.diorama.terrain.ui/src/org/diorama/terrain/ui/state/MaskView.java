package org.diorama.terrain.ui.state;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.ByteMap;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;

/** Shades the ground that the selected layer's mask or the tools' filter leaves out. A worker computes the shade. */
public final class MaskView {
    public enum Subject {
        NOTHING,
        LAYER,
        FILTER
    }

    /** What the shade takes from red, green and blue, which leaves a dark blue. */
    private static final int SHADE = 0xb4a030;

    private final Runnable changed;
    private Subject subject = Subject.NOTHING;
    private List<Object> shadedFor = List.of();
    private Optional<ByteMap> shade = Optional.empty();
    private boolean isWorking;

    MaskView(Runnable changed) {
        this.changed = changed;
    }

    public Subject subject() {
        return subject;
    }

    public void show(Subject next) {
        subject = next;
        shade = Optional.empty();
        shadedFor = List.of();
        changed.run();
    }

    /** Returns a terrain with the newest shade in place of its tint. */
    Terrain applyTo(Terrain terrain) {
        return shade.filter(map -> Channel.TINTS.fits(map, terrain.grid()))
                .map(map -> terrain.with(Channel.TINTS, map))
                .orElse(terrain);
    }

    /** Starts to compute the shade again, if it no longer holds. A mask without fields has none. */
    void follow(Composition now, String layer, Mask filter) {
        if ((subject == Subject.LAYER
                        ? now.source().layer(layer).map(Layer::mask).orElse(Mask.NONE)
                        : filter)
                .isEmpty()) {
            shade = Optional.empty();
            shadedFor = List.of();
            return;
        }
        List<Object> wanted = List.of(subject, now.source(), layer, filter);
        if (subject == Subject.NOTHING || isWorking || wanted.equals(shadedFor)) {
            return;
        }
        isWorking = true;
        shadedFor = wanted;
        IntFunction<float[]> weights =
                subject == Subject.LAYER ? tile -> now.weightsOf(layer, tile) : tile -> now.weightsOf(filter, tile);
        CompletableFuture.supplyAsync(() -> shadeOf(now.source().grid(), weights), Workers.BACKGROUND)
                .whenCompleteAsync(
                        (map, failure) -> {
                            isWorking = false;
                            if (failure != null) {
                                Errors.log(failure);
                            } else if (shadedFor == wanted) {
                                shade = Optional.of(map);
                            }
                            changed.run();
                        },
                        UiThread.EXECUTOR);
    }

    private static ByteMap shadeOf(TerrainGrid grid, IntFunction<float[]> weightsOf) {
        return Channel.TINTS.map(grid, Parallel.map(grid.samples().count(), tile -> {
            float[] weights = weightsOf.apply(tile);
            int[] values = new int[weights.length];
            Arrays.setAll(values, i -> ByteMap.mix(SHADE, 0, weights[i]));
            return PackedTile.of(grid.samples().region(tile).width(), values);
        }));
    }
}
