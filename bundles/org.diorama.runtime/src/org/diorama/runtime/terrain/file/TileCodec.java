package org.diorama.runtime.terrain.file;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;

/**
 * Compresses a tile without loss. Each 32-bit value is replaced by how it differs from what its neighbours predict, the
 * bytes are sorted into four planes, lowest first, and those are deflated.
 */
public final class TileCodec {
    /** More than the encoding of any tile. */
    public static final int MOST_BYTES = 5 * Tile.SIZE * Tile.SIZE;

    private TileCodec() {}

    public static byte[] encode(Tile tile) {
        if (tile instanceof HeightTile heights) {
            float[] values = heights.values();
            int[] bits = new int[values.length];
            Arrays.setAll(bits, i -> Float.floatToRawIntBits(values[i]));
            int[] residuals = new int[bits.length];
            for (int row = 0; row < bits.length; row += tile.width()) {
                for (int x = 0; x < tile.width(); x++) {
                    int difference = bits[row + x] - predict(bits, row, x, tile.width());
                    residuals[row + x] = difference << 1 ^ difference >> 31;
                }
            }
            return deflate(residuals);
        }
        int[] values = ((PackedTile) tile).values();
        int[] residuals = new int[values.length];
        Arrays.setAll(residuals, i -> i == 0 ? values[0] : values[i] ^ values[i - 1]);
        return deflate(residuals);
    }

    static HeightTile decodeHeights(byte[] encoded, Region place) throws DataFormatException {
        int[] bits = inflate(encoded, place.area(), false);
        float[] values = new float[bits.length];
        int width = place.width();
        for (int row = 0; row < bits.length; row += width) {
            for (int x = 0; x < width; x++) {
                int residual = bits[row + x];
                bits[row + x] = (residual >>> 1 ^ -(residual & 1)) + predict(bits, row, x, width);
                values[row + x] = Float.intBitsToFloat(bits[row + x]);
            }
        }
        HeightTile tile = new HeightTile(width, values);
        if (!Float.isFinite(tile.min()) || !Float.isFinite(tile.max())) {
            throw new DataFormatException("a height is not finite");
        }
        return tile;
    }

    public static PackedTile decodePacked(byte[] encoded, Region place) throws DataFormatException {
        int[] values = inflate(encoded, place.area(), true);
        for (int i = 1; i < values.length; i++) {
            values[i] ^= values[i - 1];
        }
        return values.length == 1
                ? PackedTile.uniform(place.width(), place.depth(), values[0])
                : PackedTile.of(place.width(), values);
    }

    /** Left plus above minus above left, where what lies outside the tile counts as 0. */
    private static int predict(int[] bits, int row, int x, int width) {
        int at = row + x;
        if (row == 0 || x == 0) {
            return at == 0 ? 0 : bits[row == 0 ? at - 1 : at - width];
        }
        return bits[at - 1] + bits[at - width] - bits[at - width - 1];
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

    private static int[] inflate(byte[] encoded, int count, boolean mayBeUniform) throws DataFormatException {
        byte[] planes = new byte[4 * count + 1];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(encoded);
            int length = inflater.inflate(planes);
            if (!inflater.finished() || length != 4 * count && !(mayBeUniform && length == 4)) {
                throw new DataFormatException("wrong length");
            }
            int[] values = new int[length / 4];
            for (int plane = 0; plane < 4; plane++) {
                for (int i = 0; i < values.length; i++) {
                    values[i] |= (planes[plane * values.length + i] & 255) << 8 * plane;
                }
            }
            return values;
        } finally {
            inflater.end();
        }
    }
}
