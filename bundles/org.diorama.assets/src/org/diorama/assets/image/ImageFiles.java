package org.diorama.assets.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Pixels;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/** Reads and writes pictures. */
public final class ImageFiles {
    /** The extensions of the formats that are offered for textures, in lower case and without dots. */
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "tga", "dds");

    private static final float JPEG_QUALITY = 0.92f;

    private ImageFiles() {}

    /** Reads a PNG, JPEG, WebP, TGA, DDS, BMP, GIF or TIFF image, whatever its extension. */
    public static Pixels read(Path file) throws InputException {
        return open(file).decoded();
    }

    /** Reads only the header of an image in any of the formats of {@link #read}, and leaves the pixels for later. */
    public static Pixels open(Path file) throws InputException {
        return open(FileBytes.of(file));
    }

    public static Pixels open(FileBytes bytes) throws InputException {
        return ImageDecoder.open(bytes);
    }

    /** Reads the brightness of an image in any of the formats of {@link #read}, with all its bits. */
    public static HeightImage readHeights(Path file) throws InputException {
        return ImageDecoder.read(FileBytes.of(file), reader -> ImageDecoder.toHeights(reader.read(0)));
    }

    public static void writePng(Pixels pixels, Path file) throws InputException {
        SafeFiles.write(file, out -> writePng(pixels, out));
    }

    /** Returns the image's own file, if that is a PNG, a WebP, or a JPEG that others show as we do. */
    public static Optional<EncodedImage> original(Pixels pixels) throws InputException {
        Pixels.Source source = pixels.source().orElse(null);
        if (source == null
                || !Set.of(EncodedImage.PNG, EncodedImage.JPEG, EncodedImage.WEBP)
                        .contains(source.mediaType())) {
            return Optional.empty();
        }
        return Optional.of(new EncodedImage(source.mediaType(), source.bytes().read()))
                .filter(file -> !file.mediaType().equals(EncodedImage.JPEG) || ImageDecoder.isUpright(file.bytes()));
    }

    /**
     * Returns the image as a PNG or a JPEG, which is its own file where that will do. A lossy WebP without alpha
     * becomes a JPEG, since as a PNG it would be ten times as large.
     */
    public static EncodedImage encode(Pixels pixels) throws IOException {
        EncodedImage original = original(pixels).orElse(null);
        if (original != null && !original.mediaType().equals(EncodedImage.WEBP)) {
            return original;
        } else if (original != null && ImageDecoder.latin1(original.bytes(), 16).endsWith("VP8 ")) {
            return new EncodedImage(EncodedImage.JPEG, jpeg(pixels.decoded()));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        writePng(pixels.decoded(), png);
        return new EncodedImage(EncodedImage.PNG, png.toByteArray());
    }

    /** Encodes opaque pixels as a JPEG of high quality. */
    public static byte[] jpeg(Pixels pixels) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(JPEG_QUALITY);
            writer.setOutput(out);
            writer.write(null, new IIOImage(toImage(pixels), null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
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
    private static BufferedImage toImage(Pixels pixels) {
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
