package org.diorama.terrain.edit;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.shadow.Shadows;

/** What turns one terrain into another: the tiles that differ, the baked shadows among them, and the settings. */
final class Patch {
    private final Tiling samples;
    private final GridScale scale;
    private final int block;
    private final double inclination;
    private List<Template> templates;
    private final boolean doubleSampling;
    private final List<Water> waters;
    private final Map<String, byte[]> attachments;
    private final TileStore heights;
    private final TileStore textures;
    private final TileStore shadows;

    Patch(Terrain from, Terrain to) {
        samples = to.heights().tiling();
        scale = to.heights().scale();
        block = to.textures().block();
        inclination = to.occlusion().inclination();
        templates = to.templates();
        doubleSampling = to.doubleSampling();
        waters = to.waters();
        attachments = to.attachments();
        heights = new TileStore(to.heights(), to.heights().changedSince(from.heights()));
        textures = new TileStore(
                to.textures(),
                block == from.textures().block()
                        ? to.textures().changedSince(from.textures())
                        : to.textures().tiling().touching(samples.all()));
        shadows = new TileStore(to.occlusion(), bakedOnlyIn(to.occlusion(), from.occlusion()));
    }

    /** The final tiles that the other map lacks, or is about to replace. */
    private static int[] bakedOnlyIn(OcclusionMap map, OcclusionMap other) {
        BitSet tiles = other.staleTiles().get(0, map.tiling().count());
        for (int tile : map.changedSince(other)) {
            tiles.set(tile);
        }
        tiles.andNot(map.staleTiles());
        return tiles.stream().toArray();
    }

    /** Whether the two differ in anything that a person decides. */
    static boolean isNeeded(Terrain from, Terrain to) {
        return to.heights().changedSince(from.heights()).length > 0
                || to.textures().changedSince(from.textures()).length > 0
                || !to.heights().scale().equals(from.heights().scale())
                || to.occlusion().inclination() != from.occlusion().inclination()
                || !to.withMaps(from.heights(), from.textures(), from.occlusion())
                        .equals(from);
    }

    Terrain applyTo(Terrain from) throws IOException {
        Map<Integer, HeightTile> heightTiles = heights.load(HeightTile.class);
        Map<Integer, PackedTile> textureTiles = textures.load(PackedTile.class);
        boolean resized = !samples.equals(from.heights().tiling());
        HeightField field = resized
                ? HeightField.ofTiles(samples.width(), samples.depth(), scale, List.copyOf(heightTiles.values()))
                : from.heights().withTiles(heightTiles).withScale(scale);
        Tiling texels = TextureMap.tilingFor(samples, block);
        TextureMap map = from.textures();
        map = block == map.block() && texels.equals(map.tiling())
                ? map.withTiles(textureTiles)
                : TextureMap.ofTiles(samples, block, List.copyOf(textureTiles.values()));
        OcclusionMap carried = resized
                ? OcclusionMap.unbaked(samples, inclination)
                : from.occlusion().withInclination(inclination);
        Terrain to = new Terrain(field, map, carried, templates, doubleSampling, waters, attachments);
        OcclusionMap marked = to.castsSameShadows(from)
                ? carried
                : Shadows.markStale(from, to).occlusion();
        Map<Integer, PackedTile> baked = shadows.load(PackedTile.class);
        return to.withOcclusion(baked.isEmpty() ? marked : marked.withTiles(baked, false));
    }

    void relinkImages(UnaryOperator<ImageSource> move) {
        templates = templates.stream().map(template -> template.relinked(move)).toList();
    }

    long bytes() {
        return heights.bytes() + textures.bytes() + shadows.bytes();
    }

    long bytesInMemory() {
        return heights.bytesInMemory() + textures.bytesInMemory() + shadows.bytesInMemory();
    }

    void spill() throws IOException {
        heights.spill();
        textures.spill();
        shadows.spill();
    }

    void discard() {
        heights.discard();
        textures.discard();
        shadows.discard();
    }
}
