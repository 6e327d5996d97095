package org.diorama.terrain.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Merge;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/** Merges terrains by layer and by sample. */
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
        // Paint and rules name templates by their indices, so all three first get the templates of the result.
        Version old = Version.of(templates(base, base));
        Version ours = old.next(templates(preferred, base));
        Version theirs = old.next(templates(other, base));
        Version templates = Merge.of(old, ours, theirs);
        try {
            Version common = Version.of(renumbered(base, old, templates));
            return TerrainVersions.source(Merge.of(
                    common,
                    common.next(renumbered(preferred, ours, templates)),
                    common.next(renumbered(other, theirs, templates))));
        } catch (IllegalArgumentException overALimit) {
            return preferred;
        }
    }

    public static List<Change> changes(TerrainSource old, TerrainSource now) {
        Version before = Version.of(TerrainVersions.parts(old));
        return Change.between(before, before.next(TerrainVersions.parts(now)));
    }

    /** A template that a side uses more than the base does counts as changed, so that it is not removed unasked. */
    private static Part templates(TerrainSource source, TerrainSource base) {
        long[] uses = source == base ? new long[Template.MAX_COUNT] : uses(source);
        long[] before = source == base ? uses : uses(base);
        List<String> names =
                base.settings().templates().stream().map(Template::name).toList();
        List<Part> parts = new ArrayList<>();
        for (Template template : source.settings().templates()) {
            int old = names.indexOf(template.name());
            Map<String, Object> values = new HashMap<>(Map.of(TerrainVersions.WHOLE, template));
            values.put("name", template.name());
            if (old >= 0 && uses[parts.size()] > before[old]) {
                values.put("used more", true);
            }
            parts.add(new Part(Part.Identity.LOOSE, template.name(), template.name(), values, Map.of()));
        }
        return new Part(Part.Identity.GLOBAL, "", "", Map.of(), Map.of(TerrainVersions.TEMPLATES, parts));
    }

    /** Returns for each template but the first, which takes over from a removed one, how many texels it leads in. */
    private static long[] uses(TerrainSource source) {
        long[] uses = new long[Template.MAX_COUNT];
        for (StoredMap key : source.storedMaps()) {
            if (source.map(key) instanceof TextureMap paint) {
                for (PackedTile tile : paint.tiles()) {
                    int each = tile.isUniform() ? tile.width() * tile.depth() : 1;
                    Arrays.stream(tile.values()).forEach(texel -> uses[Texel.template(texel, 0)] += each);
                }
            }
        }
        uses[0] = 0;
        return uses;
    }

    private static Part renumbered(TerrainSource source, Version own, Version result) {
        List<String> from = own.children(Version.ROOT, TerrainVersions.TEMPLATES);
        List<String> to = result.children(Version.ROOT, TerrainVersions.TEMPLATES);
        List<Template> templates = to.stream()
                .map(key -> (Template) result.part(key).values().get(TerrainVersions.WHOLE))
                .toList();
        int[] indices =
                from.stream().mapToInt(key -> Math.max(0, to.indexOf(key))).toArray();
        return TerrainVersions.parts(
                Arrays.equals(indices, IntStream.range(0, indices.length).toArray())
                        ? source.withTemplates(templates)
                        : Painting.renumbered(source, templates, index -> index < indices.length ? indices[index] : 0));
    }
}
