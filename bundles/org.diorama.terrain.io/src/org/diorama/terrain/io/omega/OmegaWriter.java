package org.diorama.terrain.io.omega;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.io.codec.PngWriter;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.shadow.Shadows;

/** Writes a map, with the XML nodes and entries of the map that the terrain came from, if any. */
public final class OmegaWriter {
    /** Every entry has this time, so that equal terrains give equal files. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private OmegaWriter() {}

    /** Writes a terrain that {@link OmegaFit} has rounded, and bakes its stale shadows. */
    public static void write(Path file, Terrain terrain, OutputStream out, Progress progress) throws IOException {
        Map<String, byte[]> kept = new TreeMap<>();
        terrain.settings().attachments().forEach((name, content) -> {
            if (name.startsWith(OmegaMap.ATTACHED)) {
                kept.put(name.substring(OmegaMap.ATTACHED.length()), content);
            }
        });
        HeightField heights = terrain.heights();
        Universe universe = new Universe(file, kept.getOrDefault(OmegaMap.DATA, Universe.emptyText()));
        universe.setSize(new GridSize(heights.width(), heights.depth()), heights.scale());
        universe.setTemplateNames(
                terrain.templates().stream().map(OmegaTemplates::storedName).toList());
        universe.setInclination(terrain.occlusion().inclination());
        universe.setWaters(terrain.waters());
        universe.markShadowsFresh();
        kept.put(OmegaMap.DATA, universe.toBytes());
        MapImage shadows =
                MapImage.shadows(Shadows.bake(terrain, progress.part(0, 0.8)).occlusion());

        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> entry : kept.entrySet()) {
                begin(zip, entry.getKey()).write(entry.getValue());
            }
            int[] greys = IntStream.rangeClosed(0, OmegaMap.HIGHEST)
                    .map(level -> level * 0x010101)
                    .toArray();
            writeIndexed(heights.tiling(), greys, (x, y) -> (int) heights.get(x, y), begin(zip, OmegaMap.HEIGHTS));
            int[] colours =
                    OmegaMap.PALETTE.stream().mapToInt(Integer::intValue).toArray();
            writeIndexed(terrain.textures().tiling(), colours, terrain.textures()::get, begin(zip, OmegaMap.TEXTURES));
            shadows.writePng(begin(zip, OmegaMap.SHADOWS), progress.part(0.8, 1));
        }
    }

    private static OutputStream begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        return zip;
    }

    private static void writeIndexed(Tiling size, int[] colours, IntBinaryOperator index, OutputStream out)
            throws IOException {
        int bits = Integer.numberOfTrailingZeros(colours.length);
        var palette = new IndexColorModel(bits, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        int type = bits < Byte.SIZE ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED;
        BufferedImage image = new BufferedImage(size.width(), size.depth(), type, palette);
        for (int y = 0; y < size.depth(); y++) {
            for (int x = 0; x < size.width(); x++) {
                image.getRaster().setSample(x, y, 0, index.applyAsInt(x, y));
            }
        }
        PngWriter.writeWithPalette(image, colours, out);
    }
}
