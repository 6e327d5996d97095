package org.diorama.animation.field;

/**
 * Smooth noise in space and time: waves in three directions, each bent by another. Unlike a lattice's, it vectorises.
 */
public final class Eddies {
    /** Each row is a wave's frequency along x, y, z and time. The even rows bend the odd ones. */
    private static final double[][] WAVES = {
        {0.31, 0.67, -0.43, 0.71}, {0.23, -0.41, 0.59, 1.0},
        {-0.71, 0.29, 0.37, -0.59}, {0.53, 0.19, 0.47, 0.83},
        {0.41, -0.37, 0.73, 0.47}, {-0.43, 0.61, 0.17, -0.91}
    };

    /** The most by which a wave is bent, in turns. */
    private static final double BEND = 0.3;

    private Eddies() {}

    /**
     * Writes one of three noises, from -1 to 1, at a block's local positions. Its features are about one unit wide.
     *
     * @param phase grows by about 1 for each swing
     */
    public static void sample(Block block, int axis, double phase, float[] result, float[] scratch) {
        wave(block, 2 * axis, phase, scratch);
        block.sine(scratch);
        wave(block, 2 * axis + 1, phase, result);
        block.add(result, BEND, scratch);
        block.sine(result);
    }

    private static void wave(Block block, int row, double phase, float[] result) {
        double[] wave = WAVES[row];
        block.combine(block.local, wave[0], wave[1], wave[2], (wave[3] * phase + 0.37 * row) % 1, result);
    }
}
