package org.diorama.terrain.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.base.merge.Merge;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/**
 * Compares and merges terrains by layer and by sample. Paint and layers name templates by their indices, so the sides
 * are first given one numbering.
 */
public final class TerrainMerge {
    private TerrainMerge() {}

    /**
     * Returns what {@link Merge} makes of them. If both sides have changed the terrain and one has resized it, or if
     * together they are over a limit, that is the preferred side as a whole.
     */
    public static TerrainSource of(TerrainSource base, TerrainSource preferred, TerrainSource other) {
        if (!preferred.grid().equals(base.grid()) || !other.grid().equals(base.grid())) {
            return changes(base, preferred).isEmpty() ? other : preferred;
        }
        long[] used = uses(base);
        Version old = Version.of(templates(base, base, used));
        Version ours = old.next(templates(preferred, base, used));
        Version theirs = old.next(templates(other, base, used));
        Version result = Merge.of(old, ours, theirs);
        try {
            Version common = Version.of(TerrainVersions.parts(renumbered(base, keys(old), result)));
            TerrainSource merged = TerrainVersions.source(Merge.of(
                    common,
                    common.next(TerrainVersions.parts(renumbered(preferred, keys(ours), result))),
                    common.next(TerrainVersions.parts(renumbered(other, keys(theirs), result)))));
            return merged.withLayers(inTiers(merged.layers(), preferred, other));
        } catch (IllegalArgumentException overALimit) {
            return preferred;
        }
    }

    /** Returns the changes from one terrain to another. If their sizes differ, their maps are not compared. */
    public static List<Change> changes(TerrainSource old, TerrainSource now) {
        return Pair.of(old, now).changes();
    }

    /**
     * Returns a terrain with the marked ones of its changes to another. Maps of two sizes cannot be mixed, so then one
     * change brings all.
     *
     * @throws IllegalArgumentException if that makes no terrain, as with too many templates
     */
    public static TerrainSource taking(TerrainSource own, TerrainSource other, Marks marks) {
        Pair pair = Pair.of(own, other);
        List<Change> changes = new ArrayList<>(marks.among(pair.changes()));
        if (changes.isEmpty()) {
            return own;
        } else if (changes.size() == pair.changes().size() || !own.grid().equals(other.grid())) {
            return other;
        } else if (!pair.keys.containsAll(keys(pair.now))) {
            throw new IllegalArgumentException("together the two have more than " + Template.MAX_COUNT + " templates");
        }
        long[] used = uses(TerrainVersions.source(Merge.taking(pair.old, pair.now, changes), pair.templates));
        List<String> ownKeys = keys(pair.old);
        // Paint and layers bring the templates that they use.
        pair.changes().stream()
                .filter(change -> pair.keys.contains(change.key()) && !ownKeys.contains(change.key()))
                .filter(change -> used[pair.keys.indexOf(change.key())] > 0)
                .forEach(changes::add);
        Version result = Merge.taking(pair.old, pair.now, changes);
        return renumbered(TerrainVersions.source(result, pair.templates), pair.keys, result);
    }

    /**
     * Two terrains whose paint and layers count in the templates of both.
     *
     * @param keys of those templates
     */
    private record Pair(Version old, Version now, List<String> keys, List<Template> templates, List<Change> changes) {
        static Pair of(TerrainSource old, TerrainSource now) {
            // The keys come from the later terrain, so that they outlast edits to the earlier.
            Version later = Version.of(TerrainVersions.parts(now));
            Version earlier = later.next(TerrainVersions.parts(old));
            List<String> keys = new ArrayList<>(TerrainMerge.keys(earlier));
            List<String> laterKeys = TerrainMerge.keys(later);
            List<Template> templates = new ArrayList<>(old.settings().templates());
            for (String key : laterKeys) {
                if (!keys.contains(key) && keys.size() < Template.MAX_COUNT) {
                    keys.add(key);
                    templates.add(TerrainVersions.template(later.part(key)));
                }
            }
            later = Version.of(TerrainVersions.parts(
                    renumbered(now, laterKeys, keys, templates), now.settings().templates()));
            earlier = later.next(TerrainVersions.parts(old));
            return new Pair(
                    earlier, later, keys, templates, Change.between(earlier, later, new TerrainVocabulary(templates)));
        }
    }

    /** Where both sides have added layers at one place, such as a hill and a road, sorts those by their tiers. */
    private static List<Layer> inTiers(List<Layer> merged, TerrainSource one, TerrainSource other) {
        List<Layer> layers = new ArrayList<>(merged);
        for (int i = 1; i < layers.size(); i++) {
            Layer below = layers.get(i - 1);
            Layer above = layers.get(i);
            if (below.kind().tier().compareTo(above.kind().tier()) > 0
                    && List.of(one, other).stream()
                            .allMatch(side -> side.layer(below.id()).isEmpty()
                                    || side.layer(above.id()).isEmpty())) {
                Collections.swap(layers, i - 1, i);
                i = Math.max(0, i - 2);
            }
        }
        return layers;
    }

    /** A template that a side uses more than the base does counts as changed, so that it is not removed unasked. */
    private static Part templates(TerrainSource source, TerrainSource base, long[] usedByBase) {
        long[] uses = source == base ? usedByBase : uses(source);
        List<String> names =
                base.settings().templates().stream().map(Template::name).toList();
        List<Part> parts = new ArrayList<>();
        for (Part template : TerrainVersions.templates(source.settings().templates())) {
            int old = names.indexOf(template.id());
            Map<String, Object> values = new HashMap<>(template.values());
            if (old >= 0 && uses[parts.size()] > usedByBase[old]) {
                values.put("used more", true);
            }
            parts.add(template.withValues(values));
        }
        return new Part(Part.Identity.GLOBAL, "", "", Map.of(), Map.of(TerrainVersions.TEMPLATES, parts));
    }

    /**
     * Returns for each template but the first, which takes over from a removed one, how many texels it leads in and how
     * many layers name it.
     */
    private static long[] uses(TerrainSource source) {
        long[] uses = new long[Template.MAX_COUNT];
        for (StoredMap key : source.storedMaps()) {
            if (source.map(key) instanceof TextureMap paint) {
                for (PackedTile tile : paint.tiles()) {
                    int each = tile.isUniform() ? tile.width() * tile.depth() : 1;
                    for (int texel : tile.values()) {
                        uses[Texel.template(texel, 0)] += each;
                    }
                }
            }
        }
        source.layers()
                .forEach(layer -> layer.renumbered(index -> {
                    uses[index >= 0 && index < uses.length ? index : 0]++;
                    return index;
                }));
        uses[0] = 0;
        return uses;
    }

    private static List<String> keys(Version version) {
        return version.children(Version.ROOT, TerrainVersions.TEMPLATES);
    }

    private static TerrainSource renumbered(TerrainSource source, List<String> from, Version result) {
        List<String> to = keys(result);
        return renumbered(
                source,
                from,
                to,
                to.stream().map(result::part).map(TerrainVersions::template).toList());
    }

    /** @param from with to, the keys of the source's templates and of the new ones */
    private static TerrainSource renumbered(
            TerrainSource source, List<String> from, List<String> to, List<Template> templates) {
        int[] indices =
                from.stream().mapToInt(key -> Math.max(0, to.indexOf(key))).toArray();
        return Arrays.equals(indices, IntStream.range(0, indices.length).toArray())
                ? source.withTemplates(templates)
                : Painting.renumbered(
                        source, templates, index -> index < 0 ? index : index < indices.length ? indices[index] : 0);
    }
}
