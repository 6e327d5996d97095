package org.diorama.terrain.io.codec;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.Spacing;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/** Reads and writes height maps as PNG images. Those written here state their range and spacing in text chunks. */
public final class PngHeights {
    private static final String RANGE = "Height range in metres";
    private static final String SPACING = "Sample spacing in metres";
    private static final int FULL_SCALE = 0xffff;

    private PngHeights() {}

    public static DecodedGrid read(Path file, @Nullable Region wanted, Progress progress) throws IOException {
        PngImage image = new PngImage(file, BinaryFile.readAll(file));
        DecodedGrid decoded = new DecodedGrid(file, Windows.checkedRaster(file, image.width(), image.height()), wanted);
        readTexts(file, image.texts(), decoded);
        decoded.fullScale = image.fullScale();
        if (!decoded.window.isEmpty()) {
            readRows(image.decode(decoded.window, progress.part(0, 0.8)), decoded, progress.part(0.8, 1));
        }
        return decoded;
    }

    /** Copies the window of an image in any format, whose full scale has been set. */
    static void readRows(PngImage.Rows rows, DecodedGrid decoded, Progress progress) {
        GridSize size = decoded.grid.size();
        decoded.mayBeStretched = true;
        boolean packs = decoded.holdsBytes();
        boolean coloured = false;
        int[] rgba = new int[4 * size.width()];
        for (int y = 0; y < size.depth(); y++) {
            progress.step((double) y / size.depth());
            rows.read(y, rgba);
            for (int at = 0, i = y * size.width(); at < rgba.length; at += 4, i++) {
                decoded.grid.samples()[i] = packs ? rgba[at] << 16 | rgba[at + 1] << 8 | rgba[at + 2] : rgba[at];
                coloured |= rgba[at] != rgba[at + 1] || rgba[at] != rgba[at + 2];
                decoded.alpha.add(i, rgba[at + 3]);
            }
        }
        decoded.coloured = packs;
        if (coloured && !packs) {
            decoded.notes.add(DecodedGrid.RED_GIVES_HEIGHTS);
        }
    }

    private static void readTexts(Path file, Map<String, String> texts, DecodedGrid decoded) throws InputException {
        try {
            if (texts.containsKey(RANGE)) {
                decoded.range = HeightRange.valueOf(texts.get(RANGE));
            }
            if (texts.containsKey(SPACING)) {
                decoded.spacing = Spacing.valueOf(texts.get(SPACING));
            }
        } catch (IllegalArgumentException e) {
            throw new InputException(file, "its stated range or spacing cannot be read: " + e.getMessage(), e);
        }
    }

    /** Writes 16-bit grey. */
    public static void write(Grid grid, HeightRange range, Spacing spacing, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(grid.width(), grid.depth(), BufferedImage.TYPE_USHORT_GRAY);
        short[] levels = ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (short) range.level(grid.samples()[i], FULL_SCALE);
        }
        String axes = Numbers.exact(spacing.x()) + ":" + Numbers.exact(spacing.z());
        PngWriter.write(image, Map.of(RANGE, range.toString(), SPACING, axes), out);
    }
}
