package org.diorama.terrain.io.codec;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A PNG file whose chunks have been checked, which ImageIO does not do. Samples never pass through a gamma curve. */
public final class PngImage {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    static final int FIRST_CHUNK = 8;
    private static final int CHUNK_FRAME = 12;
    static final int HEADER_END = 33;
    static final int COLOUR_TYPE_AT = 25;
    static final int PALETTE_TYPE = 3;
    private static final int[] CHANNELS_BY_TYPE = {1, 0, 3, 1, 2, 0, 4};

    private final Path file;
    private final ByteBuffer bytes;

    /** Reads the header alone, so that a size can be refused at once. */
    public PngImage(Path file, byte[] content) throws IOException {
        this.file = file;
        this.bytes = ByteBuffer.wrap(content);
        if (content.length < FIRST_CHUNK || bytes.getLong(0) != SIGNATURE) {
            throw new InputException(file, "it is not a PNG image");
        } else if (content.length < HEADER_END) {
            throw new EOFException();
        } else if (!text(FIRST_CHUNK + 4, 4).equals("IHDR") || colourType() >= CHANNELS_BY_TYPE.length) {
            throw new InputException(file, "its PNG header is damaged");
        }
    }

    public long width() {
        return Integer.toUnsignedLong(bytes.getInt(16));
    }

    public long height() {
        return Integer.toUnsignedLong(bytes.getInt(20));
    }

    /** Returns the largest value that {@link Rows#read} can give. */
    public int fullScale() {
        return colourType() == PALETTE_TYPE ? 255 : (1 << bitDepth()) - 1;
    }

    private int bitDepth() {
        return bytes.get(24) & 0xff;
    }

    private int colourType() {
        return bytes.get(COLOUR_TYPE_AT) & 0xff;
    }

    /** Checks every chunk's checksum, and returns the plain texts by their keywords. */
    public Map<String, String> texts() throws IOException {
        Map<String, String> texts = new HashMap<>();
        for (int at = FIRST_CHUNK; ; ) {
            int room = bytes.limit() - at - CHUNK_FRAME;
            if (room < 0 || Integer.compareUnsigned(bytes.getInt(at), room) > 0) {
                throw new EOFException();
            }
            int length = bytes.getInt(at);
            String type = text(at + 4, 4);
            CRC32 sum = new CRC32();
            sum.update(bytes.array(), at + 4, length + 4);
            boolean intact = (int) sum.getValue() == bytes.getInt(at + 8 + length);
            if (!intact && Character.isUpperCase(type.charAt(0))) {
                throw new InputException(file, "its image data is damaged: a checksum does not match");
            } else if (type.equals("IEND")) {
                return texts;
            } else if (intact && type.equals("tEXt")) {
                String[] parts = text(at + 8, length).split("\0", 2);
                texts.put(parts[0], parts[parts.length - 1]);
            }
            at += length + CHUNK_FRAME;
        }
    }

    private String text(int at, int length) {
        return new String(bytes.array(), at, length, StandardCharsets.ISO_8859_1);
    }

    /** The decoded pixels of an image, row by row. */
    @FunctionalInterface
    public interface Rows {
        /** Fills the array with red, green, blue and alpha for each pixel of a row. Grey fills all three colours. */
        void read(int y, int[] rgba);
    }

    public Rows decode(Progress progress) throws IOException {
        return decode(new Region(0, 0, (int) width(), (int) height()), progress);
    }

    /** Decodes a part of the image, whose rows then count from that part's top. */
    Rows decode(Region part, Progress progress) throws IOException {
        texts();
        Limits.requireMemory(
                file,
                (long) part.width() * part.depth() * CHANNELS_BY_TYPE[colourType()] * Math.max(1, bitDepth() / 8));
        BufferedImage image = readImage(part, progress);
        int bands = image.getRaster().getNumBands();
        int[] row = new int[image.getWidth() * bands];
        // ImageIO widens grey of few bits to 8 when one shade is declared transparent.
        int widening = bitDepth() < 8 && bands == 2 ? 255 / fullScale() : 1;
        int opaque = fullScale();
        IndexColorModel palette = colourType() == PALETTE_TYPE ? (IndexColorModel) image.getColorModel() : null;
        return (y, rgba) -> {
            image.getRaster().getPixels(0, y, image.getWidth(), 1, row);
            for (int i = 0; widening > 1 && i < row.length; i++) {
                row[i] /= widening;
            }
            for (int from = 0, to = 0; from < row.length; from += bands, to += 4) {
                if (palette != null) {
                    palette.getComponents(row[from], rgba, to);
                    rgba[to + 3] = palette.getAlpha(row[from]);
                } else {
                    rgba[to] = row[from];
                    rgba[to + 1] = row[bands < 3 ? from : from + 1];
                    rgba[to + 2] = row[bands < 3 ? from : from + 2];
                    rgba[to + 3] = bands % 2 == 0 ? row[from + bands - 1] : opaque;
                }
            }
        };
    }

    /** Returns all pixels in rows, as ARGB of 8 bits a channel. */
    public int[] argb(Progress progress) throws IOException {
        Rows rows = decode(progress);
        int width = (int) width();
        int[] pixels = new int[(int) (width * height())];
        int[] rgba = new int[4 * width];
        for (int y = 0; y < height(); y++) {
            rows.read(y, rgba);
            for (int i = 0; i < rgba.length; i++) {
                int level = (rgba[i] * 255 + fullScale() / 2) / fullScale();
                pixels[y * width + i / 4] |= level << (i % 4 == 3 ? 24 : 16 - 8 * (i % 4));
            }
        }
        return pixels;
    }

    private BufferedImage readImage(Region part, Progress progress) throws IOException {
        var watched = new ByteArrayInputStream(bytes.array()) {
            @Override
            @NonNullByDefault({})
            public synchronized int read(byte[] into, int offset, int length) {
                progress.step((double) pos / count);
                return super.read(into, offset, length);
            }
        };
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(watched)) {
            reader.setInput(in, true, true);
            ImageReadParam request = reader.getDefaultReadParam();
            request.setSourceRegion(new Rectangle(part.x0(), part.y0(), part.width(), part.depth()));
            return reader.read(0, request);
        } catch (IIOException e) {
            progress.step(1); // ImageIO wraps the exception that cancels.
            throw new InputException(file, "its image data is damaged", e);
        } finally {
            reader.dispose();
        }
    }
}
