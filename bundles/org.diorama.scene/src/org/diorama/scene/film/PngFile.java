package org.diorama.scene.film;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferUShort;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.diorama.assets.Pixels;
import org.diorama.base.Numbers;
import org.diorama.render.frame.DeepFrame;

/** Writes a frame as PNG of 8 or 16 bits, with a note in its last chunk of text. */
final class PngFile {
    /** The length of the chunk that ends every file. */
    private static final int END = 12;

    private PngFile() {}

    /**
     * Writes 16 bits if the picture has floats.
     *
     * @param hasAlpha holds for all of a sequence, since programs that read one expect the same channels throughout
     * @param note in ASCII, or empty for none
     */
    static void write(DeepFrame picture, boolean hasAlpha, String note, OutputStream out) throws IOException {
        Pixels pixels = picture.frame().pixels();
        float[] floats = picture.rgba();
        DataBuffer samples = floats.length == 0
                ? new DataBufferByte(pixels.rgba(), pixels.rgba().length)
                : new DataBufferUShort(sixteenBits(floats), floats.length);
        ColorModel colours = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                hasAlpha,
                false,
                hasAlpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                samples.getDataType());
        int[] channels = IntStream.range(0, hasAlpha ? 4 : 3).toArray();
        WritableRaster raster = Raster.createInterleavedRaster(
                samples, pixels.width(), pixels.height(), 4 * pixels.width(), 4, channels, null);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(encoded)) {
            if (!ImageIO.write(new BufferedImage(colours, raster, false, null), "png", stream)) {
                throw new IOException("this Java runtime cannot write PNG");
            }
        }
        out.write(encoded.toByteArray(), 0, encoded.size() - END);
        out.write(ending(note));
    }

    /** Returns whether a file ends as one with this note does. */
    static boolean isWhole(Path file, String note) throws IOException {
        byte[] expected = ending(note);
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Files.size(file) - expected.length);
            return Arrays.equals(expected, in.readNBytes(expected.length));
        }
    }

    /** Returns values from 0 to 1 as unsigned numbers. */
    static short[] sixteenBits(float[] values) {
        short[] rounded = new short[values.length];
        for (int i = 0; i < values.length; i++) {
            rounded[i] = (short) Math.round(65535 * Numbers.clamp(values[i], 0, 1));
        }
        return rounded;
    }

    private static byte[] ending(String note) {
        ByteArrayOutputStream chunks = new ByteArrayOutputStream();
        chunks.writeBytes(note.isEmpty() ? new byte[0] : chunk("tEXtDiorama\0" + note));
        chunks.writeBytes(chunk("IEND"));
        return chunks.toByteArray();
    }

    private static byte[] chunk(String typeAndContent) {
        byte[] bytes = typeAndContent.getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(bytes);
        return ByteBuffer.allocate(bytes.length + 8)
                .putInt(bytes.length - 4)
                .put(bytes)
                .putInt((int) check.getValue())
                .array();
    }
}
