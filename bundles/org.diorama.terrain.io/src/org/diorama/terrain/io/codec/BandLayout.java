package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.grid.GridSize;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Where the samples of one band lie in a file that is not compressed. All distances are in bytes.
 *
 * @param start the place of the first sample
 * @param columnStep the distance from a sample to the next in its row
 * @param rowStep the distance from a row to the next
 */
record BandLayout(GridSize size, NumberType type, ByteOrder order, long start, int columnStep, long rowStep) {
    /** Returns the layout of a file that holds nothing but the band. */
    static BandLayout plain(GridSize size, NumberType type, ByteOrder order) {
        return new BandLayout(size, type, order, 0, type.bytes(), (long) size.width() * type.bytes());
    }

    DecodedGrid read(BinaryFile file, @Nullable Region wanted, Progress progress) throws IOException {
        double needed = start + (size.depth() - 1.0) * rowStep + (size.width() - 1.0) * columnStep + type.bytes();
        if (needed > file.length()) {
            throw file.refusal("it has " + Numbers.count(file.length()) + " bytes, and the " + size
                    + " samples of its header need " + Numbers.count((long) needed) + ", so it may be cut short");
        }
        DecodedGrid decoded = new DecodedGrid(file.path(), size, wanted);
        decoded.setType(type);
        Region window = decoded.window;
        file.setOrder(order);
        for (int y = window.y0(); y < window.y1(); y++) {
            progress.step((double) (y - window.y0()) / window.depth());
            ByteBuffer row = file.read(
                    start + y * rowStep + (long) window.x0() * columnStep,
                    (window.width() - 1L) * columnStep + type.bytes());
            for (int x = 0; x < window.width(); x++) {
                decoded.set(window.x0() + x, y, (float) type.value(type.bits(row, x * columnStep)));
            }
        }
        return decoded;
    }
}
