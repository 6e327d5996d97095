package org.diorama.runtime.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;

/**
 * A named map of a terrain or its layers. Files, undo, drafts, resampling and the renderer's pages loop over the
 * channels, so a new one needs only its declaration here.
 *
 * @param <T> the type of its tiles
 * @param <M> the type of its map
 */
public final class Channel<T extends Tile, M extends TiledMap<T>> {
    private static final List<Channel<?, ?>> DECLARED = new ArrayList<>();

    public static final Channel<HeightTile, HeightField> HEIGHTS = new Channel<>(
            "heights",
            TileCodec.FLOATS,
            0,
            grid -> 1,
            HeightField.class,
            (grid, tiles) -> HeightField.ofTiles(grid.samples(), grid.scale(), tiles),
            (map, x, y, spanX, spanY) -> Float.floatToRawIntBits((float) map.mean(x, y, spanX, spanY)));

    public static final Channel<PackedTile, TextureMap> TEXTURES = new Channel<>(
            "textures",
            TileCodec.PACKED,
            0,
            TerrainGrid::block,
            TextureMap.class,
            (grid, tiles) -> TextureMap.ofTiles(grid.samples(), grid.block(), tiles),
            (map, x, y, spanX, spanY) -> map.blendAt(x, y));

    /** Shadows are baked from the finished heights. No layer holds them, and a new map of them starts out stale. */
    public static final Channel<PackedTile, OcclusionMap> SHADOWS = new Channel<>(
            "shadows",
            TileCodec.PACKED,
            OcclusionMap.ALWAYS_LIT,
            grid -> 1,
            OcclusionMap.class,
            (grid, tiles) -> OcclusionMap.ofTiles(grid.samples(), OcclusionMap.DEFAULT_INCLINATION, tiles)
                    .allStale(),
            (map, x, y, spanX, spanY) -> OcclusionMap.ALWAYS_LIT);

    public static final Channel<PackedTile, VoidMap> VOIDS = new Channel<>(
            "voids",
            TileCodec.PACKED,
            0,
            grid -> 1,
            VoidMap.class,
            (grid, tiles) -> new VoidMap(grid.samples(), tiles),
            (map, x, y, spanX, spanY) -> map.isVoid(x, y) ? 1 : 0);

    public static final Channel<PackedTile, HoleMap> HOLES = new Channel<>(
            "holes",
            TileCodec.PACKED,
            0,
            grid -> 1,
            HoleMap.class,
            (grid, tiles) -> new HoleMap(grid.samples(), tiles),
            (map, x, y, spanX, spanY) -> map.get((int) (x + spanX / 2), (int) (y + spanY / 2)));

    /** The share of red, green and blue that a tint takes from the ground's colour, as 0xRRGGBB. */
    public static final Channel<PackedTile, ByteMap> TINTS = ofBytes("tints", grid -> 1);

    /** The channels of a finished terrain, in the order of their declarations. Only layers hold the later ones. */
    public static final List<Channel<?, ?>> ALL = List.copyOf(DECLARED);

    /** How much of what lies below a layer's own texels cover, out of 255. */
    public static final Channel<PackedTile, ByteMap> COVERAGE = ofBytes("coverage", TerrainGrid::block);

    /** How much of a layer the mask brush has hidden, out of 255. */
    public static final Channel<PackedTile, ByteMap> MASK = ofBytes("mask", grid -> 1);

    /**
     * The channels of which every terrain has a full map. Any other is blank in most terrains and in most of its tiles,
     * so no memory is set aside for it, and files leave it out while it is blank.
     */
    public static final List<Channel<?, ?>> DENSE = List.of(HEIGHTS, TEXTURES, SHADOWS);

    private interface Sampler<M> {
        int at(M map, double x, double y, double spanX, double spanY);
    }

    private final int ordinal = DECLARED.size();
    private final String name;
    private final TileCodec<T> codec;
    private final int blankBits;
    private final ToIntFunction<TerrainGrid> block;
    private final Class<M> type;
    private final BiFunction<TerrainGrid, List<T>, M> factory;
    private final Sampler<M> sampler;

    private Channel(
            String name,
            TileCodec<T> codec,
            int blankBits,
            ToIntFunction<TerrainGrid> block,
            Class<M> type,
            BiFunction<TerrainGrid, List<T>, M> factory,
            Sampler<M> sampler) {
        this.name = name;
        this.codec = codec;
        this.blankBits = blankBits;
        this.block = block;
        this.type = type;
        this.factory = factory;
        this.sampler = sampler;
        DECLARED.add(this);
    }

    private static Channel<PackedTile, ByteMap> ofBytes(String name, ToIntFunction<TerrainGrid> block) {
        return new Channel<>(
                name,
                TileCodec.PACKED,
                0,
                block,
                ByteMap.class,
                (grid, tiles) -> new ByteMap(grid.samples(), block.applyAsInt(grid), tiles),
                (map, x, y, spanX, spanY) -> map.blendAt(x, y));
    }

    /** Returns the name under which files store the channel. */
    public String name() {
        return name;
    }

    public TileCodec<T> codec() {
        return codec;
    }

    /** Returns the number of samples along each side of the square that one of the channel's values covers. */
    public int block(TerrainGrid grid) {
        return block.applyAsInt(grid);
    }

    public Tiling tiling(TerrainGrid grid) {
        return grid.samples().inBlocks(block(grid));
    }

    public M cast(TiledMap<?> map) {
        return type.cast(map);
    }

    /** Returns whether a map is of this channel's type, and has the size and scale that the grid prescribes. */
    public boolean fits(TiledMap<?> map, TerrainGrid grid) {
        return type.isInstance(map) && map.tiling().equals(tiling(grid)) && map.liesOn(grid);
    }

    /** Returns a map with the default value everywhere, which takes almost no memory. */
    public M blank(TerrainGrid grid) {
        return factory.apply(grid, tiling(grid).repeat(size -> {
            int[] bits = new int[size.area()];
            Arrays.fill(bits, blankBits);
            return codec.tile(size, bits);
        }));
    }

    /** Returns whether a map has the default everywhere. */
    public boolean isBlank(TiledMap<?> map) {
        return map.tiles().stream().allMatch(this::isBlank);
    }

    public boolean isBlank(Tile tile) {
        return tile instanceof HeightTile heights
                ? heights.min() == 0 && heights.max() == 0
                : tile.bits().length == 1 && tile.bits()[0] == blankBits;
    }

    /** Returns the map that consists of the tiles, which are given row by row. */
    public M map(TerrainGrid grid, List<? extends Tile> tiles) {
        return factory.apply(grid, tiles.stream().map(codec::cast).toList());
    }

    /** Returns the old map itself if it fits the grid and consists of the very same tiles, and else a new one. */
    public M mapReusing(TiledMap<?> old, TerrainGrid grid, List<? extends Tile> tiles) {
        return fits(old, grid) && old.tiles().equals(tiles) ? cast(old) : map(grid, tiles);
    }

    /**
     * Resamples a map at one place, and returns the 32 bits of the value.
     *
     * @param x the position in samples, with y
     * @param spanX the width in samples of the area for which the value stands, with spanY
     */
    public int sample(TiledMap<?> map, double x, double y, double spanX, double spanY) {
        return sampler.at(cast(map), x, y, spanX, spanY);
    }

    int ordinal() {
        return ordinal;
    }

    @Override
    public String toString() {
        return name;
    }
}
