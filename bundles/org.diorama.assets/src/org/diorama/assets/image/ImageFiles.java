package org.diorama.assets.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.SafeFiles;

/** Reads and writes pictures. */
public final class ImageFiles {
    private ImageFiles() {}

    /** Reads a PNG, JPEG, BMP, GIF or TIFF image, whatever its extension. */
    public static Pixels read(Path file) throws InputException {
        return ImageDecoder.decode(FileBytes.read(file), file, new MemoryBudget(file));
    }

    /** Fails as {@link #read} would, as far as that shows without decoding the pixels. */
    public static void checkHeader(Path file) throws InputException {
        ImageDecoder.open(FileBytes.read(file), file, reader -> reader);
    }

    /** Reads the brightness of an image in any of the formats of {@link #read}, with all its bits. */
    public static HeightImage readHeights(Path file) throws InputException {
        return ImageDecoder.open(FileBytes.read(file), file, reader -> ImageDecoder.toHeights(reader.read(0)));
    }

    public static void writePng(Pixels pixels, Path file) throws InputException {
        SafeFiles.write(file, out -> writePng(pixels, out));
    }

    /** Returns the file that the pixels were decoded from if they kept it, and otherwise encodes them as PNG. */
    public static EncodedImage encode(Pixels pixels) throws IOException {
        EncodedImage original = pixels.encoded();
        if (original != null) {
            return original;
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        writePng(pixels, png);
        return new EncodedImage(EncodedImage.PNG, png.toByteArray());
    }

    /** Writes the pixels as PNG, and leaves the stream open. */
    public static void writePng(Pixels pixels, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            if (!ImageIO.write(toImage(pixels), "png", stream)) {
                throw new IOException("this Java runtime cannot write PNG");
            }
        }
    }

    /** Copies the pixels for the JDK's writers. The copy has alpha only if it needs that. */
    public static BufferedImage toImage(Pixels pixels) {
        int[] argb = new int[pixels.width() * pixels.height()];
        int allAlpha = 255;
        for (int i = 0; i < argb.length; i++) {
            argb[i] = pixels.argb(i % pixels.width(), i / pixels.width());
            allAlpha &= argb[i] >>> 24;
        }
        int type = allAlpha == 255 ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), type);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), argb);
        return image;
    }
}
