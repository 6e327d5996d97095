package org.diorama.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.RenderThread;
import org.diorama.scene.Stills;
import org.diorama.scene.Subject;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.light.ShadowBakes;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Render a scene, terrain or mesh to PNG files or a video, with no display.")
final class RenderCommand extends FileCommand {
    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "The .png picture, or the .mp4 or .webm video, to write.")
    Path output = Path.of("");

    @Option(names = "--time", paramLabel = "T", description = "In seconds. The default is 0.")
    double time;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. The default is 1280x720.")
    String size = "1280x720";

    @Option(names = "--camera", paramLabel = "NAME", description = "The default is the scene's first camera.")
    String camera = "";

    @Option(
            names = "--frames",
            paramLabel = "A:B",
            description = "Write frames A to B, as OUT-0000.png or a video. A video's default is all of them.")
    String frames = "";

    @Option(names = "--rate", paramLabel = "FPS", description = "Frames a second. The default is the scene's.")
    @Nullable
    Integer rate;

    @Option(names = "--gpu", paramLabel = "NAME", description = "The GPU to draw with: its name, or a part of it.")
    String gpu = "";

    @Override
    void run() throws InputException, GraphicsException {
        int[] pixels = pair(size, "[xX]", "--size takes a width and a height, such as 1280x720");
        if (Math.min(pixels[0], pixels[1]) < 1 || Math.max(pixels[0], pixels[1]) > Film.LARGEST_SIDE) {
            throw usageError("--size must be from 1 to " + Film.LARGEST_SIDE + " a side");
        }
        FilmFormat format = FilmFormat.of(output)
                .orElseThrow(() -> usageError("The output's name must end in .png, .mp4 or .webm"));
        boolean still = frames.isEmpty() && !format.isVideo();
        int[] range = frames.isEmpty() ? new int[2] : pair(frames, ":", "--frames takes two frames, such as 0:90");
        Integer chosenRate = rate;
        if (range[0] > range[1]) {
            throw usageError("--frames takes the earlier frame first");
        } else if (!Double.isFinite(time) || !still && time != 0) {
            throw usageError("--time takes a number of seconds, and is for a single picture");
        } else if (chosenRate != null && (chosenRate < 1 || chosenRate > Film.HIGHEST_RATE)) {
            throw usageError("--rate must be from 1 to " + Film.HIGHEST_RATE);
        }
        chooseGpu();
        Subject subject = readSubject(true);
        OutputGuard guard = new OutputGuard(subject.inputs());
        DoubleFunction<Viewpoint> view = view(subject.runtime(), (double) pixels[0] / pixels[1]);
        if (still) {
            guard.check(output);
            try (var stills = new Stills(shadowed(subject), view, pixels[0], pixels[1], progress("Baking shadows"))) {
                stills.write(time, output).forEach(this::warn);
            }
            return;
        }
        int perSecond = chosenRate == null ? (int) Math.round(subject.runtime().timebase().frameRate()) : chosenRate;
        int last = frames.isEmpty() ? Film.lastFrame(0, subject.runtime().duration(), perSecond) : range[1];
        Film film = new Film(range[0], last, perSecond, pixels[0], pixels[1], output);
        guard.check(film.files());
        film.render(shadowed(subject), guard, view, progress("Rendering")).forEach(this::warn);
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

    private DoubleFunction<Viewpoint> view(SceneGraph scene, double aspect) throws InputException {
        if (camera.isEmpty()) {
            return Stills.defaultCamera(scene, aspect);
        }
        List<String> names = scene.cameras().stream().map(SceneCamera::name).toList();
        if (!names.contains(camera)) {
            String others = names.isEmpty() ? "" : ". It has: " + String.join(", ", names);
            throw new InputException(file, "it has no camera named '" + camera + "'" + others);
        }
        return Stills.through(scene, names.indexOf(camera));
    }

    private int[] pair(String text, String separator, String complaint) {
        Matcher numbers =
                Pattern.compile("(\\d{1,7})" + separator + "(\\d{1,7})").matcher(text);
        if (!numbers.matches()) {
            throw usageError(complaint);
        }
        return new int[] {Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))};
    }
}
