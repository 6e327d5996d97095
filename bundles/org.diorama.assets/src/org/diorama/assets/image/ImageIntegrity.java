package org.diorama.assets.image;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.diorama.assets.EncodedImage;
import org.diorama.assets.FileBytes;

/** Tells whether an image's file is whole, without decoding it or holding it in memory. */
final class ImageIntegrity {
    private static final int PNG_SIGNATURE = 8;
    private static final int PNG_END = 0x49454e44;
    private static final int TGA_HEADER = 18;
    private static final int FIRST_PACKED_TGA = 9;

    private ImageIntegrity() {}

    /** Returns false if the file may be damaged. One in a format that gives no such sign passes. */
    static boolean seemsWhole(FileBytes bytes, String mediaType, long pixels) {
        try (DataInputStream in = new DataInputStream(bytes.open())) {
            return switch (mediaType) {
                case EncodedImage.PNG -> hasSoundChunks(in, bytes.length());
                case EncodedImage.WEBP -> Integer.reverseBytes((int) in.readLong()) + 8L <= bytes.length();
                case "image/dds" -> pixels / 2 < bytes.length();
                case "image/tga" -> {
                    byte[] header = in.readNBytes(TGA_HEADER);
                    yield header[2] >= FIRST_PACKED_TGA || pixels * (header[16] / 8) < bytes.length();
                }
                default -> true;
            };
        } catch (IOException endsEarly) {
            return false;
        }
    }

    private static boolean hasSoundChunks(DataInputStream in, long length) throws IOException {
        byte[] buffer = new byte[1 << 16];
        in.skipNBytes(PNG_SIGNATURE);
        for (long at = PNG_SIGNATURE; at < length; ) {
            long size = Integer.toUnsignedLong(in.readInt());
            at += 3 * Integer.BYTES + size;
            CRC32 sum = new CRC32();
            in.readFully(buffer, 0, Integer.BYTES);
            sum.update(buffer, 0, Integer.BYTES);
            boolean isEnd = ByteBuffer.wrap(buffer).getInt() == PNG_END;
            for (long left = size; left > 0 && at <= length; left -= buffer.length) {
                int count = (int) Math.min(left, buffer.length);
                in.readFully(buffer, 0, count);
                sum.update(buffer, 0, count);
            }
            if (at > length || in.readInt() != (int) sum.getValue()) {
                return false;
            } else if (isEnd) {
                return true;
            }
        }
        return false;
    }
}
