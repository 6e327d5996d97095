package org.diorama.terrain.io.codec;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.diorama.codecs.Zstd;

/** The general compression methods of TIFF and OpenEXR. Each is told the size of its result. */
public final class Decompress {
    private Decompress() {}

    public static IOException damaged() {
        return new IOException("its compressed data is damaged");
    }

    /** Undoes zlib's deflate, and verifies its checksum. */
    public static byte[] zlib(byte[] packed, int size) throws IOException {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            byte[] plain = new byte[size];
            if (inflater.inflate(plain) < size || inflater.inflate(new byte[1]) == 0 && !inflater.finished()) {
                throw damaged();
            }
            return plain;
        } catch (DataFormatException e) {
            throw damaged();
        } finally {
            inflater.end();
        }
    }

    /** Undoes zlib's deflate where only a bound of the result's size is known. */
    public static byte[] zlibUpTo(byte[] packed, int mostBytes) throws IOException {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readNBytes(mostBytes);
        } catch (IOException e) {
            throw damaged();
        }
    }

    public static byte[] zstd(byte[] packed, int size) throws IOException {
        // Asking for one more byte makes the decoder reach the checksum.
        byte[] plain = Zstd.decode(packed, size + 1);
        if (plain.length < size) {
            throw damaged();
        }
        return Arrays.copyOf(plain, size);
    }

    /** Undoes TIFF's PackBits, in which a negative count repeats a byte. */
    public static byte[] packBits(byte[] packed, int size) throws IOException {
        return runs(packed, size, true);
    }

    /** Undoes OpenEXR's run lengths, in which a positive count repeats a byte. */
    public static byte[] runLengths(byte[] packed, int size) throws IOException {
        return runs(packed, size, false);
    }

    private static byte[] runs(byte[] packed, int size, boolean negativeRepeats) throws IOException {
        byte[] plain = new byte[size];
        int from = 0;
        for (int to = 0; to < size; ) {
            if (from + 1 >= packed.length) {
                throw damaged();
            }
            int code = packed[from++];
            if (negativeRepeats && code == Byte.MIN_VALUE) {
                continue;
            }
            boolean repeats = code < 0 == negativeRepeats;
            int count = Math.abs(code) + (repeats || negativeRepeats ? 1 : 0);
            if (count > size - to || !repeats && count > packed.length - from) {
                throw damaged();
            } else if (repeats) {
                Arrays.fill(plain, to, to + count, packed[from++]);
            } else {
                System.arraycopy(packed, from, plain, to, count);
                from += count;
            }
            to += count;
        }
        return plain;
    }
}
