package org.diorama.terrain.file;

import java.util.Arrays;
import java.util.zip.Deflater;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;

/** Encodes tiles as their {@link TileCodec} decodes them. */
final class TileEncoder {
    private TileEncoder() {}

    static byte[] encode(Tile tile) {
        int[] bits = tile.bits();
        int[] residuals = new int[bits.length];
        if (tile instanceof HeightTile) {
            int width = tile.width();
            for (int row = 0; row < bits.length; row += width) {
                for (int x = 0; x < width; x++) {
                    int difference = bits[row + x] - TileCodec.prediction(bits, row, x, width);
                    residuals[row + x] = difference << 1 ^ difference >> 31;
                }
            }
        } else {
            Arrays.setAll(residuals, i -> i == 0 ? bits[0] : bits[i] ^ bits[i - 1]);
        }
        return deflate(residuals);
    }

    private static byte[] deflate(int[] values) {
        byte[] planes = new byte[4 * values.length];
        for (int plane = 0; plane < 4; plane++) {
            for (int i = 0; i < values.length; i++) {
                planes[plane * values.length + i] = (byte) (values[i] >> 8 * plane);
            }
        }
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(planes);
            deflater.finish();
            byte[] encoded = new byte[planes.length + planes.length / 8 + 64];
            return Arrays.copyOf(encoded, deflater.deflate(encoded));
        } finally {
            deflater.end();
        }
    }
}
