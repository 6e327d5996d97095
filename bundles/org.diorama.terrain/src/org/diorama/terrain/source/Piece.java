package org.diorama.terrain.source;

import org.diorama.terrain.field.Plot;

/**
 * All that a layer does in one tile of samples. It is a value: a tile is computed again only if its piece differs from
 * the last, or if what lies below has changed. Its methods may be slow, since their results are kept, and may run on
 * any thread.
 */
public interface Piece {
    /** Turns the stored heights below into a new array. */
    @FunctionalInterface
    interface Relief {
        float[] applyTo(float[] below);

        /** Returns the relief that adds stored heights. */
        static Relief adding(float[] rises) {
            return below -> {
                float[] sums = new float[below.length];
                for (int i = 0; i < sums.length; i++) {
                    sums[i] = below[i] + rises[i];
                }
                return sums;
            };
        }
    }

    /**
     * What is laid over a channel other than the heights. Each array has an element for each sample, or one for them
     * all.
     *
     * @param covers from 0 to 1
     */
    record Coat(int[] values, float[] covers) {
        private static final float[] FULL = {1};

        public static Coat full(int... values) {
            return new Coat(values, FULL);
        }
    }

    default Relief relief(Plot plot) {
        return float[]::clone;
    }

    default Coat coat(Plot plot) {
        return new Coat(new int[1], new float[1]);
    }
}
