package org.diorama.runtime.terrain;

import java.util.List;
import java.util.Map;
import org.diorama.base.Bounds;

/**
 * An immutable snapshot of a terrain. Whatever an edit leaves alone, down to a tile, keeps its identity.
 *
 * @param templates 1 to 32. A texel that names one beyond the list counts as the first.
 * @param doubleSampling whether images are read at two scales to hide their repeats
 * @param attachments what other formats need kept, by name. The arrays are shared and never written.
 */
public record Terrain(
        HeightField heights,
        TextureMap textures,
        OcclusionMap occlusion,
        List<Template> templates,
        boolean doubleSampling,
        List<Water> waters,
        Map<String, byte[]> attachments) {

    public Terrain {
        if (!textures.tiling().equals(TextureMap.tilingFor(heights.tiling(), textures.block()))
                || !occlusion.tiling().equals(heights.tiling())) {
            throw new IllegalArgumentException("the maps of a terrain differ in size");
        }
        if (templates.isEmpty() || templates.size() > Template.MAX_COUNT) {
            throw new IllegalArgumentException(
                    "a terrain has 1 to " + Template.MAX_COUNT + " templates, not " + templates.size());
        }
        templates = List.copyOf(templates);
        waters = List.copyOf(waters);
        attachments = Map.copyOf(attachments);
    }

    /** The heights under grass, with the default templates and no shadows yet. */
    public static Terrain of(HeightField heights) {
        return new Terrain(
                heights,
                TextureMap.uniform(heights.tiling(), 1, 0),
                OcclusionMap.unbaked(heights.tiling(), OcclusionMap.DEFAULT_INCLINATION),
                Template.DEFAULTS,
                true,
                List.of(),
                Map.of());
    }

    /** The most that the three maps of a terrain of this size can take. */
    public static long bytesFor(int width, int depth) {
        return 3L * Integer.BYTES * width * depth;
    }

    /** Of the ground, in metres. */
    public Bounds bounds() {
        return heights.bounds();
    }

    /** The template with the index, or the first if there is none. */
    public Template template(int index) {
        return templates.get(index < templates.size() ? index : 0);
    }

    /** The index of the strongest template at a point in metres. */
    public int templateAt(double x, double z) {
        GridScale scale = heights.scale();
        return textures.strongestAt(x / scale.spacingX(), z / scale.spacingZ(), templates.size());
    }

    /** Whether shadows baked for the other terrain hold for this one. */
    public boolean castsSameShadows(Terrain other) {
        return heights == other.heights && occlusion.path().equals(other.occlusion.path());
    }

    /** Other heights of the same size. Every shadow tile becomes stale. */
    public Terrain withHeights(HeightField newHeights) {
        return newHeights == heights ? this : withMaps(newHeights, textures, occlusion.allStale());
    }

    public Terrain withTextures(TextureMap newTextures) {
        return withMaps(heights, newTextures, occlusion);
    }

    public Terrain withOcclusion(OcclusionMap newOcclusion) {
        return withMaps(heights, textures, newOcclusion);
    }

    /** Other maps, which may have another size. */
    public Terrain withMaps(HeightField newHeights, TextureMap newTextures, OcclusionMap newOcclusion) {
        return new Terrain(newHeights, newTextures, newOcclusion, templates, doubleSampling, waters, attachments);
    }

    public Terrain withTemplates(List<Template> newTemplates) {
        return new Terrain(heights, textures, occlusion, newTemplates, doubleSampling, waters, attachments);
    }

    public Terrain withDoubleSampling(boolean on) {
        return new Terrain(heights, textures, occlusion, templates, on, waters, attachments);
    }

    public Terrain withWaters(List<Water> newWaters) {
        return new Terrain(heights, textures, occlusion, templates, doubleSampling, newWaters, attachments);
    }

    public Terrain withAttachments(Map<String, byte[]> newAttachments) {
        return new Terrain(heights, textures, occlusion, templates, doubleSampling, waters, newAttachments);
    }
}
