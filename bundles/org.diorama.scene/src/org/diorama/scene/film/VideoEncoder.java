package org.diorama.scene.film;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.diorama.base.FrameRate;
import org.diorama.base.InputException;
import org.diorama.base.Programs;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.render.frame.DeepFrame;

/** Pipes frames to ffmpeg, which writes a temporary file. That becomes the video only once it is whole. */
final class VideoEncoder implements AutoCloseable {
    /**
     * Players want even sides and BT.709 colours, and shift the colours of a video that does not name its own. From
     * version 7.1, ffmpeg takes those names from the frames, so a filter sets them.
     */
    private static final String CONVERSION = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=black@0"
            + ",scale=out_color_matrix=bt709:flags=accurate_rnd"
            + ",format=%s"
            + ",setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

    /** On Linux a program can open its standard output as a file, even once that has no name. */
    private static final Path OWN_OUTPUT = Path.of("/proc/self/fd/1");

    private final Path output;
    private final VideoSound sound;
    private final WorkFile work;
    private final InputStream video;
    private final Process process;
    private final FutureTask<String> complaints;

    VideoEncoder(Film film, VideoSound sound, Path ffmpeg) throws InputException {
        this.sound = sound;
        output = film.output();
        try {
            work = WorkFile.scratchFolder();
            Path file = Files.createFile(work.path().resolve("video"));
            video = Files.newInputStream(file);
            process = start(film, ffmpeg, file);
        } catch (IOException e) {
            throw InputException.of(output, e);
        }
        complaints =
                new FutureTask<>(() -> new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
        Thread reader = new Thread(complaints, "Diorama ffmpeg messages");
        reader.setDaemon(true);
        reader.start();
    }

    /**
     * Takes red, green, blue and straight alpha: in bytes, or for a deep format in 16 bits with the high byte first.
     */
    void write(byte[] frame) throws InputException {
        try {
            process.getOutputStream().write(frame);
        } catch (IOException e) {
            throw failure();
        }
    }

    void finish(Progress progress) throws InputException {
        try {
            process.getOutputStream().close();
            Programs.await(process, () -> progress.step(1));
        } catch (IOException e) {
            throw failure();
        }
        if (process.exitValue() != 0) {
            throw failure();
        }
        SafeFiles.write(output, video::transferTo);
    }

    @Override
    public void close() throws InputException {
        process.destroyForcibly().onExit().join();
        try (work) {
            video.close();
        } catch (IOException e) {
            throw InputException.of(work.path(), e);
        }
    }

    /** Where it can, it takes the file's name away at once, so that not even a crash leaves the file behind. */
    private Process start(Film film, Path ffmpeg, Path file) throws IOException {
        try {
            if (!Files.exists(OWN_OUTPUT, LinkOption.NOFOLLOW_LINKS)) {
                return new ProcessBuilder(command(film, ffmpeg, file))
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
            try (work) {
                return new ProcessBuilder(command(film, ffmpeg, OWN_OUTPUT))
                        .redirectOutput(file.toFile())
                        .start();
            }
        } catch (IOException e) {
            video.close();
            work.close();
            throw e;
        }
    }

    /** It names codecs and not encoders, because builds of ffmpeg differ in the encoders that they have. */
    private List<String> command(Film film, Path ffmpeg, Path target) {
        String input = "-hide_banner -y -loglevel error -f rawvideo -pixel_format "
                + (film.format().encoding() == DeepFrame.Encoding.NONE ? "rgba" : "rgba64be")
                + " -video_size " + film.width() + "x" + film.height()
                + " -framerate " + FrameRate.fraction(film.rate()) + " -i pipe:0";
        String quality =
                switch (film.format()) {
                    case MP4 -> "-c:v h264 -crf 18 -q:v 2 -movflags +faststart -f mp4";
                    // Every build has this encoder, which is ffmpeg's own.
                    case MOV -> "-c:v prores_ks -profile:v " + (film.hasAlpha() ? "4444" : "hq") + " -f mov";
                    default -> "-c:v vp9 -crf 24 -b:v 0 -cpu-used 4 -f webm";
                };
        String pixels = film.format() == FilmFormat.MOV
                ? film.hasAlpha() ? "yuva444p10le" : "yuv422p10le"
                : film.hasAlpha() ? "yuva420p" : "yuv420p";
        List<String> command = new ArrayList<>(List.of(ffmpeg.toString()));
        command.addAll(List.of(input.split(" ")));
        command.addAll(sound.arguments());
        command.addAll(List.of((CONVERSION.formatted(pixels) + " " + quality).split(" ")));
        command.add("file:" + target);
        return command;
    }

    private InputException failure() {
        String said;
        try {
            said = complaints.get(5, TimeUnit.SECONDS).strip().lines().limit(3).collect(Collectors.joining(" "));
        } catch (ExecutionException | TimeoutException e) {
            said = "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            said = "";
        }
        return new InputException(output, "ffmpeg failed" + (said.isEmpty() ? "" : ": " + said));
    }
}
