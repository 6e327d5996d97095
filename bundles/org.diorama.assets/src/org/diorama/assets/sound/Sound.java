package org.diorama.assets.sound;

import java.util.List;
import org.diorama.base.Progress;

/** What a sound file holds, with all that is found out about it. It never changes, and equals only itself. */
public final class Sound {

    private final Samples samples;
    private final Waveform waveform;
    private final Spectrum spectrum;
    private final List<Double> beats;

    public Sound(Samples samples, Progress progress) {
        this.samples = samples;
        waveform = new Waveform(samples);
        spectrum = new Spectrum(samples, progress);
        beats = BeatFinder.find(spectrum);
    }

    public Samples samples() {
        return samples;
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
