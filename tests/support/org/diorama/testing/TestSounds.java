package org.diorama.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Sounds that follow formulas, as Java's own writer saves them, and ffmpeg as a second reader and writer. */
public final class TestSounds {
    private TestSounds() {}

    public static DoubleUnaryOperator tone(double hertz, double amplitude) {
        return time -> amplitude * Math.sin(2 * Math.PI * hertz * time);
    }

    /** Returns a tone that rises by 100 Hz a second, so that no two of its parts are alike. */
    public static double sweep(double time) {
        return 0.5 * Math.sin(2 * Math.PI * (200 * time + 50 * time * time));
    }

    /** Returns short pings of a frequency, one in each period from the first on. */
    public static DoubleUnaryOperator clicks(double first, double period, double hertz) {
        return time -> {
            double since = (time - first) % period;
            return since < 0 ? 0 : 0.6 * Math.exp(-since / 0.012) * Math.sin(2 * Math.PI * hertz * since);
        };
    }

    /** Returns frames of 16 bits, with one channel for each function of the time. */
    public static short[] samples(double seconds, int rate, DoubleUnaryOperator... channels) {
        short[] values = new short[(int) Math.round(seconds * rate) * channels.length];
        for (int i = 0; i < values.length; i++) {
            double time = (double) (i / channels.length) / rate;
            values[i] = (short) Math.round(32768 * channels[i % channels.length].applyAsDouble(time));
        }
        return values;
    }

    public static Path wav(Path file, double seconds, int rate, DoubleUnaryOperator... channels) throws IOException {
        short[] values = samples(seconds, rate, channels);
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(values);
        AudioFormat format = new AudioFormat(rate, 16, channels.length, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, values.length / channels.length),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

    /** Runs ffmpeg on a file, and returns what it writes to its standard output. */
    public static byte[] ffmpeg(Path input, String options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-nostdin", "-v", "error", "-i", input.toString()));
        command.addAll(List.of(options.split(" ")));
        Process process = new ProcessBuilder(command)
                .directory(input.getParent().toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        assertEquals(0, process.waitFor());
        return output;
    }

    /** Returns the left channel of a file's sound at 48,000 frames a second, as ffmpeg decodes it. */
    public static float[] decoded(Path file) throws IOException, InterruptedException {
        byte[] bytes = ffmpeg(file, "-vn -af pan=mono|c0=c0 -ar 48000 -f f32le -");
        float[] levels = new float[bytes.length / Float.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(levels);
        return levels;
    }

    /** Returns the largest difference between levels at 48,000 frames a second and a formula, over some seconds. */
    public static double largestError(float[] levels, double from, double to, DoubleUnaryOperator expected) {
        double error = 0;
        for (int frame = (int) (from * 48_000); frame < to * 48_000; frame++) {
            error = Math.max(error, Math.abs(levels[frame] - expected.applyAsDouble(frame / 48_000.0)));
        }
        return error;
    }
}
