package org.diorama.examples;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.diorama.assets.sound.Mixdown;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Samples;
import org.diorama.assets.sound.Sound;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Progress;

/**
 * Drums, a bass line and plucked chords in A minor, which end on one hit. The first beat is at 0. It uses only
 * arithmetic that Java fixes, so every machine writes the same bytes.
 */
final class BeatTrack {
    /** The seconds from one beat to the next: 120 a minute. */
    static final double BEAT = 0.5;

    private static final int RATE = 22_050;
    private static final int BEATS_PER_BAR = 4;

    /** The beats for which the closing hit rings. */
    private static final int RINGING = 4;

    /** For each bar, the bass and the chord's three notes, in semitones above the A of 55 Hz: Am, F, C and G. */
    private static final int[][] CHORDS = {{0, 24, 27, 31}, {-4, 24, 27, 32}, {3, 22, 27, 31}, {-2, 22, 26, 29}};

    private final double[] levels;
    private final Random noise = new Random(1);

    private BeatTrack(double seconds) {
        levels = new double[(int) Math.round(seconds * RATE)];
    }

    /** Returns the time of the closing hit in a track of this length. It is on a beat, about two seconds early. */
    static double closingHit(double seconds) {
        return Math.max(0, Math.floor(seconds / BEAT) - RINGING) * BEAT;
    }

    /** Returns a mono WAV file of this length. */
    static byte[] wav(double seconds) throws IOException {
        BeatTrack track = new BeatTrack(seconds);
        int beats = (int) Math.round(closingHit(seconds) / BEAT);
        for (int beat = 0; beat < beats; beat++) {
            track.playBeat(beat, beats - beat);
        }
        track.playClosingHit(closingHit(seconds));
        Sound sound = new Sound(track.samples(), Progress.NONE);
        Soundtrack whole = new Soundtrack(List.of(new PlacedSound(sound, 0, 0, 0, 1, true, 1, 0, 0.5)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Mixdown.smallest(whole, 0, seconds).writeWav(out, Progress.NONE);
        return out.toByteArray();
    }

    /** The first bar has no claps, and the last beats before the closing hit roll up to it. */
    private void playBeat(int beat, int left) {
        double time = beat * BEAT;
        int[] chord = CHORDS[left <= BEATS_PER_BAR ? 3 : beat / BEATS_PER_BAR % CHORDS.length];
        kick(time, 0.9);
        hat(time, 0.05, 0.015);
        hat(time + BEAT / 2, 0.11, beat % BEATS_PER_BAR == 3 ? 0.07 : 0.03);
        bass(time + BEAT / 2, chord[0] + 12, 0.22, 0.3);
        for (int quarter = 0; quarter < 4; quarter++) {
            double at = time + quarter * BEAT / 4;
            int step = 4 * beat + quarter;
            pluck(at, chord[1 + step % 3] + (step % 8 == 6 ? 24 : 12), quarter == 0 ? 0.13 : 0.08, 0.11);
            if (left == 1 || left == 2 && quarter % 2 == 0) {
                clap(at, 0.14 + 0.04 * quarter);
            } else if (quarter == 0 && beat % 2 == 1 && beat >= BEATS_PER_BAR) {
                clap(at, 0.3);
            }
        }
    }

    private void playClosingHit(double time) {
        kick(time, 1);
        clap(time, 0.3);
        hat(time, 0.16, 0.45);
        bass(time, 0, 1.8, 0.35);
        for (int note : new int[] {24, 31, 36, 39, 43}) {
            pluck(time, note, 0.11, 0.6);
        }
    }

    /** A sine whose pitch drops from 150 to 48 Hz. */
    private void kick(double time, double volume) {
        add(time, 0.45, t -> volume * decay(t, 0.11) * sine(48 * t + 102 * 0.025 * (1 - decay(t, 0.025))));
    }

    /** Noise less its own past, which leaves the high notes. */
    private void hat(double time, double volume, double ring) {
        double[] last = {0};
        add(time, 6 * ring, t -> {
            double before = last[0];
            last[0] = noise.nextDouble() * 2 - 1;
            return volume * decay(t, ring) * (last[0] - before);
        });
    }

    /** Noise around 1.4 kHz, in three quick bursts and a tail. */
    private void clap(double time, double volume) {
        double[] lows = {0, 0};
        add(time, 0.35, t -> {
            lows[0] += 0.5 * (noise.nextDouble() * 2 - 1 - lows[0]);
            lows[1] += 0.2 * (lows[0] - lows[1]);
            return 3 * volume * (t < 0.02 ? decay(t % 0.01, 0.004) : decay(t - 0.02, 0.055)) * (lows[0] - lows[1]);
        });
    }

    private void bass(double time, int note, double length, double volume) {
        add(time, length, t -> volume * Math.min(1, t / 0.008) * decay(t, length) * tone(note, t, 0.12));
    }

    /** A note with one echo, three quarters of a beat later. */
    private void pluck(double time, int note, double volume, double ring) {
        DoubleUnaryOperator wave = t -> volume * Math.min(1, t / 0.003) * decay(t, ring) * tone(note, t, ring / 2);
        add(time, 5 * ring, wave);
        add(time + 0.75 * BEAT, 5 * ring, t -> 0.3 * wave.applyAsDouble(t));
    }

    /** A note whose overtones die away. */
    private static double tone(int note, double t, double brightFor) {
        double turns = 55 * StrictMath.pow(2, note / 12.0) * t;
        return sine(turns) + decay(t, brightFor) * (0.5 * sine(2 * turns) + 0.25 * sine(3 * turns));
    }

    /** Adds a wave, as a function of the seconds since it began. Its last 20 ms fade. */
    private void add(double time, double length, DoubleUnaryOperator wave) {
        int first = (int) Math.round(time * RATE);
        for (int i = 0; i < length * RATE && first + i < levels.length; i++) {
            double t = (double) i / RATE;
            levels[first + i] += wave.applyAsDouble(t) * Math.min(1, (length - t) / 0.02);
        }
    }

    /** Rounds off the peaks, so that none is cut. */
    private Samples samples() {
        short[] values = new short[levels.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Samples.of((float) (0.9 * StrictMath.tanh(levels[i])));
        }
        return new Samples(values, 1, RATE);
    }

    private static double sine(double turns) {
        return StrictMath.sin(2 * Math.PI * turns);
    }

    private static double decay(double t, double seconds) {
        return StrictMath.exp(-t / seconds);
    }
}
