package org.diorama.assets.light;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** Reads images into linear light: Radiance files with their whole range, and all others as sRGB. */
public final class HdrFiles {
    private static final Pattern SIZE = Pattern.compile("([-+])Y +(\\d{1,9}) +\\+X +(\\d{1,9})");
    private static final int LONGEST_SIDE = 16_384;
    private static final int LONGEST_LINE = 4096;

    private final Path file;
    private final DataInputStream in;

    private HdrFiles(Path file, InputStream in) {
        this.file = file;
        this.in = new DataInputStream(in);
    }

    public static HdrImage read(Path file) throws InputException {
        try (InputStream in = open(file)) {
            if (in.read() == '#' && in.read() == '?') {
                return new HdrFiles(file, in).radiance();
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
        Pixels pixels = ImageFiles.read(file);
        Limits.requireMemory(file, 12L * pixels.width() * pixels.height());
        return HdrImage.of(pixels);
    }

    private static InputStream open(Path file) throws IOException {
        if (Limits.sizeOf(file) == 0) {
            throw new InputException(file, "the file is empty");
        }
        return new BufferedInputStream(Files.newInputStream(file));
    }

    /** Reads a Radiance file. The format is Ward's, from "Real Pixels" in Graphics Gems II. */
    private HdrImage radiance() throws IOException {
        line();
        for (String line = line(); !line.isEmpty(); line = line()) {
            if (line.startsWith("FORMAT=") && !line.endsWith("32-bit_rle_rgbe")) {
                throw new InputException(file, "it has " + line + ", and only 32-bit_rle_rgbe is read");
            }
        }
        Matcher size = SIZE.matcher(line());
        if (!size.matches()) {
            throw new InputException(file, "its size is missing, or its rows do not run from left to right");
        }
        int height = Integer.parseInt(size.group(2));
        int width = Integer.parseInt(size.group(3));
        if (width == 0 || height == 0) {
            throw new InputException(file, "it has no pixels");
        }
        Limits.requireAtMost(file, Math.max(width, height), LONGEST_SIDE, "pixels a side");
        Limits.requireMemory(file, 12L * width * height);
        float[] rgb = new float[3 * width * height];
        byte[] row = new byte[4 * width];
        for (int y = 0; y < height; y++) {
            readRow(row, width);
            int first = 3 * width * (size.group(1).equals("-") ? y : height - 1 - y);
            for (int i = 0; i < 3 * width; i++) {
                int exponent = row[i / 3 * 4 + 3] & 255;
                rgb[first + i] = exponent == 0 ? 0 : Math.scalb(row[i / 3 * 4 + i % 3] & 255, exponent - 136);
            }
        }
        return new HdrImage(width, height, rgb);
    }

    private void readRow(byte[] row, int width) throws IOException {
        in.readFully(row, 0, 4);
        if (width < 8 || row[0] != 2 || row[1] != 2 || row[2] < 0) {
            in.readFully(row, 4, row.length - 4);
            return;
        }
        if ((row[2] << 8 | row[3] & 255) != width) {
            throw new InputException(file, "a row has the wrong length");
        }
        for (int channel = 0; channel < 4; channel++) {
            for (int x = 0; x < width; ) {
                int code = in.readUnsignedByte();
                boolean repeats = code > 128;
                int end = x + (repeats ? code - 128 : code);
                if (end == x || end > width) {
                    throw new InputException(file, "a row has the wrong length");
                }
                byte repeated = repeats ? in.readByte() : 0;
                for (; x < end; x++) {
                    row[4 * x + channel] = repeats ? repeated : in.readByte();
                }
            }
        }
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.readUnsignedByte(); next != '\n'; next = in.readUnsignedByte()) {
            if (line.append((char) next).length() > LONGEST_LINE) {
                throw new InputException(file, "its header is damaged");
            }
        }
        return line.toString().strip();
    }
}
