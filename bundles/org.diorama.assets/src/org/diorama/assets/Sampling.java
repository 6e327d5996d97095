package org.diorama.assets;

/**
 * How an image is read between its pixels and beyond its edges.
 *
 * @param smooth whether neighbouring pixels are blended
 * @param mipmapped whether it is averaged from afar
 * @param anisotropic whether it stays sharp at a slant, where the graphics card can do that
 */
public record Sampling(boolean smooth, boolean mipmapped, boolean anisotropic, Wrap across, Wrap down) {
    public static final Sampling BEST = new Sampling(true, true, true, Wrap.REPEAT, Wrap.REPEAT);
    public static final Sampling CLAMPED = new Sampling(true, true, true, Wrap.CLAMP, Wrap.CLAMP);

    /** What lies beyond an edge. */
    public enum Wrap {
        REPEAT(10_497),
        MIRROR(33_648),
        CLAMP(33_071);

        private final int code;

        Wrap(int code) {
            this.code = code;
        }

        /** Returns the mode's number in glTF and OpenGL. */
        public int code() {
            return code;
        }

        /** Returns the pixel that a coordinate, in widths of the image, falls on. */
        int pixel(double coordinate, int size) {
            long at = (long) Math.floor(coordinate * size);
            int folded = Math.floorMod(at, 2 * size);
            return switch (this) {
                case REPEAT -> folded % size;
                case MIRROR -> Math.min(folded, 2 * size - 1 - folded);
                case CLAMP -> (int) Math.max(0, Math.min(size - 1, at));
            };
        }
    }
}
