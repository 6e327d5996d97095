package org.diorama.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.base.FrameRate;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.render.RenderThread;
import org.diorama.scene.FilmSetup;
import org.diorama.scene.Framing;
import org.diorama.scene.Subject;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.film.FilmSource;
import org.diorama.scene.light.ShadowBakes;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = {
            "Render a scene, terrain or mesh to pictures or a video, with no display.",
            "What is left out is as the scene's render settings have it."
        })
final class RenderCommand extends FileCommand {
    private static final String SAVED_FRAMES = "all";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description = "The .png or .exr picture, or the .mp4, .webm or .mov video, to write. "
                    + "Without it, the scene's frames go to the scene's output.")
    @Nullable
    Path output;

    @Option(names = "--time", paramLabel = "T", description = "Of a single picture, in seconds. The default is 0.")
    double time;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels.")
    String size = "";

    @Option(names = "--camera", paramLabel = "NAME", description = "One camera, in place of the scene's cuts.")
    String camera = "";

    @Option(
            names = "--frames",
            paramLabel = "A:B",
            description = "Write frames A to B, or with 'all' the scene's range, as OUT-0000.png or a video.")
    String frames = "";

    @Option(names = "--rate", paramLabel = "FPS", description = "Frames a second, such as 25, 23.976, 29.97 or 59.94.")
    @Nullable
    Double rate;

    @Option(names = "--quality", paramLabel = "LEVEL", description = "draft, normal, high or best.")
    String quality = "";

    @Option(names = "--shutter", paramLabel = "DEGREES", description = "Motion blur: 180 is usual, and 0 is none.")
    @Nullable
    Double shutter;

    @Option(names = "--alpha", description = "Leave the background clear.")
    boolean alpha;

    @Option(names = "--backdrop", paramLabel = "RRGGBB", description = "Show this colour behind the scene.")
    String backdrop = "";

    @Option(names = "--bits", paramLabel = "N", description = "8 or 16, for each channel of a PNG file.")
    @Nullable
    Integer bits;

    @Option(names = "--again", description = "Also draw the frames that an earlier run has finished.")
    boolean again;

    @Option(names = "--gpu", paramLabel = "NAME", description = "The GPU to draw with: its name, or a part of it.")
    String gpu = "";

    @Override
    void run() throws InputException {
        checkOptions();
        Path named = output;
        if (named != null) {
            format(named, false);
        }
        chooseGpu();
        Subject subject = readSubject(true);
        FilmSetup setup = subject.filmSetup();
        Path target = named != null ? named : savedOutput(setup);
        Integer depth = bits;
        FilmFormat format = format(target, depth == null ? setup.sixteenBits() : depth == 16);
        Film whole = Film.of(setup.with(framing(setup.framing(), subject.runtime())), target, format);
        Film film = range().map(ends -> whole.withFrames(ends[0], ends[1])).orElse(whole);
        boolean isStill = isStill(format);
        new OutputGuard(subject.inputs()).check(isStill ? Stream.of(target) : film.files());
        FilmSource source = FilmSource.of(subject, shadowed(subject));
        Film.Outcome outcome = isStill
                ? film.renderStill(source, time, progress("Rendering"))
                : film.render(source, !again, progress("Rendering"));
        outcome.warnings().forEach(this::warn);
        if (outcome.kept() > 0) {
            warn("kept " + outcome.kept() + " of " + film.frames() + " frames from an earlier run");
        }
    }

    /** Refuses what is wrong whatever the file holds, before the wait for reading that. */
    private void checkOptions() {
        Double perSecond = rate;
        Double degrees = shutter;
        Integer depth = bits;
        if (size().filter(sides -> Math.min(sides[0], sides[1]) < 1 || Math.max(sides[0], sides[1]) > Film.LARGEST_SIDE)
                .isPresent()) {
            throw usageError("--size must be from 1 to " + Film.LARGEST_SIDE + " a side");
        } else if (range().filter(ends -> ends[0] > ends[1]).isPresent()) {
            throw usageError("--frames takes the earlier frame first");
        } else if (perSecond != null && !(perSecond >= 1 && perSecond <= Film.HIGHEST_RATE)) {
            throw usageError("--rate must be from 1 to " + Film.HIGHEST_RATE);
        } else if (degrees != null && !(degrees >= 0 && degrees <= 360)) {
            throw usageError("--shutter must be from 0 to 360");
        } else if (depth != null && depth != 8 && depth != 16) {
            throw usageError("--bits must be 8 or 16");
        } else if (alpha && !backdrop.isEmpty()) {
            throw usageError("Give --alpha or --backdrop, and not both");
        }
        filming(Filming.DEFAULT);
    }

    /** Returns a file's format, and refuses the options that do not suit that. */
    private FilmFormat format(Path target, boolean sixteenBits) {
        FilmFormat format = FilmFormat.of(target, sixteenBits)
                .orElseThrow(() -> usageError("The output's name must end in " + FilmFormat.ENDINGS));
        if (!Double.isFinite(time) || !isStill(format) && time != 0) {
            throw usageError("--time takes a number of seconds, and is for a single picture");
        } else if (alpha && !format.holdsAlpha()) {
            throw usageError("An .mp4 video has no alpha. Write .mov, .webm, .png or .exr");
        } else if (bits != null && !format.extension().equals("png")) {
            throw usageError("--bits is for .png files");
        }
        return format;
    }

    private boolean isStill(FilmFormat format) {
        return output != null && frames.isEmpty() && !format.isVideo();
    }

    /** A scene may come from anybody, so it does not get to name a file outside its own folder. */
    private Path savedOutput(FilmSetup setup) throws InputException {
        if (setup.output().isBlank()) {
            throw usageError("Name the output, since " + file.getFileName() + " has none in its render settings");
        }
        Path folder = file.toAbsolutePath().normalize().getParent();
        Path saved = RelativePaths.resolve(folder, setup.output()).normalize();
        if (!saved.startsWith(folder)) {
            throw new InputException(file, "its output, " + saved + ", lies outside its folder. Name it to write it");
        }
        return saved;
    }

    private Framing framing(Framing saved, SceneGraph scene) throws InputException {
        int[] sides = size().orElse(new int[] {saved.width(), saved.height()});
        String cameraId = camera.isEmpty() ? saved.cameraId() : cameraId(scene);
        return new Framing(cameraId, null, sides[0], sides[1], filming(saved.filming()));
    }

    private Filming filming(Filming saved) {
        Double perSecond = rate;
        Double degrees = shutter;
        Filming.Effort effort = quality.isEmpty()
                ? saved.quality()
                : Stream.of(Filming.Effort.values())
                        .filter(each -> each.name().equalsIgnoreCase(quality))
                        .findFirst()
                        .orElseThrow(() -> usageError("--quality must be draft, normal, high or best"));
        return new Filming(
                effort,
                degrees == null ? saved.shutter() : degrees,
                perSecond == null ? saved.rate() : FrameRate.exact(perSecond),
                alpha ? Background.CLEAR : backdrop.isEmpty() ? saved.background() : Background.of(colour()));
    }

    private Rgb colour() {
        try {
            // A shell takes # for the start of a comment.
            return Rgb.valueOf(backdrop.startsWith("#") ? backdrop : "#" + backdrop);
        } catch (IllegalArgumentException e) {
            throw usageError("--backdrop takes a colour, such as 80c0ff");
        }
    }

    private void chooseGpu() {
        if (!gpu.isEmpty()) {
            List<String> names = RenderThread.gpus().join();
            RenderThread.chooseGpu(RenderThread.findGpu(names, gpu)
                    .orElseThrow(() -> usageError("--gpu must name one of these: " + String.join(", ", names))));
        }
    }

    /**
     * Returns the scene with its terrain shadows baked. A scene file keeps the terrain shadows that are baked for it,
     * so that the next run finds them.
     */
    private SceneGraph shadowed(Subject subject) {
        return subject instanceof Subject.OfScene
                ? ShadowBakes.bake(subject.runtime(), file.toAbsolutePath().normalize(), progress("Baking shadows"))
                : subject.runtime();
    }

    private String cameraId(SceneGraph scene) throws InputException {
        List<String> names = scene.cameras().stream().map(SceneCamera::name).toList();
        if (!names.contains(camera)) {
            String others = names.isEmpty() ? "" : ". It has: " + String.join(", ", names);
            throw new InputException(file, "it has no camera named '" + camera + "'" + others);
        }
        return scene.cameras().get(names.indexOf(camera)).id();
    }

    private Optional<int[]> size() {
        return pair(size, "[xX]", "--size takes a width and a height, such as 1280x720");
    }

    private Optional<int[]> range() {
        return pair(frames.equals(SAVED_FRAMES) ? "" : frames, ":", "--frames takes two frames, such as 0:90");
    }

    private Optional<int[]> pair(String text, String separator, String complaint) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Matcher numbers =
                Pattern.compile("(\\d{1,7})" + separator + "(\\d{1,7})").matcher(text);
        if (!numbers.matches()) {
            throw usageError(complaint);
        }
        return Optional.of(new int[] {Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))});
    }
}
