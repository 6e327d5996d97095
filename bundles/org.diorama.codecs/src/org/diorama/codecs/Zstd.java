package org.diorama.codecs;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Decodes Zstandard with aircompressor. */
public final class Zstd {
    private Zstd() {}

    /** Returns what the bytes hold, or the first {@code mostBytes} of it. */
    public static byte[] decode(byte[] compressed, int mostBytes) throws IOException {
        try (InputStream in = new ZstdInputStream(new ByteArrayInputStream(compressed))) {
            return in.readNBytes(mostBytes);
        } catch (IOException | RuntimeException e) {
            throw WasmProgram.damaged(e);
        }
    }
}
