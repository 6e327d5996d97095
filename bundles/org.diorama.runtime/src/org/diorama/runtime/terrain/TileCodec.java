package org.diorama.runtime.terrain;

import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * How tiles of one type are stored without loss. Each 32-bit value is replaced by its residual, which says how it
 * differs from what its neighbours predict. The residuals' bytes are sorted into four planes, lowest first, and
 * deflated. Only the editor encodes.
 */
public abstract class TileCodec<T extends Tile> {
    /** No tile's encoding is as long as this. */
    public static final int MOST_BYTES = 5 * Tile.SIZE * Tile.SIZE;

    /** A residual is the zigzag code of the difference between a float's bits and their {@link #prediction}. */
    public static final TileCodec<HeightTile> FLOATS = new TileCodec<>(HeightTile.class) {
        @Override
        public HeightTile tile(Region place, int[] bits) {
            float[] values = new float[bits.length];
            for (int i = 0; i < bits.length; i++) {
                values[i] = Float.intBitsToFloat(bits[i]);
            }
            return new HeightTile(place.width(), values);
        }

        @Override
        public HeightTile decode(byte[] encoded, Region place) throws DataFormatException {
            int[] bits = inflate(encoded, place.area(), false);
            int width = place.width();
            for (int row = 0; row < bits.length; row += width) {
                for (int x = 0; x < width; x++) {
                    int residual = bits[row + x];
                    bits[row + x] = (residual >>> 1 ^ -(residual & 1)) + prediction(bits, row, x, width);
                }
            }
            HeightTile tile = tile(place, bits);
            if (!Float.isFinite(tile.min()) || !Float.isFinite(tile.max())) {
                throw new DataFormatException("a height is not finite");
            }
            return tile;
        }
    };

    /** A residual is a value XOR the one before it. A uniform tile has a single value. */
    public static final TileCodec<PackedTile> PACKED = new TileCodec<>(PackedTile.class) {
        @Override
        public PackedTile tile(Region place, int[] bits) {
            return bits.length == 1
                    ? PackedTile.uniform(place.width(), place.depth(), bits[0])
                    : PackedTile.of(place.width(), bits);
        }

        @Override
        public PackedTile decode(byte[] encoded, Region place) throws DataFormatException {
            int[] values = inflate(encoded, place.area(), true);
            for (int i = 1; i < values.length; i++) {
                values[i] ^= values[i - 1];
            }
            return tile(place, values);
        }
    };

    private final Class<T> type;

    private TileCodec(Class<T> type) {
        this.type = type;
    }

    /** Makes a tile of the region's size from the bits of its values, and takes over the array. */
    public abstract T tile(Region place, int[] bits);

    public abstract T decode(byte[] encoded, Region place) throws DataFormatException;

    public final T cast(Tile tile) {
        return type.cast(tile);
    }

    /**
     * Predicts a value as left plus above minus above left, where what lies outside the tile counts as 0.
     *
     * @param row the index of the first value in its row
     */
    public static int prediction(int[] bits, int row, int x, int width) {
        int at = row + x;
        if (row == 0 || x == 0) {
            return at == 0 ? 0 : bits[row == 0 ? at - 1 : at - width];
        }
        return bits[at - 1] + bits[at - width] - bits[at - width - 1];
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
