package org.diorama.terrain.io.omega;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.ZipEntries;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.io.codec.PngImage;
import org.diorama.terrain.io.grid.GridSize;

/** Reads a map. Its data.xml and unknown entries become attachments, from which {@link OmegaWriter} restores them. */
public final class OmegaReader {
    private static final List<String> KNOWN =
            List.of(OmegaMap.DATA, OmegaMap.HEIGHTS, OmegaMap.TEXTURES, OmegaMap.SHADOWS);
    /** The depth at which water hides the ground, in cells, because maps choose their own unit of length. */
    private static final double WATER_CLARITY = 2;

    private final Path file;
    private final Map<String, byte[]> known = new HashMap<>();
    private final Map<String, byte[]> attachments = new HashMap<>();

    private OmegaReader(Path file) throws IOException {
        this.file = file;
        try (ZipFile zip = ZipEntries.open(file)) {
            Limits.requireMemory(file, zip.stream().mapToLong(ZipEntry::getSize).sum());
            for (ZipEntry entry :
                    zip.stream().filter(entry -> !entry.isDirectory()).toList()) {
                String name = entry.getName().toLowerCase(Locale.ROOT);
                if (KNOWN.contains(name)) {
                    known.put(name, ZipEntries.read(file, zip, entry));
                } else {
                    attachments.put(OmegaMap.ATTACHED + entry.getName(), ZipEntries.read(file, zip, entry));
                }
            }
        }
        attachments.put(OmegaMap.ATTACHED + OmegaMap.DATA, entry(OmegaMap.DATA));
    }

    /**
     * Reads the terrain of a map.
     *
     * @param notes receives sentences about what was assumed
     */
    public static Terrain read(Path file, List<String> notes, Progress progress) throws IOException {
        return new OmegaReader(file).terrain(notes, progress);
    }

    private byte[] entry(String name) throws InputException {
        if (!known.containsKey(name)) {
            throw new InputException(file, "it is no OmegaEngine map: it has no " + name);
        }
        return known.get(name);
    }

    private Terrain terrain(List<String> notes, Progress progress) throws IOException {
        Universe universe = new Universe(file, entry(OmegaMap.DATA));
        GridSize size = universe.size();
        GridScale scale = universe.scale();
        Limits.requireMemory(file, Terrain.bytesFor(size.width(), size.depth()));
        Tiling tiling = new Tiling(size.width(), size.depth());

        int[] levels = pixels(OmegaMap.HEIGHTS, tiling, progress.part(0, 0.4));
        HeightField heights = HeightField.ofRows(size.width(), size.depth(), scale, (y, row) -> {
            for (int x = 0; x < row.length; x++) {
                row[x] = levels[y * row.length + x] >> 16 & 255;
            }
        });

        Tiling blocks = TextureMap.tilingFor(tiling, OmegaMap.BLOCK);
        int[] indices = textureIndices(blocks, progress.part(0.4, 0.5));
        List<String> names = universe.templateNames();
        int last = IntStream.concat(
                        IntStream.of(indices),
                        IntStream.range(0, names.size())
                                .filter(i -> !names.get(i).isEmpty()))
                .max()
                .orElseThrow();
        TextureMap textures = TextureMap.of(tiling, OmegaMap.BLOCK, (x, y) -> indices[y * blocks.width() + x]);
        OcclusionMap shadows = shadows(universe, tiling, progress.part(0.5, 1));
        TerrainSettings settings = TerrainSettings.of(new TerrainGrid(tiling, scale, OmegaMap.BLOCK))
                .withTemplates(OmegaTemplates.resolve(file, names, last + 1, notes))
                .withWaters(universe.waters(WATER_CLARITY * scale.spacingX()))
                .withAttachments(attachments);
        return Terrain.blank(settings).withMaps(heights, textures, shadows);
    }

    private int[] textureIndices(Tiling blocks, Progress progress) throws IOException {
        int[] indices = pixels(OmegaMap.TEXTURES, blocks, progress);
        for (int i = 0; i < indices.length; i++) {
            indices[i] = OmegaMap.PALETTE.indexOf(indices[i] & 0xffffff);
            if (indices[i] < 0) {
                throw new InputException(
                        file,
                        "pixel " + i % blocks.width() + ", " + i / blocks.width() + " of " + OmegaMap.TEXTURES
                                + " has none of the 16 colours that stand for templates");
            }
        }
        return indices;
    }

    private OcclusionMap shadows(Universe universe, Tiling tiling, Progress progress) throws IOException {
        if (!known.containsKey(OmegaMap.SHADOWS)) {
            return OcclusionMap.unbaked(tiling, universe.inclination());
        }
        int[] values = pixels(OmegaMap.SHADOWS, tiling, progress);
        OcclusionMap stored = OcclusionMap.of(tiling, universe.inclination(), (x, y) -> values[y * tiling.width() + x]);
        return universe.shadowsAreOutdated() ? stored.allStale() : stored;
    }

    /** Returns an image's pixels as ARGB. */
    private int[] pixels(String name, Tiling size, Progress progress) throws IOException {
        byte[] content = entry(name);
        try {
            PngImage image = new PngImage(file, content);
            if (image.width() != size.width() || image.height() != size.depth()) {
                throw new InputException(
                        file,
                        "it has " + image.width() + " by " + image.height() + " pixels, and " + OmegaMap.DATA
                                + " asks for " + size.width() + " by " + size.depth());
            }
            return image.argb(progress);
        } catch (IOException e) {
            throw new InputException(
                    file, name + ": " + InputException.of(file, e).reason(), e);
        }
    }
}
