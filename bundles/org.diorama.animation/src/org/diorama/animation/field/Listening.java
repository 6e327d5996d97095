package org.diorama.animation.field;

import org.diorama.assets.sound.Soundtrack;
import org.diorama.assets.sound.Spectrum;
import org.diorama.base.Numbers;

/**
 * How a field takes its weights from a scene's sound.
 *
 * @param lowest with highest, the frequencies whose level gives one weight for all places, in hertz
 * @param decay the seconds that a weight takes to fall after a hit
 */
public record Listening(double lowest, double highest, double decay) {

    public static final Listening NONE = new Listening(0, 0, 1);

    /** Returns the highest meter among the bands from lowest to highest. */
    float level(Soundtrack sound, double time) {
        float level = 0;
        int last = Spectrum.bandOf(Math.max(lowest, highest));
        for (int band = Spectrum.bandOf(Math.min(lowest, highest)); band <= last; band++) {
            level = Math.max(level, sound.meter(band, time, decay));
        }
        return level;
    }

    /** Writes the levels of all bands, spread along X from the bass at -0.5 to the treble at 0.5. */
    void spread(Soundtrack sound, double time, Block block, float[] weights) {
        float[] meters = block.spare[0];
        for (int band = 0; band < Spectrum.BANDS; band++) {
            meters[band] = sound.meter(band, time, decay);
        }
        for (int i = 0; i < block.count(); i++) {
            float place = (float) Numbers.clamp(block.local[0][i] + 0.5, 0, 1) * (Spectrum.BANDS - 1);
            int below = Math.min((int) place, Spectrum.BANDS - 2);
            weights[i] = meters[below] + (place - below) * (meters[below + 1] - meters[below]);
        }
    }
}
