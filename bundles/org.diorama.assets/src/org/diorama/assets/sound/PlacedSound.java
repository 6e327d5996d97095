package org.diorama.assets.sound;

import java.util.List;
import org.diorama.base.Numbers;

/**
 * A sound at its place in a scene's time. All times are in seconds.
 *
 * @param offset where in the sound it begins
 * @param length of the scene's time that it may take; 0 for all the rest of the sound
 * @param speed the seconds of the sound that pass in one of the scene
 */
public record PlacedSound(
        Sound sound,
        double start,
        double offset,
        double length,
        double speed,
        boolean keepsPitch,
        double volume,
        double fadeIn,
        double fadeOut) {

    /** A cut into the middle of a wave would click, so it fades for at least this long. */
    private static final double SHORTEST_FADE = 0.002;

    /** A time that a file has rounded may lie this far outside the clip whose edge it was. */
    private static final double ROUNDING = 1e-4;

    /** Returns the time of the scene at which it falls silent. */
    public double end() {
        double rest = Math.max(0, sound.samples().duration() - offset) / speed;
        return start + (length > 0 ? Math.min(length, rest) : rest);
    }

    PlacedSound fadingBy(double sceneEnd) {
        return fadeOut > 0 && start < sceneEnd && end() > sceneEnd
                ? new PlacedSound(sound, start, offset, sceneEnd - start, speed, keepsPitch, volume, fadeIn, fadeOut)
                : this;
    }

    public double toSoundTime(double sceneTime) {
        return offset + (sceneTime - start) * speed;
    }

    public double toSceneTime(double soundTime) {
        return start + (soundTime - offset) / speed;
    }

    /** Returns the scene's times of those of the sound's own times that lie in it. */
    public List<Double> within(List<Double> soundTimes) {
        return soundTimes.stream()
                .map(this::toSceneTime)
                .filter(time -> time > start - ROUNDING && time < end() + ROUNDING)
                .toList();
    }

    /** Returns the share of the volume that the fades leave at a time of the scene. It is 0 outside the clip. */
    public double fade(double time) {
        return time < start || time >= end() ? 0 : fadeWithin(time);
    }

    /** Does as {@link Soundtrack#mix}, for this sound alone. */
    void mix(double time, double step, float[] stereo, int firstFrame, int frames) {
        Samples samples = sound.samples();
        Stretch stretch = keepsPitch && speed != 1 ? sound.stretched(speed) : null;
        double pace = step * speed * samples.rate();
        for (int frame = 0; frame < frames; frame++) {
            double now = time + frame * step;
            double gain = volume * fade(now);
            double place = toSoundTime(now) * samples.rate();
            if (gain > 0 && stretch != null) {
                stretch.add(place, pace, gain, stereo, 2 * (firstFrame + frame));
            } else if (gain > 0) {
                Resampler.add(samples, place, pace, gain, stereo, 2 * (firstFrame + frame));
            }
        }
    }

    /** Returns {@link Spectrum#meter} at a time of the scene, with the fades and without the volume. */
    float meter(int band, double time, double release) {
        double share = fadeOut > 0 ? fade(time) : time < start ? 0 : fadeIn > 0 ? ramp(time - start, fadeIn) : 1;
        return (float) share
                * sound.spectrum().meter(band, toSoundTime(time), offset, toSoundTime(end()), release * speed);
    }

    private double fadeWithin(double time) {
        return ramp(time - start, Math.max(fadeIn, offset > 0 ? SHORTEST_FADE : 0))
                * ramp(end() - time, Math.max(fadeOut, SHORTEST_FADE));
    }

    private static double ramp(double seconds, double fade) {
        return fade == 0 ? 1 : Numbers.clamp(seconds / fade, 0, 1);
    }
}
