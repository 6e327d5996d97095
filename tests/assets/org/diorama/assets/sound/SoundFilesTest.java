package org.diorama.assets.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleUnaryOperator;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.testing.TestSounds;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFilesTest {
    private static final Optional<SoundConverter> FFMPEG = SoundConverter.find();
    private static final DoubleUnaryOperator LEFT = TestSounds::sweep;
    private static final DoubleUnaryOperator RIGHT = TestSounds.tone(330, 0.25);

    @TempDir
    Path folder;

    private Path plain;

    @BeforeEach
    void writePlainFile() throws IOException {
        plain = TestSounds.wav(folder.resolve("plain.wav"), 1, 44_100, LEFT, RIGHT);
    }

    /** Above 16 bits ffmpeg writes the extensible header. Into a pipe it writes sizes of 4 GB. */
    @ParameterizedTest
    @CsvSource({
        "-c:a pcm_u8 -f wav, 0.01",
        "-c:a pcm_s16le -metadata title=Odd -f wav, 0.0001",
        "-c:a pcm_s16le -write_bext 1 -rf64 auto -f wav, 0.0001",
        "-c:a pcm_s24le -f wav, 0.0001",
        "-c:a pcm_s32le -f wav, 0.0001",
        "-c:a pcm_f32le -f wav, 0.0001",
        "-c:a pcm_f64le -f wav, 0.0001",
        "-c:a pcm_s24le -ar 96000 -f wav, 0.001"
    })
    void wavFilesNeedNoOtherProgram(String options, double tolerance) throws Exception {
        assumeTrue(FFMPEG.isPresent());
        TestSounds.ffmpeg(plain, options + " saved.wav");
        Files.write(folder.resolve("piped.wav"), TestSounds.ffmpeg(plain, options + " -"));
        for (String name : new String[] {"saved.wav", "piped.wav"}) {
            assertHolds(decodeAlone(folder.resolve(name)), 1, tolerance);
        }
    }

    @Test
    void aiffNeedsNoOtherProgram() throws Exception {
        assumeTrue(FFMPEG.isPresent());
        TestSounds.ffmpeg(plain, "-c:a pcm_s24be a.aiff");
        assertHolds(decodeAlone(folder.resolve("a.aiff")), 1, 0.0001);
    }

    @ParameterizedTest
    @CsvSource({
        "a.flac, -sample_fmt s16, 0.0001",
        "a.mp3, -b:a 256k, 0.03",
        "a.ogg, -q:a 8, 0.03",
        "a.m4a, -b:a 256k, 0.05",
        "a.opus, -b:a 256k, 0.05",
        "a.wav, -c:a pcm_mulaw, 0.02",
        "a.wav, -rf64 always, 0.0001",
        "a.wav, -c:a adpcm_ms, 0.03"
    })
    void otherFilesComeThroughFfmpegAndBeginOnTime(String name, String options, double tolerance) throws Exception {
        assumeTrue(FFMPEG.isPresent());
        TestSounds.ffmpeg(plain, options + " " + name);
        Path file = Files.move(folder.resolve(name), folder.resolve("-i ä %d " + name));
        assertHolds(SoundFiles.read(file, Progress.NONE).samples(), 1, tolerance);
        assertTrue(refusal(file, Optional.empty()).contains("needs ffmpeg"));
    }

    @Test
    void aChunkOfOddLengthIsSkippedAndAFileThatEndsEarlyKeepsWhatItHas() throws IOException {
        byte[] bytes = Files.readAllBytes(plain);
        ByteBuffer odd = ByteBuffer.allocate(bytes.length + 12).order(ByteOrder.LITTLE_ENDIAN);
        odd.put(bytes, 0, 36)
                .put("iXML".getBytes(StandardCharsets.US_ASCII))
                .putInt(3)
                .putInt(0);
        odd.put(bytes, 36, bytes.length - 36).putInt(4, bytes.length + 4);
        assertHolds(decodeAlone(Files.write(plain, odd.array())), 1, 0.0001);
        assertHolds(decodeAlone(Files.write(plain, Arrays.copyOf(bytes, bytes.length / 2 + 1))), 0.5, 0.0001);
    }

    @Test
    void theCentreOfSurroundSoundGoesToBothSidesAndItsBassToNeither() throws IOException {
        Samples samples =
                decodeAlone(TestSounds.wav(plain, 0.1, 8000, t -> 0.4, t -> 0, t -> 0.2, t -> 0.9, t -> 0, t -> -0.1));
        double room = 1 + Math.sqrt(2);
        assertEquals((0.4 + 0.2 / Math.sqrt(2)) / room, samples.values()[10] / 32768.0, 1e-4);
        assertEquals(0.1 / Math.sqrt(2) / room, samples.values()[11] / 32768.0, 1e-4);
    }

    @Test
    void whatIsNoSoundIsRefusedByName() throws IOException {
        byte[] bytes = Files.readAllBytes(plain);
        assertTrue(refusal(folder.resolve("gone.wav"), FFMPEG).endsWith("gone.wav: the file does not exist"));
        assertTrue(refusal(Files.write(plain, new byte[0]), FFMPEG).endsWith("plain.wav: the file is empty"));
        for (int length : new int[] {3, 20, 44}) {
            String message = refusal(Files.write(plain, Arrays.copyOf(bytes, length)), FFMPEG);
            assertTrue(message.contains("plain.wav: it is damaged"), message);
        }
        assertTrue(refusal(Files.writeString(plain, "<html>Not found</html>"), FFMPEG)
                .contains("it is damaged"));
    }

    @Test
    void aPlaylistIsNotFollowedToOtherFiles() throws IOException {
        assumeTrue(FFMPEG.isPresent());
        Path list = Files.writeString(folder.resolve("list.mp3"), "ffconcat version 1.0\nfile plain.wav\n");
        assertTrue(refusal(list, FFMPEG).contains("holds no sound"));
    }

    @Test
    void noByteOfTheHeaderLeadsToAnythingButASoundOrARefusal() throws IOException {
        byte[] bytes = Files.readAllBytes(TestSounds.wav(plain, 0.02, 8000, LEFT));
        int refused = 0;
        for (int i = 0; i < 2 * 44; i++) {
            byte[] changed = bytes.clone();
            changed[i / 2] = (byte) -(i % 2);
            try {
                new Sound(decodeAlone(Files.write(plain, changed)), Progress.NONE);
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 30);
    }

    @Test
    void aSoundOverTheLimitIsRefusedBeforeItIsRead() throws IOException {
        TestSounds.wav(plain, 0.1, 8000, LEFT);
        try (RandomAccessFile file = new RandomAccessFile(plain.toFile(), "rw")) {
            file.seek(40);
            file.writeInt(Integer.reverseBytes(31 * 60 * 16_000));
            file.setLength(44 + 31 * 60 * 16_000);
        }
        Progress cancelled = Progress.of(fraction -> {}, () -> true);
        assertEquals(
                "it lasts longer than the limit of 30 minutes",
                assertThrows(InputException.class, () -> SoundFiles.read(plain, cancelled))
                        .reason());
        TestSounds.wav(plain, 0.1, 8000, LEFT);
        assertThrows(CancellationException.class, () -> SoundFiles.read(plain, cancelled));
    }

    private static Samples decodeAlone(Path file) throws InputException {
        return SoundFiles.decode(file, Optional.empty(), Progress.NONE);
    }

    private static String refusal(Path file, Optional<SoundConverter> ffmpeg) {
        return assertThrows(InputException.class, () -> SoundFiles.decode(file, ffmpeg, Progress.NONE))
                .getMessage();
    }

    private static void assertHolds(Samples samples, double seconds, double tolerance) {
        assertEquals(seconds, samples.duration(), 0.03);
        for (int frame = samples.rate() / 10; frame < (seconds - 0.1) * samples.rate(); frame++) {
            double time = (double) frame / samples.rate();
            assertEquals(LEFT.applyAsDouble(time), samples.values()[2 * frame] / 32768.0, tolerance);
            assertEquals(RIGHT.applyAsDouble(time), samples.values()[2 * frame + 1] / 32768.0, tolerance);
        }
    }
}
