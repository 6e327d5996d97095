package org.diorama.assets.sound;

import java.util.List;

/** The sounds of a scene, mixed. What it gives is a function of the scene's time. */
public record Soundtrack(List<PlacedSound> sounds) {

    public static final Soundtrack SILENT = new Soundtrack(List.of());

    /** Returns the time at which the last sound ends, in seconds. */
    public double end() {
        return sounds.stream().mapToDouble(PlacedSound::end).max().orElse(0);
    }

    /** Returns the mix in a scene that ends at a time. A sound that the end cuts off does its fading out there. */
    public Soundtrack fadingBy(double end) {
        return new Soundtrack(sounds.stream().map(sound -> sound.fadingBy(end)).toList());
    }

    /** Whether any sound plays between two times. */
    public boolean playsBetween(double from, double to) {
        return sounds.stream().anyMatch(sound -> sound.start() < to && sound.end() > Math.max(from, sound.start()));
    }

    /**
     * Adds the left and right levels of some frames to an array.
     *
     * @param time of the scene at the first of the frames
     * @param step the seconds of the scene from one frame to the next
     */
    public void mix(double time, double step, float[] stereo, int firstFrame, int frames) {
        for (PlacedSound placed : sounds) {
            if (placed.start() < time + frames * step && placed.end() > time) {
                placed.mix(time, step, stereo, firstFrame, frames);
            }
        }
    }

    /**
     * Returns what a meter of one band of a {@link Spectrum} shows at a time, from 0 to 1. Each sound is measured
     * against its own loudest moment in that band, whatever its volume, and the highest counts.
     *
     * @param release the seconds that the meter takes to fall to 0
     */
    public float meter(int band, double time, double release) {
        float shown = 0;
        for (int i = 0; i < sounds.size(); i++) {
            shown = Math.max(shown, sounds.get(i).meter(band, time, release));
        }
        return shown;
    }
}
