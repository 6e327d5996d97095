package org.diorama.scene.film;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Digests;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.SafeFiles;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.frame.DeepFrame;
import org.diorama.scene.FilmSetup;
import org.diorama.scene.Framing;
import org.diorama.scene.Stills;
import org.joml.Matrix4d;

/**
 * A range of frames, and where they go. Frame n shows the time n / rate.
 *
 * @param last included
 * @param output pictures are numbered, as {@code NAME-0000.png}
 */
public record Film(int first, int last, Framing framing, Path output, FilmFormat format) {
    public static final int LARGEST_SIDE = 8192;
    public static final int HIGHEST_RATE = 240;

    /** The part of the progress that baking terrain shadows takes. */
    private static final double PREPARING = 0.02;

    /**
     * How rendering went.
     *
     * @param kept the number of frames that an earlier run had finished
     */
    public record Outcome(int kept, List<String> warnings) {}

    public Film {
        if (first < 0 || last < first) {
            throw new IllegalArgumentException("frames " + first + " to " + last + " cannot be written to " + output);
        }
    }

    /** Returns the film of a setup's range. In a format without alpha, its backdrop takes the place of a clear one. */
    public static Film of(FilmSetup setup, Path output, FilmFormat format) {
        Filming filming = setup.framing().filming();
        Background background = filming.background();
        if (background.isClear() && !format.holdsAlpha()) {
            background = Background.of(setup.backdrop());
        } else if (background.isClear() && format == FilmFormat.EXR) {
            background = new Background(Background.Kind.CLEAR_IN_LINEAR_LIGHT, Rgb.BLACK);
        }
        Framing framing = setup.framing().with(filming.with(background));
        int first = firstFrame(setup.range().start(), filming.rate());
        return new Film(first, lastFrame(first, setup.range().end(), filming.rate()), framing, output, format);
    }

    public static int firstFrame(double start, double rate) {
        return (int) Math.round(start * rate);
    }

    /**
     * Returns the last frame of a film that ends at a time, in seconds. A frame stays on screen until the next is due,
     * so one that would start at the end is not part of the film. The first frame always is.
     */
    public static int lastFrame(int first, double end, double rate) {
        return Math.max(first, (int) Math.ceil((end - Curve.SAME_TIME) * rate) - 1);
    }

    public Film withFrames(int from, int to) {
        return new Film(from, to, framing, output, format);
    }

    public int frames() {
        return last - first + 1;
    }

    /** Returns its frames a second. */
    public double rate() {
        return framing.filming().rate();
    }

    public int width() {
        return framing.width();
    }

    public int height() {
        return framing.height();
    }

    boolean hasAlpha() {
        return framing.filming().background().isClear();
    }

    /** Returns every file that it writes. */
    public Stream<Path> files() {
        return IntStream.rangeClosed(first, format.isVideo() ? first : last).mapToObj(this::file);
    }

    /** Returns the file that holds a frame. */
    public Path file(int frame) {
        return format.isVideo()
                ? output
                : output.resolveSibling(
                        String.format(Locale.ROOT, "%s-%04d.%s", SafeFiles.stem(output), frame, format.extension()));
    }

    /** Returns the first file that rendering would replace. It looks at the disk. */
    public Optional<Path> firstReplaced(FilmSource source) {
        PictureFiles pictures = new PictureFiles(this, format.isVideo() ? "" : stamp(source), true);
        return IntStream.rangeClosed(first, format.isVideo() ? first : last)
                .filter(frame -> Files.exists(file(frame)) && (format.isVideo() || !pictures.has(frame)))
                .mapToObj(this::file)
                .findFirst();
    }

    /** Renders one picture in place of the frames, under the output's own name. The format must not be a video's. */
    public Outcome renderStill(FilmSource source, double time, Progress progress) throws InputException {
        source.guard().check(output);
        try (Stills stills = new Stills(source.scene(), framing, progress.part(0, PREPARING))) {
            DeepFrame picture = stills.await(stills.request(time, format.encoding()), progress.part(PREPARING, 1));
            new PictureFiles(this, "", false).write(output, picture);
            return new Outcome(0, picture.frame().warnings());
        } catch (GraphicsException e) {
            throw new InputException(output, String.valueOf(e.getMessage()), e);
        }
    }

    /**
     * Renders and writes the frames. If it is cancelled or fails, the pictures so far stay, and an earlier video is
     * untouched.
     *
     * @param resumes whether to keep the frames that an earlier run made of the same source in the same way
     */
    public Outcome render(FilmSource source, boolean resumes, Progress progress) throws InputException {
        return render(source, resumes, VideoFrames.PATIENCE, progress);
    }

    /** @param patience as for {@link VideoFrames} */
    Outcome render(FilmSource source, boolean resumes, Duration patience, Progress progress) throws InputException {
        source.guard().check(files());
        try (VideoSound sound = new VideoSound(this)) {
            sound.mix(source.scene().soundtrack(), progress.part(0, 0));
            return render(source, sound, resumes, patience, progress);
        }
    }

    private Outcome render(FilmSource source, VideoSound sound, boolean resumes, Duration patience, Progress progress)
            throws InputException {
        String stamp = stamp(source);
        try (FrameSink sink = format.isVideo()
                        ? new VideoFrames(this, sound, stamp, resumes, patience)
                        : new PictureFiles(this, stamp, resumes);
                Stills stills = new Stills(source.scene(), framing, progress.part(0, PREPARING))) {
            Outcome outcome = draw(stills, sink, progress.part(PREPARING, 1));
            sink.finish(progress);
            return outcome;
        } catch (GraphicsException e) {
            throw new InputException(output, String.valueOf(e.getMessage()), e);
        }
    }

    private Outcome draw(Stills stills, FrameSink sink, Progress progress) throws InputException, GraphicsException {
        Set<String> warnings = new LinkedHashSet<>();
        int kept = 0;
        CompletableFuture<DeepFrame> next = null;
        try {
            for (int number = first; number <= last; number++) {
                Progress part = progress.share(number - first, frames());
                if (next == null && sink.keep(number)) {
                    kept++;
                } else {
                    DeepFrame picture = stills.await(next != null ? next : request(stills, number), part);
                    // The next is drawn while this one is compressed.
                    next = number < last && !sink.has(number + 1) ? request(stills, number + 1) : null;
                    warnings.addAll(picture.frame().warnings());
                    sink.write(number, picture);
                }
                part.step(1);
            }
        } finally {
            if (next != null) {
                next.cancel(false);
            }
        }
        return new Outcome(kept, List.copyOf(warnings));
    }

    private CompletableFuture<DeepFrame> request(Stills stills, int number) {
        return stills.request(number / rate(), format.encoding());
    }

    /** Returns a hash of all that the picture of a frame depends on, beside its number. */
    private String stamp(FilmSource source) {
        Viewpoint fixed = framing.viewpoint();
        // The text of a vector is rounded.
        String place = fixed == null
                ? ""
                : Arrays.toString(new Matrix4d()
                        .translation(fixed.position())
                        .rotate(fixed.orientation())
                        .get(new double[16]));
        String all = source.digest().get() + framing + place + format;
        return HexFormat.of().formatHex(Digests.sha256().digest(all.getBytes(StandardCharsets.UTF_8)));
    }
}
