package org.diorama.terrain.source;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.ByteMap;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.field.Plot;

/** The kinds of layer that consist of maps, which brushes and operations edit. */
public enum MapKind implements LayerKind {
    SCULPT("Sculpted heights", "What the sculpting tools add to the ground below.", Tier.RELIEF, Channel.HEIGHTS),
    PAINT("Painted textures", "What the painting tools lay over the ground below.", Tier.PAINT, Channel.TEXTURES),
    TINT("Tint", "The colours of the Tint tool, which multiply the ground's.", Tier.FINISH, Channel.TINTS),
    HOLES("Holes", "The holes of the Hole tool.", Tier.FINISH, Channel.HOLES),
    VOIDS("Voids", "The samples that an imported file had no height for.", Tier.BASE, Channel.VOIDS);

    /** Whether a paint layer shows the layers below where nothing was painted. Otherwise it hides them everywhere. */
    public static final Parameter<Boolean> SEE_THROUGH = Parameter.toggle("seeThrough", "See-through", false);

    private record Rise(HeightTile tile) implements Piece {
        @Override
        public Relief relief(Plot plot) {
            return Relief.adding(tile.values());
        }
    }

    /**
     * @param coverage out of 255, unless the values cover all
     * @param block the samples along the side of a value
     */
    private record Laid(PackedTile values, Optional<PackedTile> coverage, int block) implements Piece {
        @Override
        public Coat coat(Plot plot) {
            return coverage.map(tile -> {
                        int[] shares = atSamples(tile, plot.region());
                        float[] covers = new float[shares.length];
                        for (int i = 0; i < covers.length; i++) {
                            covers[i] = (shares[i] & 255) / 255f;
                        }
                        return new Coat(atSamples(values, plot.region()), covers);
                    })
                    .orElseGet(() -> Coat.full(atSamples(values, plot.region())));
        }

        private int[] atSamples(PackedTile tile, Region samples) {
            if (block == 1 || tile.isUniform()) {
                return tile.values();
            }
            int[] spread = new int[samples.area()];
            Arrays.setAll(
                    spread,
                    i -> tile.get(
                            (samples.x0() + i % samples.width()) / block & Tile.MASK,
                            (samples.y0() + i / samples.width()) / block & Tile.MASK));
            return spread;
        }
    }

    private final String label;
    private final String description;
    private final Tier tier;
    private final Channel<?, ?> channel;

    MapKind(String label, String description, Tier tier, Channel<?, ?> channel) {
        this.label = label;
        this.description = description;
        this.tier = tier;
        this.channel = channel;
    }

    /** Returns the kind whose layers store a channel. */
    public static MapKind of(Channel<?, ?> channel) {
        return Stream.of(values())
                .filter(kind -> kind.channel == channel)
                .findFirst()
                .orElseThrow();
    }

    /** Returns whether a layer's paint covers all that lies below it. */
    static boolean isOpaque(Layer layer) {
        return layer.kind() == PAINT && !layer.values().get(SEE_THROUGH);
    }

    /** Returns the layer of this kind that a flattened terrain has. */
    public Layer firstLayer() {
        return new Layer(id(), label, this, Values.DEFAULTS);
    }

    /** Returns a layer that does nothing until it is edited. */
    public Layer emptyLayer() {
        return this == PAINT ? firstLayer().with(SEE_THROUGH, true) : firstLayer();
    }

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Tier tier() {
        return tier;
    }

    @Override
    public List<Channel<?, ?>> channels() {
        return List.of(channel);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return this == PAINT ? List.of(SEE_THROUGH) : List.of();
    }

    @Override
    public Layer suited(Layer blank, Terrain terrain) {
        return blank.withValues(emptyLayer().values());
    }

    @Override
    public List<Channel<?, ?>> storedChannels(Values values) {
        return this == PAINT && values.get(SEE_THROUGH) ? List.of(channel, Channel.COVERAGE) : List.of(channel);
    }

    @Override
    public Effect effect(LayerInput input) {
        TiledMap<?> own = input.map(channel);
        if (own instanceof HeightField rises) {
            return Effect.of(tile ->
                    channel.isBlank(rises.tile(tile)) ? Optional.empty() : Optional.of(new Rise(rises.tile(tile))));
        }
        Optional<ByteMap> coverage =
                input.get(SEE_THROUGH) ? Optional.of(input.map(Channel.COVERAGE)) : Optional.empty();
        Tiling samples = input.grid().samples();
        int block = channel.block(input.grid());
        return Effect.of(tile -> {
            int index = tile / samples.columns() / block * own.tiling().columns() + tile % samples.columns() / block;
            Laid piece = new Laid(TileCodec.PACKED.cast(own.tile(index)), coverage.map(map -> map.tile(index)), block);
            boolean isEmpty = piece.coverage
                    .map(Channel.COVERAGE::isBlank)
                    .orElse(this != PAINT && channel.isBlank(piece.values));
            return isEmpty ? Optional.empty() : Optional.of(piece);
        });
    }
}
