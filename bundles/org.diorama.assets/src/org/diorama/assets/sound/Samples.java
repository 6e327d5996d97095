package org.diorama.assets.sound;

/**
 * Sound as numbers. A frame holds one sample of each channel. The array is never changed.
 *
 * @param values frame after frame
 * @param channels 1, or 2 for left and right
 * @param rate frames a second
 */
public record Samples(short[] values, int channels, int rate) {

    /** The sample that stands for a level of 1. */
    public static final float FULL = 32768;

    /** Returns the sample nearest to a level, which is cut off beyond -1 and 1. */
    public static short of(float level) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(level * FULL)));
    }

    public int frames() {
        return values.length / channels;
    }

    /** Returns the length in seconds. */
    public double duration() {
        return (double) frames() / rate;
    }

    /** Returns a new array with the mean level of the channels in each frame. */
    float[] mono() {
        float[] levels = new float[frames()];
        for (int frame = 0; frame < levels.length; frame++) {
            levels[frame] = (values[frame * channels] + values[frame * channels + channels - 1]) / (2 * FULL);
        }
        return levels;
    }
}
