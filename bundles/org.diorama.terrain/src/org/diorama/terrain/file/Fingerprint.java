package org.diorama.terrain.file;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.diorama.runtime.terrain.Tile;
import org.eclipse.jdt.annotation.Nullable;

/** Recognises a tile's encoding in a file, so that saving can copy it and need not compress the tile again. */
record Fingerprint(long crc, long size) {
    private static final Map<Tile, Fingerprint> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    static Fingerprint of(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return new Fingerprint(crc.getValue(), bytes.length);
    }

    static Fingerprint of(ZipEntry entry) {
        return new Fingerprint(entry.getCrc(), entry.getSize());
    }

    /** Returns the fingerprint of the bytes that the tile was last read from or written as, if there are any. */
    static @Nullable Fingerprint known(Tile tile) {
        return KNOWN.get(tile);
    }

    void rememberFor(Tile tile) {
        KNOWN.put(tile, this);
    }
}
