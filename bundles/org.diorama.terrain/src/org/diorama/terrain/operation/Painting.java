package org.diorama.terrain.operation;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.source.TerrainSource;

/** Changes to texels, singly and over a whole texture map. */
public final class Painting {
    /** Gives a texel's new value. Several threads call it at once. */
    @FunctionalInterface
    public interface TexelEdit {
        int apply(int x, int y, int texel);
    }

    private Painting() {}

    /** Returns the texel under a coat of the template that covers the given share of it. */
    public static int coat(int texel, int template, float cover) {
        if (cover <= 0 || texel == template) {
            return texel;
        }
        float[] weights = new float[Template.MAX_COUNT];
        Texel.addTo(weights, texel, 1 - cover);
        weights[template] += cover;
        return Texel.of(weights);
    }

    /** Gives a share of one template's weight to another. */
    public static int replace(int texel, int from, int to, float share) {
        if (share <= 0 || from == to || Texel.share(texel, from) == 0) {
            return texel;
        }
        float[] weights = new float[Template.MAX_COUNT];
        Texel.addTo(weights, texel, 1);
        weights[to] += weights[from] * share;
        weights[from] *= 1 - share;
        return Texel.of(weights);
    }

    /** Gives a share of a template's weight to the strongest other one there, or else to the first template. */
    public static int erase(int texel, int template, float share) {
        int strongest = Texel.template(texel, 0);
        return replace(texel, template, strongest == template ? Texel.template(texel, 1) : strongest, share);
    }

    /** Returns the source without a template. In every layer, what it covered gets the first of the others. */
    public static TerrainSource withoutTemplate(TerrainSource source, int template) {
        List<Template> others = new ArrayList<>(source.settings().templates());
        others.remove(template);
        return TerrainSource.of(
                source.settings().withTemplates(others),
                source.layers(),
                key -> source.map(key) instanceof TextureMap map
                        ? edit(map, Progress.NONE, (x, y, texel) -> withoutTemplate(texel, template))
                        : source.map(key));
    }

    private static int withoutTemplate(int texel, int template) {
        if (texel >= 0 && texel < Template.MAX_COUNT) {
            return renumbered(texel, template);
        }
        float[] weights = new float[Template.MAX_COUNT];
        for (int slot = 0; slot < Texel.SLOTS; slot++) {
            weights[renumbered(Texel.template(texel, slot), template)] += Texel.weight(texel, slot);
        }
        return Texel.of(weights);
    }

    private static int renumbered(int index, int removed) {
        return index == removed ? 0 : index > removed ? index - 1 : index;
    }

    /** Edits every texel. Tiles that stay the same keep their identity. */
    public static TextureMap edit(TextureMap map, Progress progress, TexelEdit edit) {
        Tiling tiling = map.tiling();
        return map.withTiles(
                Parallel.byIndex(tiling.indices(), progress, index -> editTile(map, index, tiling.all(), edit)));
    }

    /** Returns a tile of the map with its texels inside the region edited, or the very same tile if none changes. */
    public static PackedTile editTile(TextureMap map, int index, Region region, TexelEdit edit) {
        Region place = map.tiling().region(index);
        Region part = place.intersection(region);
        int[] texels = map.tile(index).toArray();
        boolean changed = false;
        for (int y = part.y0(); y < part.y1(); y++) {
            for (int x = part.x0(); x < part.x1(); x++) {
                int at = place.offset(x, y);
                int texel = edit.apply(x, y, texels[at]);
                changed |= texel != texels[at];
                texels[at] = texel;
            }
        }
        return changed ? PackedTile.of(place.width(), texels) : map.tile(index);
    }
}
