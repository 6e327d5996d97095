package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads the first band of a TIFF file or its colours, with its alpha and its mask.
 *
 * <p>No library is enough for this. The JDK's ImageIO knows neither BigTIFF nor the predictors with which most
 * elevation data is published. TwelveMonkeys 3.15 decodes those, but it has neither ZSTD nor LERC and no way to add a
 * method of compression, it throws an index error for a window of a tiled file, and it meets many damaged files with an
 * unchecked exception that names no cause.
 */
public final class TiffReader {
    private static final int MASK_IMAGE = 4;
    private static final int MOST_IMAGES = 64;
    private static final int COLOUR_BANDS = 3;
    private static final int RGB = 2;

    private TiffReader() {}

    public static DecodedGrid read(Path path, @Nullable Region wanted, Progress progress) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            TiffTags tags = TiffTags.first(file);
            Windows.checked(path, TiffBlocks.sizeOf(file, tags), wanted);
            TiffBlocks image = new TiffBlocks(file, tags);
            DecodedGrid decoded = new DecodedGrid(path, image.size, wanted);
            image.samples.describe(decoded);
            GeoReference.read(tags, decoded);
            readBands(tags, image, decoded, progress.part(0, 0.9));
            TiffTags other = tags.next();
            for (int count = 1; other != null && count < MOST_IMAGES; count++, other = other.next()) {
                if (other.whole(TiffTags.IMAGE_TYPE, 0) == MASK_IMAGE) {
                    hide(file, other, decoded, progress.part(0.9, 1));
                    break;
                }
            }
            if (decoded.transform == null) {
                decoded.orientation = (int) tags.whole(TiffTags.ORIENTATION, 1);
            }
            return decoded;
        }
    }

    /** Adds what the tags say about the place of a picture, which may be compressed in any way. */
    public static void readPlace(Path path, DecodedGrid decoded) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            GeoReference.read(TiffTags.first(file), decoded);
        }
    }

    /** Reads the mask that GDAL writes beside a grid of any format. */
    public static void readMask(Path path, DecodedGrid decoded, Progress progress) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            hide(file, TiffTags.first(file), decoded, progress);
        }
    }

    private static void hide(BinaryFile file, TiffTags tags, DecodedGrid decoded, Progress progress)
            throws IOException {
        TiffBlocks mask = new TiffBlocks(file, tags);
        if (!mask.size.equals(decoded.whole)) {
            throw file.refusal("its mask has " + mask.size + " samples, and the grid has " + decoded.whole);
        }
        mask.read(0, decoded.window, 0, decoded.mask::add, progress);
    }

    private static void readBands(TiffTags tags, TiffBlocks image, DecodedGrid decoded, Progress progress)
            throws IOException {
        int bands = (int) tags.whole(TiffTags.SAMPLES_PER_PIXEL, 1);
        int alpha = alphaBand(tags, bands);
        boolean colours = bands >= COLOUR_BANDS && decoded.holdsBytes() && tags.whole(TiffTags.PHOTOMETRIC, 1) == RGB;
        int used = colours ? COLOUR_BANDS : 1;
        double passes = used + (alpha > 0 ? 1 : 0);
        float[] samples = decoded.grid.samples();
        // GDAL leaves out a block that holds only voids, or only zeros where it declares no voids.
        double absent = decoded.voidValue.isPresent() ? Double.NaN : 0;
        image.read(
                0,
                decoded.window,
                absent,
                (index, sample) -> samples[index] = (float) sample,
                progress.part(0, 1 / passes));
        for (int band = 1; band < used; band++) {
            image.read(
                    band,
                    decoded.window,
                    absent,
                    (index, sample) -> samples[index] = samples[index] * 256 + (float) sample,
                    progress.part(band / passes, (band + 1) / passes));
        }
        decoded.coloured = colours;
        if (alpha > 0) {
            image.read(alpha, decoded.window, 0, decoded.alpha::add, progress.part(used / passes, 1));
        }
        if (bands > passes) {
            decoded.notes.add(DecodedGrid.FIRST_BAND_GIVES_HEIGHTS);
        }
    }

    /**
     * Returns the index of the alpha band, or 0 if there is none. The last bands are the extra ones, and those of kind
     * 1 or 2 are alpha.
     */
    private static int alphaBand(TiffTags tags, int bands) throws IOException {
        double[] extras = tags.numbers(TiffTags.EXTRA_SAMPLES);
        for (int i = 0; i < extras.length && extras.length < bands; i++) {
            if (extras[i] == 1 || extras[i] == 2) {
                return bands - extras.length + i;
            }
        }
        return 0;
    }
}
