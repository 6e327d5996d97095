package org.diorama.terrain.io.omega;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.io.grid.WholeSamples;
import org.diorama.terrain.operation.Resampling;

/** Rounds a terrain to what a map can hold, and says what that took. One that fits already is left as it is. */
public final class OmegaFit {
    private final List<String> notes;
    private final Progress progress;

    private OmegaFit(List<String> notes, Progress progress) {
        this.notes = notes;
        this.progress = progress;
    }

    public static Terrain of(Terrain terrain, List<String> notes, Progress progress) {
        OmegaFit fit = new OmegaFit(notes, progress);
        return fit.sixteenTemplates(fit.wholeBlocks(fit.eightBits(fit.squareCells(terrain))));
    }

    private Terrain squareCells(Terrain terrain) {
        GridScale scale = terrain.heights().scale();
        if (scale.spacingX() == scale.spacingZ()) {
            return terrain;
        }
        double spacing = Math.max(scale.spacingX(), scale.spacingZ());
        int width = (int) Math.max(1, Math.round(terrain.bounds().maxX() / spacing)) + 1;
        int depth = (int) Math.max(1, Math.round(terrain.bounds().maxZ() / spacing)) + 1;
        notes.add("Cells must be square: resampled to " + width + " by " + depth + ", " + Numbers.rounded(spacing, 3)
                + " m apart.");
        Terrain resized = Resampling.resize(terrain, width, depth, progress.part(0, 0.4));
        return resized.withHeights(resized.heights().withScale(new GridScale(spacing, spacing, scale.stretch())));
    }

    private Terrain eightBits(Terrain terrain) {
        HeightField old = terrain.heights();
        boolean inRange = old.min() >= 0 && old.max() <= OmegaMap.HIGHEST;
        if (inRange && WholeSamples.areWhole(old)) {
            return terrain;
        }
        // A terrain that came from a map keeps its steps, so that untouched ground stays as it was.
        boolean keepsSteps = inRange && terrain.settings().attachments().containsKey(OmegaMap.ATTACHED + OmegaMap.DATA);
        double base = keepsSteps ? 0 : old.min();
        double step = keepsSteps || old.max() == base ? 1 : (old.max() - base) / OmegaMap.HIGHEST;
        GridScale scale = old.scale();
        double drop = base * scale.stretch();
        notes.add("Heights have 8 bits: rounded to steps of " + Numbers.rounded(step * scale.stretch(), 4) + " m"
                + (base == 0 ? "." : ", counted from " + Numbers.rounded(drop, 3) + " m."));
        List<Water> waters = terrain.waters().stream()
                .map(water -> water.bounded(terrain.bounds(), 0).withLevel(water.level() - drop))
                .toList();
        return terrain.withWaters(waters)
                .withHeights(Resampling.compute(
                        old.tiling(),
                        new GridScale(scale.spacingX(), scale.spacingZ(), step * scale.stretch()),
                        progress.part(0.4, 0.7),
                        (x, y) -> Math.rint((old.get((int) x, (int) y) - base) / step)));
    }

    private Terrain wholeBlocks(Terrain terrain) {
        HeightField old = terrain.heights();
        Tiling size = new Tiling(inBlocks(old.width()), inBlocks(old.depth()));
        TextureMap paint = terrain.textures();
        TextureMap blocks = TextureMap.of(size, OmegaMap.BLOCK, (x, y) -> strongest(terrain, x, y));
        if (paint.block() != OmegaMap.BLOCK || !WholeSamples.areUnblended(paint)) {
            notes.add("Each 3 by 3 samples have one texture: they keep their strongest.");
        }
        if (size.equals(old.tiling())) {
            return terrain.withTextures(blocks);
        }
        notes.add("Sides must be multiples of 3: the east and south edges move to make " + size.width() + " by "
                + size.depth() + " samples.");
        return terrain.withMaps(
                Resampling.compute(size, old.scale(), progress.part(0.7, 1), (x, y) -> old.get((int) x, (int) y)),
                blocks,
                OcclusionMap.unbaked(size, terrain.occlusion().inclination()));
    }

    private static int inBlocks(int samples) {
        return Math.min(samples + OmegaMap.BLOCK - 1, HeightField.MAX_SIZE) / OmegaMap.BLOCK * OmegaMap.BLOCK;
    }

    private static int strongest(Terrain terrain, int column, int row) {
        float[] weights = new float[Template.MAX_COUNT];
        for (int i = 0; i < OmegaMap.BLOCK * OmegaMap.BLOCK; i++) {
            int x = column * OmegaMap.BLOCK + i % OmegaMap.BLOCK;
            Texel.addTo(weights, terrain.textures().atSample(x, row * OmegaMap.BLOCK + i / OmegaMap.BLOCK), 1);
        }
        int template = Texel.template(Texel.of(weights), 0);
        return template < terrain.templates().size() ? template : 0;
    }

    private Terrain sixteenTemplates(Terrain terrain) {
        int count = terrain.templates().size();
        if (count <= Universe.MOST_TEMPLATES) {
            return terrain;
        }
        TextureMap old = terrain.textures();
        int[] uses = new int[count];
        Arrays.stream(old.read(old.tiling().all())).forEach(template -> uses[template]++);
        List<Integer> byUse = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(template -> -uses[template]))
                .toList();
        List<Integer> kept = new ArrayList<>(byUse.subList(0, Universe.MOST_TEMPLATES));
        kept.sort(null);
        List<String> dropped = byUse.subList(kept.size(), count).stream()
                .map(index -> terrain.template(index).name())
                .toList();
        notes.add("There is room for 16 templates: "
                + terrain.template(byUse.get(0)).name() + " replaces the least used, " + String.join(", ", dropped)
                + ".");
        int[] places = IntStream.range(0, count)
                .map(template -> kept.indexOf(kept.contains(template) ? template : byUse.get(0)))
                .toArray();
        return terrain.withTemplates(kept.stream().map(terrain::template).toList())
                .withTextures(
                        TextureMap.of(terrain.heights().tiling(), OmegaMap.BLOCK, (x, y) -> places[old.get(x, y)]));
    }
}
