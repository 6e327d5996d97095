package org.diorama.assets.sound;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;

/** Reads sound files: WAV and AIFF by itself, and whatever Java cannot decode through ffmpeg. */
public final class SoundFiles {

    public static final List<String> EXTENSIONS =
            List.of("wav", "aif", "aiff", "mp3", "ogg", "opus", "flac", "m4a", "aac");

    public static final int MOST_MINUTES = 30;

    private static final int LOWEST_RATE = 4000;
    private static final int HIGHEST_RATE = 384_000;
    private static final int MOST_CHANNELS = 32;
    private static final int FRAMES_PER_BLOCK = 8192;

    private SoundFiles() {}

    public static Sound read(Path file, Progress progress) throws InputException {
        return new Sound(decode(file, SoundConverter.find(), progress.part(0, 0.5)), progress.part(0.5, 1));
    }

    static Samples decode(Path file, Optional<SoundConverter> ffmpeg, Progress progress) throws InputException {
        try {
            if (Limits.sizeOf(file) == 0) {
                throw new InputException(file, "the file is empty");
            }
            Optional<Samples> own = decodeInJava(file, file, progress).filter(samples -> samples.frames() > 0);
            if (own.isPresent()) {
                return own.get();
            } else if (ffmpeg.isPresent()) {
                return decodeWith(ffmpeg.get(), file, progress);
            }
            throw new InputException(
                    file,
                    (SafeFiles.extension(file).equals("wav") ? "it is damaged, or of a kind that needs" : "it needs")
                            + " ffmpeg, which is not on the PATH. Install it, or save the sound as plain WAV");
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** @param named the file that errors name */
    private static Optional<Samples> decodeInJava(Path file, Path named, Progress progress) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file));
                AudioInputStream stored = AudioSystem.getAudioInputStream(in)) {
            AudioFormat format = stored.getFormat();
            int rate = Math.round(format.getSampleRate());
            int channels = format.getChannels();
            AudioFormat floats =
                    new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, rate, 32, channels, 4 * channels, rate, false);
            if (stored.getFrameLength() < 0 || !AudioSystem.isConversionSupported(floats, format)) {
                return Optional.empty();
            } else if (rate < LOWEST_RATE) {
                throw new InputException(named, "it has only " + rate + " samples a second");
            }
            Limits.requireAtMost(named, rate, HIGHEST_RATE, "samples a second");
            Limits.requireAtMost(named, channels, MOST_CHANNELS, "channels");
            // A program that wrote into a pipe, or was interrupted, claims more than there is.
            long frames = Math.min(stored.getFrameLength(), Files.size(file) / format.getFrameSize());
            if (frames > 60L * MOST_MINUTES * rate + rate / 2) {
                throw new InputException(named, "it lasts longer than the limit of " + MOST_MINUTES + " minutes");
            }
            Limits.requireMemory(named, frames * (2 * Short.BYTES + Float.BYTES));
            return Optional.of(readFloats(AudioSystem.getAudioInputStream(floats, stored), (int) frames, progress));
        } catch (UnsupportedAudioFileException | IllegalArgumentException | ArithmeticException notForJava) {
            return Optional.empty();
        }
    }

    private static Samples readFloats(AudioInputStream in, int mostFrames, Progress progress) throws IOException {
        int stored = in.getFormat().getChannels();
        int channels = Math.min(2, stored);
        short[] values = new short[mostFrames * channels];
        byte[] bytes = new byte[FRAMES_PER_BLOCK * stored * Float.BYTES];
        FloatBuffer levels =
                ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
        int filled = 0;
        for (int read = in.read(bytes); read > 0 && filled < values.length; read = in.read(bytes)) {
            progress.step((double) filled / values.length);
            for (int first = 0; first < read / Float.BYTES && filled < values.length; first += stored) {
                for (int side = 0; side < channels; side++) {
                    values[filled++] = Samples.of(side(levels, first, stored, side));
                }
            }
        }
        return new Samples(
                filled == values.length ? values : Arrays.copyOf(values, filled),
                channels,
                Math.round(in.getFormat().getSampleRate()));
    }

    /**
     * Returns a frame's left or right level. Surround sound comes as left, right, centre, bass and further pairs, where
     * four channels have no centre, and fewer than six no bass. The bass is left out, as in ITU-R BS.775.
     */
    private static float side(FloatBuffer levels, int first, int channels, int side) {
        float level = levels.get(first + side);
        if (channels <= 2) {
            return level;
        }
        float others = channels == 4 ? 0 : levels.get(first + 2);
        for (int channel = (channels == 4 ? 2 : channels < 6 ? 3 : 4) + side; channel < channels; channel += 2) {
            others += levels.get(first + channel);
        }
        return (level + 0.7071f * others) / (1 + 0.7071f * ((channels - 2) / 2));
    }

    private static Samples decodeWith(SoundConverter converter, Path file, Progress progress) throws IOException {
        try (WorkFile work = WorkFile.scratchFolder()) {
            Path decoded = work.path().resolve("sound.wav");
            Optional<Samples> samples = converter.toWav(file, 60 * MOST_MINUTES + 1, decoded, progress)
                    ? decodeInJava(decoded, file, progress)
                    : Optional.empty();
            return samples.filter(all -> all.frames() > 0)
                    .orElseThrow(() -> new InputException(file, "it is damaged, or holds no sound"));
        }
    }
}
