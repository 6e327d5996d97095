package org.diorama.scene.export.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPOutputStream;

/**
 * Compresses an instance texture without loss. Keys differ little from those before them; see docs/export-reference.md.
 */
final class PackedTexels {
    private static final int TEXEL_BYTES = 16;

    private PackedTexels() {}

    static byte[] of(byte[] texels) throws IOException {
        ByteBuffer words = ByteBuffer.wrap(texels).order(ByteOrder.LITTLE_ENDIAN);
        int count = texels.length / TEXEL_BYTES;
        byte[] planes = new byte[texels.length];
        for (int at = 0; at < texels.length; at += Integer.BYTES) {
            int change = words.getInt(at) - (at < TEXEL_BYTES ? 0 : words.getInt(at - TEXEL_BYTES));
            for (int i = 0; i < Integer.BYTES; i++) {
                planes[(at % TEXEL_BYTES + i) * count + at / TEXEL_BYTES] = (byte) (change >> Byte.SIZE * i);
            }
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(planes);
        }
        return packed.toByteArray();
    }
}
