package org.diorama.assets.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.Jpegs;
import org.diorama.base.Limits;
import org.diorama.codecs.ImageReaders;

/** Decodes an image. Colour profiles are ignored, as glTF demands and engines do. */
final class ImageDecoder {
    private static final int LARGEST_SIDE = 16_384;
    /** The memory of a pixel: the decoder's own copy, at 16 bits a channel, and ours. */
    private static final long BYTES_PER_PIXEL = 12;

    private static final String UNKNOWN_FORMAT = "it is not a PNG, JPEG, WebP, TGA, DDS, BMP, GIF or TIFF image";

    /** Exif's orientation tag with a value that turns or mirrors the picture, in either byte order. */
    private static final Pattern TURNED = Pattern.compile(
            "\\x01\\x12\\x00\\x03\\x00{3}\\x01\\x00[\\x02-\\x08]|\\x12\\x01\\x03\\x00\\x01\\x00{3}[\\x02-\\x08]\\x00");

    /** Exif data is one segment of at most 64 KB, near the start of a file. */
    private static final int EXIF_BYTES = 1 << 17;

    interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    /** An image in a file, of a size that its header gave. */
    private record Stored(FileBytes bytes, String mediaType, int width, int height) implements Pixels.Source {
        @Override
        public byte[] decode() throws InputException {
            return read(bytes, reader -> {
                return toRgba(reader.read(0).getSubimage(0, 0, width, height));
            });
        }
    }

    private ImageDecoder() {}

    /** Reads an image's header. It decodes the pixels only if the file seems damaged, to find out whether it is. */
    static Pixels open(FileBytes bytes) throws InputException {
        DdsHeaders.check(bytes);
        Stored image = read(
                bytes.file(),
                bytes::open,
                reader -> new Stored(
                        bytes,
                        "image/" + reader.getFormatName().toLowerCase(Locale.ROOT),
                        reader.getWidth(0),
                        reader.getHeight(0)));
        if (!ImageIntegrity.seemsWhole(bytes, image.mediaType, (long) image.width * image.height)) {
            image.decode();
        }
        return new Pixels(image.width, image.height, null, image);
    }

    /** Checks an image's format and size, and hands its reader to the reading. */
    static <T> T read(FileBytes bytes, Reading<T> reading) throws InputException {
        DdsHeaders.check(bytes);
        return read(
                bytes.file(),
                () -> new ByteArrayInputStream(DdsHeaders.inWholeBlocks(Jpegs.withoutProfile(bytes.read()))),
                reading);
    }

    private static <T> T read(Path file, Callable<InputStream> opener, Reading<T> reading) throws InputException {
        try (InputStream stream = opener.call();
                ImageInputStream in = new MemoryCacheImageInputStream(stream)) {
            ImageReader reader = ImageReaders.of(in).orElseThrow(() -> new InputException(file, UNKNOWN_FORMAT));
            try {
                reader.setInput(in, false, true);
                Limits.requireAtMost(
                        file, Math.max(reader.getWidth(0), reader.getHeight(0)), LARGEST_SIDE, "pixels a side");
                Limits.requireMemory(file, BYTES_PER_PIXEL * reader.getWidth(0) * reader.getHeight(0));
                if (Math.min(reader.getWidth(0), reader.getHeight(0)) < 1) {
                    throw new InputException(file, "the image has no pixels");
                }
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (InputException e) {
            throw e;
        } catch (Exception e) {
            throw new InputException(file, "the image is damaged or ends early", e);
        }
    }

    static String latin1(byte[] bytes, int most) {
        return new String(bytes, 0, Math.min(bytes.length, most), StandardCharsets.ISO_8859_1);
    }

    /** Returns whether others show a JPEG as we do. Browsers obey its Exif orientation, and the JDK does not. */
    static boolean isUpright(byte[] jpeg) {
        return !TURNED.matcher(latin1(jpeg, EXIF_BYTES)).find();
    }

    /** Takes the mean of the colour channels as the height. */
    static HeightImage toHeights(BufferedImage image) {
        int width = image.getWidth();
        float[] levels = new float[width * image.getHeight()];
        ColorModel model = image.getColorModel();
        int channels = model.getNumColorComponents();
        float[] colour = new float[model.getNumComponents()];
        Object pixel = null;
        for (int i = 0; i < levels.length; i++) {
            pixel = image.getRaster().getDataElements(i % width, i / width, pixel);
            model.getNormalizedComponents(pixel, colour, 0);
            for (int channel = 0; channel < channels; channel++) {
                levels[i] += Float.isFinite(colour[channel]) ? colour[channel] / channels : 0;
            }
        }
        return new HeightImage(width, image.getHeight(), levels);
    }

    private static byte[] toRgba(BufferedImage image) {
        int width = image.getWidth();
        ColorSpace space = image.getColorModel().getColorSpace();
        boolean converts =
                space.getType() == ColorSpace.TYPE_GRAY || space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB();
        byte[] rgba = new byte[4 * width * image.getHeight()];
        int[] row = new int[width];
        int at = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            if (converts) {
                readAsStored(image, y, row);
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int argb : row) {
                rgba[at++] = (byte) (argb >> 16);
                rgba[at++] = (byte) (argb >> 8);
                rgba[at++] = (byte) argb;
                rgba[at++] = (byte) (argb >> 24);
            }
        }
        return rgba;
    }

    /**
     * Reads a row as it is stored. The JDK would brighten grey, which it takes for linear, and convert colours by their
     * profile.
     */
    private static void readAsStored(BufferedImage image, int y, int[] row) {
        ColorModel model = image.getColorModel();
        boolean floats = model.getTransferType() >= DataBuffer.TYPE_FLOAT;
        double scale = 255 / (floats ? 1 : Math.pow(2, model.getComponentSize(0)) - 1);
        int bands = image.getRaster().getNumBands();
        int colours = model.getNumColorComponents();
        double[] samples = image.getRaster().getPixels(0, y, row.length, 1, new double[row.length * bands]);
        for (int x = 0; x < row.length; x++) {
            row[x] = bands > colours ? toByte(samples[x * bands + colours] * scale) : 255;
            for (int channel = 0; channel < 3; channel++) {
                row[x] = row[x] << 8 | toByte(samples[x * bands + channel % colours] * scale);
            }
        }
    }

    private static int toByte(double value) {
        return (int) Math.max(0, Math.min(255, value + 0.5));
    }
}
