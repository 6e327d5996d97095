package org.diorama.terrain.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.PackedMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;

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
        if (cover >= 1) {
            return template;
        }
        // Live rules call this for every sample along their borders, so it sorts three slots and makes no array.
        if (texel >= 0 && texel < Template.MAX_COUNT) {
            return Texel.of(texel, template, cover);
        }
        float rest = (1 - cover) / Texel.FULL_WEIGHT;
        int first = Texel.template(texel, 0);
        int second = Texel.template(texel, 1);
        int third = Texel.template(texel, 2);
        float most = rest * Texel.weight(texel, 0);
        float middle = rest * Texel.weight(texel, 1);
        float least = rest * Texel.weight(texel, 2);
        if (template == first) {
            return Texel.of(first, most + cover, second, middle, third, least);
        } else if (template == second && middle > 0) {
            return among(template, middle + cover, first, most, third, least);
        } else if (template == third || cover > least) {
            return among(template, cover + (template == third ? least : 0), first, most, second, middle);
        }
        return texel;
    }

    /** Returns the texel of a template and two others, of which the stronger is given first. */
    private static int among(int template, float weight, int first, float most, int second, float middle) {
        if (weight > most) {
            return Texel.of(template, weight, first, most, second, middle);
        }
        return weight > middle
                ? Texel.of(first, most, template, weight, second, middle)
                : Texel.of(first, most, second, middle, template, weight);
    }

    /** Returns a texel under another that covers the given share of it. */
    public static int blend(int below, int above, float cover) {
        if (cover >= 1) {
            return above;
        } else if (above >= 0 && above < Template.MAX_COUNT) {
            return coat(below, above, cover);
        } else if (cover <= 0 || below == above) {
            return below;
        }
        float[] weights = new float[Template.MAX_COUNT];
        Texel.addTo(weights, below, 1 - cover);
        Texel.addTo(weights, above, cover);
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
        return renumbered(source, others, index -> renumbered(index, template));
    }

    /** Returns a source with other templates, given the new index of each old one. */
    public static TerrainSource renumbered(TerrainSource source, List<Template> templates, IntUnaryOperator change) {
        return TerrainSource.of(
                source.settings().withTemplates(templates),
                source.layers().stream().map(layer -> layer.renumbered(change)).toList(),
                key -> source.map(key) instanceof TextureMap map
                        ? edit(map, Progress.NONE, (x, y, texel) -> renumberedTexel(texel, change))
                        : source.map(key));
    }

    private static int renumberedTexel(int texel, IntUnaryOperator change) {
        if (texel >= 0 && texel < Template.MAX_COUNT) {
            return change.applyAsInt(texel);
        }
        float[] weights = new float[Template.MAX_COUNT];
        for (int slot = 0; slot < Texel.SLOTS; slot++) {
            weights[change.applyAsInt(Texel.template(texel, slot))] += Texel.weight(texel, slot);
        }
        return Texel.of(weights);
    }

    /** Returns the index that a template has once another is removed. */
    public static int renumbered(int index, int removed) {
        return index == removed ? 0 : index > removed ? index - 1 : index;
    }

    /** Edits every texel. Tiles that stay the same keep their identity. */
    public static TextureMap edit(TextureMap map, Progress progress, TexelEdit edit) {
        Tiling tiling = map.tiling();
        return map.withTiles(
                Parallel.byIndex(tiling.indices(), progress, index -> editTile(map, index, tiling.all(), edit)));
    }

    /** Returns a tile of the map with its texels inside the region edited, or the very same tile if none changes. */
    public static PackedTile editTile(PackedMap map, int index, Region region, TexelEdit edit) {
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
