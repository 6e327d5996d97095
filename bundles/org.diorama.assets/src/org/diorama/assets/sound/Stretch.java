package org.diorama.assets.sound;

import java.util.Arrays;
import org.diorama.base.Numbers;

/**
 * A sound at another speed and its own pitch. Short grains of it fade into each other, each taken from where it best
 * goes on from the last (Verhelst and Roelands, "An Overlap-Add Technique Based on Waveform Similarity", 1993). The
 * grains are chosen only as far as they are asked for. Any thread may use it.
 */
final class Stretch {

    private static final double SECONDS_BETWEEN_GRAINS = 0.025;

    /** A grain may come from this many seconds beside its place, which spans a wave of 42 Hz. */
    private static final double LEEWAY = 0.012;

    /** The first search looks at about this many samples a second. */
    private static final int COARSE_RATE = 4000;

    private final Samples samples;
    private final double speed;
    private final int hop;

    /** The frame of the sound at the middle of each grain that has been chosen. */
    private int[] middles = {0};

    private int chosen = 1;

    Stretch(Samples samples, double speed) {
        this.samples = samples;
        this.speed = speed;
        hop = (int) (SECONDS_BETWEEN_GRAINS * samples.rate());
    }

    /** Does as {@link Resampler#add}, for a place in the frames of the sound as it is stored. */
    void add(double place, double pace, double gain, float[] target, int index) {
        double stretched = place / speed;
        int grain = (int) (stretched / hop);
        double since = stretched - (double) grain * hop;
        double share = Numbers.smoothStep(since / hop);
        int[] known = middlesUpTo(grain + 1);
        Resampler.add(samples, known[grain] + since, pace / speed, gain * (1 - share), target, index);
        Resampler.add(samples, known[grain + 1] + since - hop, pace / speed, gain * share, target, index);
    }

    private synchronized int[] middlesUpTo(int grain) {
        if (grain >= middles.length) {
            middles = Arrays.copyOf(middles, 2 * grain);
        }
        int stride = Math.max(1, samples.rate() / COARSE_RATE);
        for (; chosen <= grain; chosen++) {
            int due = (int) Math.round(chosen * speed * hop) - hop;
            int roughly = mostAlike(middles[chosen - 1], due, (int) (LEEWAY * samples.rate() / stride), stride, stride);
            middles[chosen] = mostAlike(middles[chosen - 1], roughly, stride, 1, Math.max(1, stride / 3)) + hop;
        }
        return middles;
    }

    /** Returns the frame near another from which a hop's samples are most like those from a given one. */
    private int mostAlike(int given, int near, int stepsAside, int step, int stride) {
        int best = near;
        double bestLikeness = 0;
        for (int frame = near - stepsAside * step; frame <= near + stepsAside * step; frame += step) {
            double product = 0;
            double energy = 1;
            for (int i = 0; i < hop; i += stride) {
                double level = level(frame + i);
                product += level * level(given + i);
                energy += level * level;
            }
            if (product / Math.sqrt(energy) > bestLikeness) {
                bestLikeness = product / Math.sqrt(energy);
                best = frame;
            }
        }
        return best;
    }

    private int level(int frame) {
        int first = frame * samples.channels();
        short[] values = samples.values();
        return first < 0 || first >= values.length ? 0 : values[first] + values[first + samples.channels() - 1];
    }
}
