package org.diorama.assets.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Programs;
import org.diorama.base.Progress;
import org.diorama.testing.TestData;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeatFinderTest {
    private static final double TOLERANCE = 0.01;

    @ParameterizedTest
    @CsvSource({
        "50, 0.3, 1000, 22050",
        "60, 0, 1000, 44100",
        "77.7, 0.41, 3000, 48000",
        "100, 3.3, 500, 22050",
        "120, 0.013, 80, 44100",
        "128, 0.2, 1000, 8000",
        "143, 0.1, 2000, 22050",
        "174, 0.25, 1000, 22050",
        "200, 0.07, 1000, 22050"
    })
    void everyClickIsABeat(double tempo, double first, double hertz, int rate) {
        assertBeats(first, 60 / tempo, TOLERANCE, beats(20, rate, TestSounds.clicks(first, 60 / tempo, hertz)));
    }

    @Test
    void theBeatGoesOnThroughNoiseOffBeatsAndABreak() {
        Random noise = new Random(3);
        DoubleUnaryOperator drum = TestSounds.clicks(0.3, 0.55, 150);
        DoubleUnaryOperator hat = TestSounds.clicks(0.3 + 0.275, 0.55, 7000);
        assertBeats(
                0.3,
                0.55,
                0.025,
                beats(
                        20,
                        22_050,
                        time -> 0.02 * noise.nextGaussian()
                                + (time > 8.5 && time < 10.7
                                        ? 0
                                        : drum.applyAsDouble(time) + 0.3 * hat.applyAsDouble(time))));
    }

    /** The tempo rises evenly from 110 to 122. */
    @Test
    void beatsFollowATempoThatChanges() {
        DoubleUnaryOperator count = time -> (110 * time + 0.2 * time * time) / 60;
        DoubleUnaryOperator clicks = TestSounds.clicks(0, 0.5, 1000);
        List<Double> beats = beats(29.9, 22_050, time -> clicks.applyAsDouble(count.applyAsDouble(time) / 2));
        assertEquals(58, beats.size());
        for (int beat = 0; beat < beats.size(); beat++) {
            assertEquals(beat, count.applyAsDouble(beats.get(beat)), 2 * TOLERANCE);
        }
    }

    @Test
    void silenceATonePlainNoiseAndOneHitHaveNoBeats() {
        Random noise = new Random(5);
        assertEquals(List.of(), beats(10, 22_050, time -> 0));
        assertEquals(List.of(), beats(10, 22_050, TestSounds.tone(440, 0.5)));
        assertEquals(List.of(), beats(10, 22_050, time -> 0.1 * noise.nextGaussian()));
        assertEquals(List.of(), beats(3, 22_050, TestSounds.clicks(1, 99, 1000)));
        assertEquals(List.of(), beats(0.001, 22_050, time -> 0.5));
    }

    /** The piece is played at 130 beats a minute, with much syncopation. */
    @Test
    void realMusicGetsItsTempoFromEndToEnd() throws IOException {
        assumeTrue(Programs.find("ffmpeg").isPresent());
        List<Double> beats = SoundFiles.read(TestData.file("audio/Kevin_MacLeod_-_Vibe_Ace.ogg"), Progress.NONE)
                .beats();
        assertTrue(beats.size() > 125);
        double first = IntStream.range(0, beats.size())
                .mapToDouble(beat -> beats.get(beat) - beat * 60 / 130.0)
                .average()
                .orElseThrow();
        for (int beat = 0; beat < beats.size(); beat++) {
            assertEquals(first + beat * 60 / 130.0, beats.get(beat), 0.035);
        }
    }

    private static List<Double> beats(double seconds, int rate, DoubleUnaryOperator wave) {
        return new Sound(new Samples(TestSounds.samples(seconds, rate, wave), 1, rate), Progress.NONE).beats();
    }

    private static void assertBeats(double first, double period, double tolerance, List<Double> beats) {
        assertEquals((int) Math.ceil((20 - first) / period), beats.size(), beats.toString());
        for (int beat = 0; beat < beats.size(); beat++) {
            assertEquals(first + beat * period, beats.get(beat), tolerance, beats.toString());
        }
    }
}
