package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.grid.GridSize;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the first band of a file of bare samples that a .hdr file describes: BIL, BIP, BSQ, FLT or ENVI. */
public final class BandFile {
    private static final int MOST_BANDS = 1024;

    private BandFile() {}

    /** What one kind of header says. Its methods throw an {@link IllegalArgumentException} where that is wrong. */
    interface Description {
        BandLayout layout() throws InputException;

        /** Adds the place, the voids and the scale of the heights. */
        void describe(DecodedGrid decoded);
    }

    /** Returns whether a .hdr file is ENVI's. Radiance's panoramas have the same extension. */
    public static boolean isEnvi(Path header) {
        try {
            return new HeaderFile(header).isEnvi;
        } catch (IOException unreadable) {
            return false;
        }
    }

    public static DecodedGrid read(Path path, Path headerPath, @Nullable Region wanted, Progress progress)
            throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            HeaderFile header = header(path, headerPath);
            Description description = header.isEnvi ? new EnviHeader(path, header) : new EsriHeader(file, header);
            DecodedGrid decoded = description.layout().read(file, wanted, progress);
            description.describe(decoded);
            decoded.sideFiles.add(headerPath);
            if (header.count(header.isEnvi ? "bands" : "nbands", 1) > 1) {
                decoded.notes.add(DecodedGrid.FIRST_BAND_GIVES_HEIGHTS);
            }
            return decoded;
        } catch (IllegalArgumentException e) {
            throw DecodedGrid.unreadableSide(path, headerPath, e);
        }
    }

    private static HeaderFile header(Path path, Path headerPath) throws InputException {
        try {
            return new HeaderFile(headerPath);
        } catch (IOException e) {
            throw DecodedGrid.unreadableSide(path, headerPath, e);
        }
    }

    /**
     * Returns the layout of the first of several bands.
     *
     * @param interleave bil, bip or bsq
     */
    static BandLayout layout(
            GridSize size, NumberType type, ByteOrder order, long start, long bands, String interleave) {
        if (bands < 1 || bands > MOST_BANDS) {
            throw new IllegalArgumentException(
                    "it gives " + bands + " bands, and 1 to " + MOST_BANDS + " are expected");
        }
        int columnStep = type.bytes() * (interleave.equals("bip") ? (int) bands : 1);
        long rowStep = (long) size.width() * type.bytes() * (interleave.equals("bsq") ? 1 : bands);
        return new BandLayout(size, type, order, start, columnStep, rowStep);
    }
}
