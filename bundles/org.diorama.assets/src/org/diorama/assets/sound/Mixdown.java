package org.diorama.assets.sound;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.diorama.base.Progress;

/**
 * A span of a soundtrack, as a WAV file of 16 bits holds it.
 *
 * @param start the scene's time at its beginning, in seconds
 * @param rate frames a second
 */
public record Mixdown(Soundtrack soundtrack, double start, double duration, int rate, int channels) {

    /** The rate of videos and of most devices. */
    public static final int USUAL_RATE = 48_000;

    /** A sound that the span's end cuts off fades for this many seconds, so that it does not click. */
    private static final double LAST_FADE = 0.01;

    private static final int FRAMES_PER_BLOCK = 4096;
    private static final int HEADER_BYTES = 44;

    /** Takes the rate and the channels that the sounds need, and no more. */
    public static Mixdown smallest(Soundtrack soundtrack, double start, double duration) {
        int rate = 8000;
        int channels = 1;
        for (PlacedSound placed : soundtrack.sounds()) {
            Samples samples = placed.sound().samples();
            rate = Math.max(rate, placed.speed() == 1 || placed.keepsPitch() ? samples.rate() : USUAL_RATE);
            channels = Math.max(channels, samples.channels());
        }
        return new Mixdown(soundtrack, start, duration, Math.min(USUAL_RATE, rate), channels);
    }

    /** Writes a scratch file. */
    public void writeWav(Path file, Progress progress) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            writeWav(out, progress);
        }
    }

    public void writeWav(OutputStream out, Progress progress) throws IOException {
        long frames = Math.round(duration * rate);
        out.write(header(2 * channels * frames));
        for (long first = 0; first < frames; first += FRAMES_PER_BLOCK) {
            progress.step((double) first / frames);
            int count = (int) Math.min(FRAMES_PER_BLOCK, frames - first);
            float[] stereo = new float[2 * count];
            soundtrack.mix(start + (double) first / rate, 1.0 / rate, stereo, 0, count);
            ByteBuffer bytes = ByteBuffer.allocate(2 * channels * count).order(ByteOrder.LITTLE_ENDIAN);
            for (int frame = 0; frame < count; frame++) {
                float fade = (float) Math.min(1, (frames - first - frame) / (LAST_FADE * rate));
                for (int channel = 0; channel < channels; channel++) {
                    bytes.putShort(Samples.of(fade * stereo[2 * frame + channel]));
                }
            }
            out.write(bytes.array());
        }
    }

    /** Beyond 4 GB the sizes are -1, which readers take for the rest of the file. */
    private byte[] header(long dataBytes) {
        boolean fits = dataBytes + HEADER_BYTES < 1L << 32;
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(fits ? (int) (dataBytes + HEADER_BYTES - 8) : -1)
                .put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(2 * channels * rate)
                .putShort((short) (2 * channels))
                .putShort((short) 16)
                .put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(fits ? (int) dataBytes : -1)
                .array();
    }
}
