package org.diorama.assets.sound;

import java.util.Arrays;

/** Reads a sound between its samples and at any pace, through a sinc function under a Hann window. */
final class Resampler {

    /** The zeros of the function on each side. */
    private static final int LOBES = 12;

    private static final int ENTRIES_PER_LOBE = 256;

    /** The function widens with the pace, to keep out what would be too high, but no further than this. */
    private static final double WIDEST = 8;

    private static final float[] KERNEL = kernel();

    private Resampler() {}

    /**
     * Adds the left and right levels at a place to two neighbours in an array.
     *
     * @param place in frames
     * @param pace the frames from one place that is read to the next
     */
    static void add(Samples samples, double place, double pace, double gain, float[] target, int index) {
        double width = Math.max(1, Math.min(WIDEST, pace));
        int first = (int) Math.max(0, Math.ceil(place - LOBES * width));
        int last = (int) Math.min(samples.frames() - 1, Math.floor(place + LOBES * width));
        short[] values = samples.values();
        int channels = samples.channels();
        double entriesPerFrame = ENTRIES_PER_LOBE / width;
        float left = 0;
        float right = 0;
        for (int frame = first; frame <= last; frame++) {
            float at = (float) (Math.abs(frame - place) * entriesPerFrame);
            int entry = (int) at;
            float weight = KERNEL[entry] + (at - entry) * (KERNEL[entry + 1] - KERNEL[entry]);
            left += weight * values[frame * channels];
            right += weight * values[frame * channels + channels - 1];
        }
        float scale = (float) (gain / width / Samples.FULL);
        target[index] += left * scale;
        target[index + 1] += right * scale;
    }

    private static float[] kernel() {
        float[] kernel = new float[LOBES * ENTRIES_PER_LOBE + 1];
        kernel[0] = 1;
        for (int entry = 1; entry < kernel.length; entry++) {
            double angle = Math.PI * entry / ENTRIES_PER_LOBE;
            kernel[entry] = (float) (StrictMath.sin(angle) / angle * (1 + StrictMath.cos(angle / LOBES)) / 2);
        }
        return Arrays.copyOf(kernel, kernel.length + 1);
    }
}
