package org.diorama.assets.sound;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Progress;

/** What a sound file holds, with all that is found out about it. It never changes, and equals only itself. */
public final class Sound {

    private static final int MOST_STRETCHES = 32;

    private final Samples samples;
    private final Waveform waveform;
    private final Spectrum spectrum;
    private final List<Double> beats;
    private final Map<Double, Stretch> stretches = new HashMap<>();

    public Sound(Samples samples, Progress progress) {
        this.samples = samples;
        waveform = new Waveform(samples);
        spectrum = new Spectrum(samples, progress);
        beats = BeatFinder.find(spectrum);
    }

    public Samples samples() {
        return samples;
    }

    /** Returns the sound at a speed and its own pitch. Those of the last few speeds are kept. */
    synchronized Stretch stretched(double speed) {
        if (stretches.size() > MOST_STRETCHES) {
            stretches.clear();
        }
        return stretches.computeIfAbsent(speed, same -> new Stretch(samples, speed));
    }

    public Waveform waveform() {
        return waveform;
    }

    public Spectrum spectrum() {
        return spectrum;
    }

    /** Returns the beats that were found, in seconds from the sound's beginning. */
    public List<Double> beats() {
        return beats;
    }
}
