package org.diorama.runtime.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.base.Bounds;
import org.joml.Vector3dc;

/**
 * An immutable snapshot of a finished terrain, which is what drawing, queries and exports read. Whatever an edit leaves
 * alone, down to a tile, keeps its identity.
 *
 * @param maps one for each of {@link Channel#ALL}, in that order
 */
public record Terrain(TerrainSettings settings, List<TiledMap<?>> maps) {
    public Terrain {
        maps = List.copyOf(maps);
        for (Channel<?, ?> channel : Channel.ALL) {
            if (!channel.fits(maps.get(channel.ordinal()), settings.grid())) {
                throw new IllegalArgumentException("the maps of a terrain differ in size");
            }
        }
    }

    /** Returns the heights under grass, with the default templates and no shadows yet. */
    public static Terrain of(HeightField heights) {
        TerrainGrid grid = new TerrainGrid(heights.tiling(), heights.scale(), 1);
        return of(TerrainSettings.of(grid), channel -> channel == Channel.HEIGHTS ? heights : channel.blank(grid));
    }

    /** Returns level ground at height 0 under the first template, which takes almost no memory. */
    public static Terrain blank(TerrainSettings settings) {
        return of(settings, channel -> channel.blank(settings.grid()));
    }

    /** Assembles a terrain. Shadows that were baked for another inclination than that of the settings become stale. */
    public static Terrain of(TerrainSettings settings, Function<Channel<?, ?>, TiledMap<?>> mapOf) {
        Terrain terrain = new Terrain(settings, Channel.ALL.stream().map(mapOf).toList());
        return terrain.withOcclusion(terrain.occlusion().withInclination(settings.inclination()));
    }

    /** Returns the most bytes that the dense maps of a terrain of this size can take. */
    public static long bytesFor(int width, int depth) {
        return (long) Channel.DENSE.size() * Integer.BYTES * width * depth;
    }

    public <T extends Tile, M extends TiledMap<T>> M map(Channel<T, M> channel) {
        return channel.cast(maps.get(channel.ordinal()));
    }

    public HeightField heights() {
        return map(Channel.HEIGHTS);
    }

    public TextureMap textures() {
        return map(Channel.TEXTURES);
    }

    public OcclusionMap occlusion() {
        return map(Channel.SHADOWS);
    }

    public VoidMap voids() {
        return map(Channel.VOIDS);
    }

    public HoleMap holes() {
        return map(Channel.HOLES);
    }

    public ByteMap tints() {
        return map(Channel.TINTS);
    }

    public Landmarks landmarks() {
        return settings.landmarks();
    }

    /** Returns the heights that cast the shadows. They let the sun through the holes. */
    public HeightField casters() {
        return holes().opened(heights());
    }

    /** Returns whether a point in metres lies on the terrain, and in no hole. */
    public boolean hasGroundAt(double x, double z) {
        Bounds box = bounds();
        return x >= 0 && z >= 0 && x <= box.maxX() && z <= box.maxZ() && !holes().isHoleAt(x, z, grid().scale());
    }

    /** Returns where a ray first meets the ground, as {@link HeightField#intersect} does, but passes through holes. */
    public double intersect(Vector3dc origin, Vector3dc direction) {
        return intersect(origin, direction, Double.POSITIVE_INFINITY);
    }

    /** Does the same, but looks no further than a multiple of the direction. */
    public double intersect(Vector3dc origin, Vector3dc direction, double limit) {
        return new RayCast(heights(), holes(), origin, direction).distance(limit);
    }

    public boolean hasVoids() {
        return !Channel.VOIDS.isBlank(voids());
    }

    public TerrainGrid grid() {
        return settings.grid();
    }

    public List<Template> templates() {
        return settings.templates();
    }

    public List<Water> waters() {
        return settings.waters();
    }

    /** Returns the bounds of the ground, in metres. */
    public Bounds bounds() {
        return heights().bounds();
    }

    /** Returns the template with the index, or the first if there is none. */
    public Template template(int index) {
        return templates().get(index < templates().size() ? index : 0);
    }

    /** Returns the index of the strongest template at a point in metres. */
    public int templateAt(double x, double z) {
        GridScale scale = grid().scale();
        return textures()
                .strongestAt(
                        x / scale.spacingX(), z / scale.spacingZ(), templates().size());
    }

    /** Returns whether shadows baked for the other terrain hold for this one. */
    public boolean castsSameShadows(Terrain other) {
        return heights() == other.heights()
                && holes() == other.holes()
                && occlusion().path().equals(other.occlusion().path());
    }

    /** Returns this terrain with other heights of the same size. Every shadow tile becomes stale. */
    public Terrain withHeights(HeightField heights) {
        return heights == heights()
                ? this
                : withMaps(heights, textures(), occlusion().allStale());
    }

    public Terrain withTextures(TextureMap textures) {
        return withMaps(heights(), textures, occlusion());
    }

    public Terrain withOcclusion(OcclusionMap occlusion) {
        return occlusion == occlusion() ? this : withMaps(heights(), textures(), occlusion);
    }

    /** Returns this terrain with other maps, which may lie on another grid. Any map that no longer fits is blank. */
    public Terrain withMaps(HeightField heights, TextureMap textures, OcclusionMap occlusion) {
        TerrainGrid grid = new TerrainGrid(heights.tiling(), heights.scale(), textures.block());
        Map<Channel<?, ?>, TiledMap<?>> given =
                Map.of(Channel.HEIGHTS, heights, Channel.TEXTURES, textures, Channel.SHADOWS, occlusion);
        List<TiledMap<?>> all = new ArrayList<>();
        for (Channel<?, ?> channel : Channel.ALL) {
            TiledMap<?> map = given.getOrDefault(channel, maps.get(channel.ordinal()));
            all.add(given.containsKey(channel) || channel.fits(map, grid) ? map : channel.blank(grid));
        }
        return new Terrain(settings.withGrid(grid).withInclination(occlusion.inclination()), all);
    }

    /** Returns this terrain with another map of one channel. The shadows stay as they are. */
    public <M extends TiledMap<PackedTile>> Terrain with(Channel<PackedTile, M> changed, M map) {
        return of(settings, channel -> channel == changed ? map : map(channel));
    }

    /** Returns this terrain with other settings on the same grid. */
    public Terrain withSettings(TerrainSettings newSettings) {
        return of(newSettings, channel -> map(channel));
    }

    public Terrain withTemplates(List<Template> templates) {
        return new Terrain(settings.withTemplates(templates), maps);
    }

    public Terrain withDoubleSampling(boolean on) {
        return new Terrain(settings.withDoubleSampling(on), maps);
    }

    public Terrain withWaters(List<Water> waters) {
        return new Terrain(settings.withWaters(waters), maps);
    }
}
