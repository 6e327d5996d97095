package org.diorama.terrain.io.codec;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the PNG files that plain ImageIO does not: with text chunks, or with a palette of greys. */
public final class PngWriter {
    private static final String METADATA_FORMAT = "javax_imageio_png_1.0";

    private PngWriter() {}

    /** Writes an indexed image with its palette, even one of greys, for which ImageIO would write plain grey. */
    public static void writeWithPalette(BufferedImage image, int[] colours, OutputStream out) throws IOException {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        write(image, Map.of(), written);
        byte[] png = written.toByteArray();
        if (png[PngImage.COLOUR_TYPE_AT] == PngImage.PALETTE_TYPE) {
            out.write(png);
            return;
        }
        png[PngImage.COLOUR_TYPE_AT] = PngImage.PALETTE_TYPE;
        ByteBuffer palette =
                ByteBuffer.allocate(4 + 3 * colours.length).put("PLTE".getBytes(StandardCharsets.US_ASCII));
        for (int colour : colours) {
            palette.put((byte) (colour >> 16)).putShort((short) colour);
        }
        out.write(png, 0, PngImage.FIRST_CHUNK);
        writeChunk(Arrays.copyOfRange(png, PngImage.FIRST_CHUNK + 4, PngImage.HEADER_END - 4), out);
        writeChunk(palette.array(), out);
        out.write(png, PngImage.HEADER_END, png.length - PngImage.HEADER_END);
    }

    private static void writeChunk(byte[] typeAndData, OutputStream out) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(typeAndData);
        ByteBuffer chunk = ByteBuffer.allocate(typeAndData.length + 8).putInt(typeAndData.length - 4);
        out.write(chunk.put(typeAndData).putInt((int) sum.getValue()).array());
    }

    /** Writes an image's samples as they are, with texts under their keywords. */
    public static void write(BufferedImage image, Map<String, String> texts, OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadataNode entries = new IIOMetadataNode("tEXt");
        texts.keySet().stream().sorted().forEach(keyword -> {
            IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
            entry.setAttribute("keyword", keyword);
            entry.setAttribute("value", texts.get(keyword));
            entries.appendChild(entry);
        });
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        root.appendChild(entries);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(METADATA_FORMAT, root);
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
    }
}
