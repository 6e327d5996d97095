package org.diorama.terrain.source;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;

/**
 * What a brush or an operation works on. It shows the ground as the user sees it, and turns changes to that into
 * changes of one layer, wherever a filter lets them through.
 */
public final class Worksite {
    private final Composition composition;
    private final String selected;
    private final Mask filter;
    private final Map<Integer, float[]> weights = new ConcurrentHashMap<>();

    /**
     * @param selected the id of the layer to work on. If that is of another kind, the topmost of the right kind is
     *     taken.
     */
    public Worksite(Composition composition, String selected, Mask filter) {
        this.composition = composition;
        this.selected = selected;
        this.filter = filter;
    }

    /** Aims at the topmost layers, with no filter. */
    public static Worksite of(Composition composition) {
        return new Worksite(composition, "", Mask.NONE);
    }

    /** Returns the layer that takes the edits of a channel. Without one, the first edit adds a layer or is refused. */
    public static Optional<Layer> layerFor(Channel<?, ?> channel, TerrainSource source, String selected) {
        Predicate<Layer> fits = layer -> layer.isShown()
                && (channel == Channel.MASK ? !layer.kind().channels().isEmpty() : layer.kind() == MapKind.of(channel));
        return source.layer(selected)
                .filter(fits)
                .or(() -> source.layers().stream().filter(fits).reduce((lower, upper) -> upper));
    }

    public Composition composition() {
        return composition;
    }

    public TerrainSource source() {
        return composition.source();
    }

    public Terrain terrain() {
        return composition.terrain();
    }

    /** Returns the same aim at another state of the terrain. */
    public Worksite in(Composition other) {
        return new Worksite(other, selected, filter);
    }

    public Worksite narrowedBy(Mask more) {
        return new Worksite(composition, selected, filter.and(more));
    }

    /** Starts an edit of the heights. */
    public Sculpture sculpture() {
        Worksite ready = withLayerFor(Channel.HEIGHTS);
        return new Sculpture(ready, ready.layer(Channel.HEIGHTS));
    }

    /** Starts an edit of any other channel. */
    public Paintwork paintwork(Channel<?, ?> channel) {
        Worksite ready = withLayerFor(channel);
        return new Paintwork(ready, ready.layer(channel), channel);
    }

    /** Changes the heights in one go. */
    public TerrainSource sculpt(UnaryOperator<HeightField> change) {
        Sculpture sculpture = sculpture();
        return sculpture.with(change.apply(sculpture.ground()));
    }

    /** Changes the paint in one go. The texels that differ from those that are seen become the layer's own. */
    public TerrainSource paint(UnaryOperator<TextureMap> change, Progress progress) {
        Paintwork work = paintwork(Channel.TEXTURES);
        TextureMap seen = Channel.TEXTURES.cast(work.seen());
        TextureMap next = change.apply(seen);
        return work.coatAll(
                next.changedSince(seen),
                Paintwork.Paint.changing((x, y, texel, cover) -> Painting.blend(texel, next.get(x, y), cover)),
                progress);
    }

    boolean isFiltered() {
        return !filter.isEmpty();
    }

    /** Returns the filter's weight at each sample of a tile. The array must not be written. */
    float[] weights(int tile) {
        return weights.computeIfAbsent(tile, index -> composition.weightsOf(filter, index));
    }

    private Layer layer(Channel<?, ?> channel) {
        return layerFor(channel, source(), selected)
                .orElseThrow(() -> new IllegalArgumentException("no layer is shown"));
    }

    private Worksite withLayerFor(Channel<?, ?> channel) {
        TerrainSource source = source();
        if (channel == Channel.MASK && !layer(channel).mask().has(FieldKind.PAINTED)) {
            source = source.withLayer(
                    layer(channel).id(),
                    layer -> layer.withMask(layer.mask().and(Mask.of(FieldKind.PAINTED, Values.DEFAULTS))));
        } else if (layerFor(channel, source, selected).isEmpty()) {
            MapKind kind = MapKind.of(channel);
            source = source.adding(kind.emptyLayer()
                    .withId(source.layer(kind.id()).isEmpty() ? kind.id() : TerrainSource.newId(kind)));
        }
        return source == source() ? this : in(composition.withSourceKeepingShadows(source));
    }
}
