package org.diorama.scene.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.SourceDataLine;
import org.diorama.assets.sound.PlacedSound;
import org.diorama.assets.sound.Samples;
import org.diorama.assets.sound.Sound;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Progress;
import org.diorama.scene.keys.PlayRange;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays into a line that keeps a clock of its own, and notes when each frame would be heard. The sound is a ramp, so a
 * frame's level tells the scene's time that it belongs to.
 */
class SoundPlayerTest {
    private static final int RATE = 48_000;
    private static final int LENGTH = 32;
    private static final int BUFFER = 3840;
    private static final Soundtrack RAMP = new Soundtrack(List.of(new PlacedSound(
            new Sound(new Samples(TestSounds.samples(LENGTH, 4000, t -> t / 33), 1, 4000), Progress.NONE),
            0,
            0,
            0,
            1,
            true,
            1,
            0,
            0)));

    private final float[] heard = new float[(LENGTH + 1) * RATE];
    private final TreeMap<Double, Runnable> events = new TreeMap<>();
    private final Queue<Runnable> thread = new ArrayDeque<>();
    private final SoundPlayer player = new SoundPlayer(this::open, this::nanos, thread::add, 1);
    private double now;
    private double queuedUntil;
    private double deviceRate = RATE;
    private boolean isPluggedIn = true;
    private boolean isOpen;
    private int attempts;
    private long seeks;

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1, 2})
    void playbackIsHeardFromThePlayheadAtItsSpeedUntilItPauses(double speed) {
        events.put(1.0, () -> play(3, speed, new PlayRange(0, 20), false));
        events.put(4.0, player::stop);
        run();
        assertHeard(0, 0.999, time -> 0, 0);
        assertHeard(1.003, 4, time -> 3 + speed * (time - 1), 0.003);
        assertHeard(4.1, 5, time -> 0, 0);
        assertFalse(isOpen);
    }

    @Test
    void aLoopIsHeardAgainWithoutAGapAndAnEndIsSilent() {
        events.put(0.0, () -> play(2.5, 1, new PlayRange(2, 3.2345), true));
        events.put(6.0, () -> play(9, 1, new PlayRange(0, 10), false));
        events.put(8.0, player::stop);
        run();
        for (int round = 1; round < 5; round++) {
            double begin = round * 1.2345 - 0.5;
            assertHeard(begin + 0.001, begin + 1.2335, time -> 2 + time - begin, 0.003);
        }
        assertHeard(6.1, 6.999, time -> time + 3, 0.003);
        assertHeard(7.001, 8, time -> 0, 0);
    }

    @Test
    void scrubbingPlaysAMomentFromWhereThePlayheadIsPut() {
        for (int step = 1; step <= 2; step++) {
            double time = 5.0 * step;
            events.put(
                    (double) step,
                    () -> player.follow(
                            new SoundPlayer.Cue(RAMP, time, nanos(), seeks++, false, 4, new PlayRange(0, 1), true)));
        }
        run();
        assertHeard(1.003, 1.08, time -> time + 4, 0.003);
        assertHeard(1.083, 1.999, time -> 0, 0);
        assertHeard(2.003, 2.08, time -> time + 8, 0.003);
    }

    /** Left alone, this device would be 30 ms off by the end. */
    @Test
    void aDeviceWhoseClockDriftsIsFollowedAndAStallIsCaughtUp() {
        deviceRate = 1.001 * RATE;
        events.put(0.0, () -> play(0, 1, new PlayRange(0, LENGTH), false));
        events.put(30.0, () -> now += 0.4);
        events.put(31.0, player::stop);
        run();
        assertHeard(0.01, 30, time -> time, 0.01);
        assertHeard(30.43, 31, time -> time, 0.012);
    }

    @Test
    void withoutADeviceNothingHappensAndOneThatComesLaterIsFound() {
        isPluggedIn = false;
        for (double time = 0; time < 7; time += 0.125) {
            events.put(time, () -> play(now, 1, new PlayRange(0, 20), false));
        }
        events.put(2.01, () -> isPluggedIn = true);
        events.put(7.0, () -> isPluggedIn = false);
        run();
        assertEquals(2, attempts);
        assertHeard(0, 4.99, time -> 0, 0);
        assertHeard(5.01, 7, time -> time, 0.012);
        assertFalse(isOpen);
    }

    @Test
    void aDeviceThatSwallowsAllAtOnceIsGivenUp() {
        deviceRate = 1000.0 * RATE;
        events.put(0.0, () -> play(0, 1, new PlayRange(0, 1), true));
        events.put(0.5, () -> assertFalse(isOpen));
        events.put(0.6, player::stop);
        run();
        assertEquals(1, attempts);
    }

    @Test
    void aSceneWithoutSoundOpensNoDevice() {
        player.follow(new SoundPlayer.Cue(Soundtrack.SILENT, 0, 0, 0, true, 1, new PlayRange(0, 1), true));
        assertTrue(thread.isEmpty());
    }

    private void play(double time, double speed, PlayRange range, boolean loops) {
        player.follow(new SoundPlayer.Cue(RAMP, time, nanos(), seeks++, true, speed, range, loops));
    }

    private long nanos() {
        return Math.round(now * 1e9);
    }

    private void run() {
        while (!events.isEmpty()) {
            waitUntil(events.firstKey());
            while (!thread.isEmpty()) {
                thread.remove().run();
            }
        }
    }

    private void waitUntil(double time) {
        while (!events.isEmpty() && events.firstKey() <= time) {
            now = Math.max(now, events.firstKey());
            events.pollFirstEntry().getValue().run();
        }
        now = Math.max(now, time);
    }

    private Optional<SourceDataLine> open() {
        attempts++;
        isOpen = isPluggedIn;
        Object line = Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "getBufferSize" -> 4 * BUFFER;
                    case "available" -> 4 * (BUFFER - (int) Math.max(0, (queuedUntil - now) * deviceRate));
                    case "write" -> write((byte[]) arguments[0]);
                    case "close" -> isOpen = false;
                    default -> null;
                });
        return isOpen ? Optional.of((SourceDataLine) line) : Optional.empty();
    }

    private int write(byte[] bytes) {
        waitUntil(queuedUntil - (BUFFER - bytes.length / 4) / deviceRate);
        queuedUntil = Math.max(queuedUntil, now);
        ByteBuffer frames = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < bytes.length; at += 4) {
            heard[(int) Math.round(queuedUntil * RATE)] = frames.getShort(at) * 33 / 32768f;
            queuedUntil += 1 / deviceRate;
        }
        return isPluggedIn ? bytes.length : 0;
    }

    private void assertHeard(double from, double to, DoubleUnaryOperator sceneTime, double tolerance) {
        assertEquals(0, TestSounds.largestError(heard, from, to, sceneTime), tolerance);
    }
}
