package org.diorama.assets.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.diorama.base.Progress;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundtrackTest {
    private static final int RATE = 48_000;

    @Test
    void clipsAddUpWithTheirPlacesSpeedsVolumesAndFades() {
        DoubleUnaryOperator high = TestSounds.tone(9000, 0.3);
        Soundtrack track = new Soundtrack(List.of(
                new PlacedSound(sound(4, 22_050, TestSounds::sweep), 0.5, 1, 2, 1.25, false, 0.5, 0.25, 1),
                new PlacedSound(sound(1, 44_100, high, time -> 0), 2, 0, 0, 1, true, 2, 0, 0)));
        assertEquals(3, track.end(), 1e-9);
        float[] stereo = new float[2 * 4 * RATE];
        track.mix(0, 1.0 / RATE, stereo, 0, 4 * RATE);
        for (int frame = 0; frame < 4 * RATE; frame++) {
            double t = (double) frame / RATE;
            double fades = Math.max(0, Math.min(1, Math.min((t - 0.5) / 0.25, 2.5 - t)));
            double first = 0.5 * fades * TestSounds.sweep(1 + 1.25 * (t - 0.5));
            double second = t > 2 && t < 3 ? 2 * high.applyAsDouble(t - 2) : 0;
            if (Math.abs(Math.abs(t - 2.5) - 0.5) > 0.003) {
                assertEquals(first + second, stereo[2 * frame], 0.001);
                assertEquals(first, stereo[2 * frame + 1], 0.001);
            }
        }
    }

    /** A tone of 220 Hz stops at 2 s, and clicks follow. */
    @ParameterizedTest
    @ValueSource(doubles = {0.7, 1.25})
    void atAnotherSpeedTheToneKeepsItsPitchAndTheClicksTheirPlaces(double speed) {
        DoubleUnaryOperator tone = TestSounds.tone(220, 0.5);
        DoubleUnaryOperator clicks = TestSounds.clicks(2.5, 0.47, 900);
        Sound sound = sound(12, 44_100, time -> (time < 2 ? tone : clicks).applyAsDouble(time));
        float[] stereo = new float[2 * 18 * RATE];
        new Soundtrack(List.of(new PlacedSound(sound, 0, 0, 0, speed, true, 1, 0, 0)))
                .mix(0, 1.0 / RATE, stereo, 0, 18 * RATE);
        double cosines = 0;
        double sines = 0;
        for (int frame = RATE / 4; frame < RATE * 3 / 4; frame++) {
            cosines += stereo[2 * frame] * Math.cos(2 * Math.PI * 220 * frame / RATE);
            sines += stereo[2 * frame] * Math.sin(2 * Math.PI * 220 * frame / RATE);
        }
        assertEquals(0.5, 4 * Math.hypot(cosines, sines) / RATE, 0.01);
        for (double due = 2.5; due < 11.9; due += 0.47) {
            int frame = (int) ((due - 0.2) / speed * RATE);
            while (Math.abs(stereo[2 * frame]) < 0.25) {
                frame++;
            }
            assertEquals(due / speed, (double) frame / RATE, 0.025);
        }
    }

    @Test
    void whatSpeedMakesTooHighIsLeftOut() {
        float[] stereo = new float[2 * 1000];
        whole(sound(1, RATE, TestSounds.tone(20_000, 0.5))).mix(0.1, 2.0 / RATE, stereo, 0, 1000);
        for (float level : stereo) {
            assertEquals(0, level, 0.001);
        }
    }

    @Test
    void aToneHasItsAmplitudeInItsOwnBandAndLittleTwoOctavesAway() {
        for (int band = 0; band < Spectrum.BANDS; band++) {
            Spectrum spectrum = sound(1, 44_100, TestSounds.tone(Spectrum.frequency(band), 0.5))
                    .spectrum();
            assertEquals(band, Spectrum.bandOf(Spectrum.frequency(band)));
            assertEquals(0.5, spectrum.amplitudes(band)[150], 0.06);
            assertTrue(spectrum.amplitudes(band < 4 ? band + 4 : band - 4)[150] < 0.02);
        }
    }

    @Test
    void aMeterRisesWithTheSoundAndFallsEvenly() {
        DoubleUnaryOperator tone = TestSounds.tone(2000, 0.2);
        Soundtrack track = whole(sound(3, 22_050, time -> time >= 1 && time < 2 ? tone.applyAsDouble(time) : 0));
        int band = Spectrum.bandOf(2000);
        assertEquals(0, track.meter(band, 0.999, 0.4), 1e-6);
        assertEquals(1, track.meter(band, 1.01, 0.4), 0.01);
        assertEquals(0.75, track.meter(band, 2.1, 0.4), 0.01);
        assertEquals(0, track.meter(band, 2.42, 0.4), 0.01);
        assertEquals(0, track.meter(0, 1.5, 0.4), 0.02);
    }

    @Test
    void theWaveformHasThePeakAndMeanOfATone() {
        DoubleUnaryOperator tone = TestSounds.tone(1000, 0.8);
        Waveform waveform =
                sound(2, RATE, time -> time < 1 ? tone.applyAsDouble(time) : 0).waveform();
        assertEquals(0.8, waveform.between(0.2, 0.6).peak(), 0.001);
        assertEquals(0.8 / Math.sqrt(2), waveform.between(0.2, 0.6).mean(), 0.001);
        assertEquals(new Waveform.Span(0, 0), waveform.between(1.1, 5));
    }

    private static Soundtrack whole(Sound sound) {
        return new Soundtrack(List.of(new PlacedSound(sound, 0, 0, 0, 1, true, 1, 0, 0)));
    }

    private static Sound sound(double seconds, int rate, DoubleUnaryOperator... channels) {
        return new Sound(
                new Samples(TestSounds.samples(seconds, rate, channels), channels.length, rate), Progress.NONE);
    }
}
