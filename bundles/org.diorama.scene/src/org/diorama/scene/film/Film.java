package org.diorama.scene.film;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.frame.Frame;
import org.diorama.scene.Stills;

/**
 * A range of frames, and where they go.
 *
 * @param last included
 * @param rate frames a second, so frame n shows the time n / rate
 * @param output its extension names the format; PNG files are numbered, as {@code NAME-0000.png}
 */
public record Film(int first, int last, int rate, int width, int height, Path output) {
    public static final int LARGEST_SIDE = 8192;
    public static final int HIGHEST_RATE = 240;

    /** The part of the progress that baking terrain shadows takes. */
    private static final double PREPARING = 0.02;

    public Film {
        if (first < 0 || last < first || rate < 1 || FilmFormat.of(output).isEmpty()) {
            throw new IllegalArgumentException("frames " + first + " to " + last + " cannot be written to " + output);
        }
    }

    /**
     * Returns the last frame of a film that ends at a time, in seconds. A frame stays on screen until the next is due,
     * so one that would start at the end is not part of the film. The first frame always is.
     */
    public static int lastFrame(int first, double end, int rate) {
        return Math.max(first, (int) Math.ceil((end - Curve.SAME_TIME) * rate) - 1);
    }

    public int frames() {
        return last - first + 1;
    }

    public FilmFormat format() {
        return FilmFormat.of(output).orElseThrow();
    }

    /** Returns every file that it writes. */
    public Stream<Path> files() {
        return IntStream.rangeClosed(first, format().isVideo() ? first : last).mapToObj(this::file);
    }

    /** Returns the file that holds a frame. */
    public Path file(int frame) {
        String name = output.getFileName().toString();
        return format().isVideo()
                ? output
                : output.resolveSibling(
                        String.format(Locale.ROOT, "%s-%04d.png", name.substring(0, name.length() - 4), frame));
    }

    /**
     * Renders and writes the frames, and returns the renderer's warnings. If it is cancelled or fails, the PNG files so
     * far stay, and an earlier video is untouched.
     *
     * @param camera gives the viewpoint at a time
     */
    public List<String> render(SceneGraph scene, OutputGuard guard, DoubleFunction<Viewpoint> camera, Progress progress)
            throws InputException {
        guard.check(files());
        Set<String> warnings = new LinkedHashSet<>();
        try (FrameSink sink = format().isVideo() ? new VideoEncoder(this, Ffmpeg.require(output)) : new PngFiles(this);
                Stills stills = new Stills(scene, camera, width, height, progress.part(0, PREPARING))) {
            Progress drawing = progress.part(PREPARING, 1);
            CompletableFuture<Frame> next = stills.request((double) first / rate);
            try {
                for (int number = first; number <= last; number++) {
                    Frame frame = Stills.await(next, progress);
                    if (number < last) {
                        // It is drawn while this one is compressed.
                        next = stills.request((number + 1.0) / rate);
                    }
                    warnings.addAll(frame.warnings());
                    sink.write(number, frame.pixels());
                    drawing.step((number - first + 1.0) / frames());
                }
            } finally {
                next.cancel(false);
            }
            sink.finish(progress);
        } catch (GraphicsException e) {
            throw new InputException(output, String.valueOf(e.getMessage()), e);
        }
        return List.copyOf(warnings);
    }
}
