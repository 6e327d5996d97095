package org.diorama.scene.sound;

import org.diorama.assets.sound.Mixdown;
import org.diorama.base.Numbers;
import org.diorama.scene.sound.SoundPlayer.Cue;
import org.eclipse.jdt.annotation.Nullable;

/** Works out, block by block, what a device must play to be in step with the playhead. It is for one thread. */
final class SoundFeed {

    static final int RATE = Mixdown.USUAL_RATE;

    /** The frames of a block, which lasts 10 ms. */
    static final int BLOCK = RATE / 100;

    /** A playhead that is moved by hand plays this many blocks from where it is put. */
    private static final int SCRUB_BLOCKS = 8;

    /** At a jump, the old place fades into the new over this many frames. */
    private static final int CROSS_FADE = RATE / 500;

    /** Sound that is further from the playhead than this many seconds of the clock jumps there. */
    private static final double MOST_LAG = 0.08;

    /** A device's clock drifts from the computer's. The pace follows by up to this share, which nobody hears. */
    private static final double MOST_CORRECTION = 0.002;

    private static final long NANOS_UNNOTICED = 10_000_000;

    private @Nullable Cue sounding;

    /** The scene's time at the next frame. */
    private double position;

    private int scrubbed;

    /**
     * Returns the next block's left and right levels, or null once there is nothing more to play.
     *
     * @param heardAt when the block will begin to be heard, in the nanoseconds of the cue's clock
     */
    float @Nullable [] next(@Nullable Cue cue, long heardAt) {
        Cue before = sounding;
        double beforePosition = position;
        double step = 1.0 / RATE;
        boolean jumps = cue != before;
        if (cue != null && cue.isPlaying()) {
            double due = cue.timeAt(heardAt);
            double lag = cue.lagOf(position, due);
            jumps = before == null || !before.isPlaying() || cue.seeks() != before.seeks() || Math.abs(lag) > MOST_LAG;
            if (jumps) {
                // A hit at the playhead is not skipped for the moment that a cue takes to get here.
                position = heardAt - cue.nanos() < NANOS_UNNOTICED ? cue.time() : due;
            }
            step *= cue.speed() * (jumps ? 1 : 1 + Numbers.clamp(lag / 4, -MOST_CORRECTION, MOST_CORRECTION));
        } else if (cue != null && jumps) {
            position = cue.time();
            scrubbed = 0;
        }
        sounding = cue;
        boolean startsScene = position == 0;
        float[] block = new float[2 * BLOCK];
        if (cue != null) {
            position = mix(cue, position, step, block, BLOCK);
        }
        if (jumps && before != null) {
            float[] old = new float[2 * CROSS_FADE];
            mix(before, beforePosition, before.speed() / RATE, old, CROSS_FADE);
            blend(old, block);
        } else if (jumps && !startsScene) {
            blend(new float[2 * CROSS_FADE], block);
        }
        scrubbed++;
        return cue == null && before == null ? null : block;
    }

    /** Whether a cue that only scrubs has played for its time. */
    boolean hasFinished(Cue cue) {
        return cue == sounding && !cue.isPlaying() && scrubbed >= SCRUB_BLOCKS;
    }

    /** Mixes frames from a time on, round the loop, and returns the time that follows them. */
    private static double mix(Cue cue, double from, double step, float[] levels, int frames) {
        double time = from;
        for (int done = 0; done < frames; ) {
            double left = cue.isPlaying() ? (cue.range().end() - time) / step : frames;
            if (left <= 0 && !cue.loops()) {
                return time + (frames - done) * step;
            }
            int count = (int) Numbers.clamp(Math.ceil(left), 1, frames - done);
            cue.soundtrack().mix(time, step, levels, done, count);
            done += count;
            time = cue.wrapped(time + count * step);
        }
        return time;
    }

    private static void blend(float[] old, float[] block) {
        for (int i = 0; i < old.length; i++) {
            block[i] = old[i] + (block[i] - old[i]) * (i / 2) / CROSS_FADE;
        }
    }
}
