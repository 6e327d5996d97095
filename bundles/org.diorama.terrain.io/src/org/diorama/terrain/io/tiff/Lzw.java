package org.diorama.terrain.io.tiff;

import java.io.IOException;
import org.diorama.terrain.io.codec.Decompress;

/** The LZW decoder of TIFF 6.0, section 13. A string in its table is a run of what was already decoded. */
final class Lzw {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST_STRING = 258;
    private static final int NARROWEST = 9;
    private static final int WIDEST = 12;

    private Lzw() {}

    static byte[] decode(byte[] packed, int size) throws IOException {
        byte[] plain = new byte[size];
        int[] starts = new int[1 << WIDEST];
        int[] lengths = new int[1 << WIDEST];
        int next = FIRST_STRING;
        int width = NARROWEST;
        int bits = 0;
        int bitCount = 0;
        int previousLength = 0;
        for (int from = 0, to = 0; to < size; ) {
            for (; bitCount < width; bitCount += 8) {
                if (from == packed.length) {
                    throw Decompress.damaged();
                }
                bits = bits << 8 | packed[from++] & 0xff;
            }
            bitCount -= width;
            int code = bits >>> bitCount & (1 << width) - 1;
            if (code == CLEAR) {
                next = FIRST_STRING;
                width = NARROWEST;
                previousLength = 0;
                continue;
            }
            if (previousLength > 0 && next < starts.length) {
                starts[next] = to - previousLength;
                lengths[next++] = previousLength + 1;
                if (next + 1 == 1 << width && width < WIDEST) {
                    width++;
                }
            }
            if (code == END || code >= next) {
                throw Decompress.damaged();
            } else if (code < CLEAR) {
                plain[to++] = (byte) code;
                previousLength = 1;
            } else {
                previousLength = Math.min(lengths[code], size - to);
                for (int i = 0; i < previousLength; i++) {
                    plain[to++] = plain[starts[code] + i];
                }
            }
        }
        return plain;
    }
}
