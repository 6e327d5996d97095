package org.diorama.scene.film;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Programs;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.output.OutputGuard;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.render.frame.DeepFrame;
import org.diorama.scene.Framing;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.Stills;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilmTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 48;

    @TempDir
    Path folder;

    @Test
    void framesShowKeyedNodesThroughAKeyedCamera() throws IOException {
        Film film = film(1, 3, 2, WIDTH, HEIGHT, folder.resolve("a.png"));
        render(film, Progress.NONE);
        assertEquals(List.of("a-0001.png", "a-0002.png", "a-0003.png"), names());
        for (int frame = 1; frame <= 3; frame++) {
            assertEquals(expectedColumn(frame / 2.0), redColumn(ImageFiles.read(film.file(frame))), 1);
        }
    }

    @Test
    void cancellingKeepsTheFramesSoFar() throws IOException {
        Film film = film(0, 99, 30, WIDTH, HEIGHT, folder.resolve("a.png"));
        assertThrows(CancellationException.class, () -> render(film, cancelledAfter(0.0395)));
        assertEquals(List.of("a-0000.png", "a-0001.png"), names());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-a b.mp4", "a.webm"})
    void aVideoDecodesToItsFramesAndCancellingKeepsTheOldOne(String name) throws Exception {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        Path video = folder.resolve(name);
        Film film = film(0, 4, 2, WIDTH - 1, HEIGHT, video);
        render(film, Progress.NONE);
        Process decoder = new ProcessBuilder(
                        "ffmpeg", "-v", "error", "-i", video.toString(), "-f", "rawvideo", "-pix_fmt", "rgba", "-")
                .start();
        byte[] frames = decoder.getInputStream().readAllBytes();
        int size = 4 * WIDTH * HEIGHT;
        assertEquals(5 * size, frames.length);
        for (int i = 0; i < 5; i++) {
            Pixels frame = new Pixels(WIDTH, HEIGHT, Arrays.copyOfRange(frames, i * size, (i + 1) * size));
            assertEquals(expectedColumn(i / 2.0), redColumn(frame), 1.5);
        }
        byte[] before = Files.readAllBytes(video);
        assertThrows(CancellationException.class, () -> render(film, cancelledAfter(0.3)));
        assertArrayEquals(before, Files.readAllBytes(video));
        assertEquals(List.of(name), names());
    }

    @ParameterizedTest
    @CsvSource({"a.mp4, h264", "a.webm, vp9"})
    void aVideoNamesItsCodecAndColours(String name, String codec) throws Exception {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        // Long runs also have a recent ffmpeg, which passes on colour tags in another way.
        Path recent = Path.of(System.getProperty("diorama.recentFfmpeg", ""));
        for (Path ffmpeg : Stream.of(Ffmpeg.find().orElseThrow(), recent)
                .filter(Files::isRegularFile)
                .toList()) {
            Film film = film(0, 0, 30, WIDTH, HEIGHT, folder.resolve(name));
            try (VideoEncoder encoder = new VideoEncoder(film, new VideoSound(film), ffmpeg)) {
                encoder.write(new byte[4 * WIDTH * HEIGHT]);
                encoder.finish(Progress.NONE);
            }
            String entries = "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries";
            Process probe = new ProcessBuilder(
                            "ffprobe",
                            "-v",
                            "error",
                            "-show_entries",
                            entries,
                            "-of",
                            "csv",
                            film.output().toString())
                    .start();
            assertEquals(
                    "stream," + codec + ",yuv420p,tv,bt709,iec61966-2-1,bt709",
                    probe.inputReader().readLine(),
                    ffmpeg.toString());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.mov"})
    void aSlowVideoGoesOnFromItsWholeFrames(String name) throws IOException {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        Film film = film(0, 9, 5, WIDTH, HEIGHT, folder.resolve(name));
        Path frames = folder.resolve(name + ".frames");
        render(film, Progress.NONE);
        byte[] expected = Files.readAllBytes(film.output());
        for (String later : List.of("same", "other")) {
            assertThrows(
                    CancellationException.class,
                    () -> film.render(source("same"), true, Duration.ZERO, cancelledAfter(0.5099)));
            byte[] kept = Files.readAllBytes(frames);
            kept[kept.length / 2] ^= 0x55;
            Files.write(frames, Arrays.copyOf(kept, kept.length - 1));

            Film.Outcome outcome = film.render(source(later), true, Progress.NONE);
            assertEquals(later.equals("same") ? 3 : 0, outcome.kept());
            assertArrayEquals(expected, Files.readAllBytes(film.output()));
            assertEquals(List.of(name), names());
        }
        Files.writeString(frames, "somebody's notes");
        film.render(source("same"), true, Duration.ZERO, Progress.NONE);
        assertEquals("somebody's notes", Files.readString(frames));
    }

    @Test
    void theCamerasOwnMotionBlurs() throws IOException {
        // The box goes 2 m/s and the camera 1 m/s, so in a second the box's edge crosses a metre of the picture.
        Framing framing = Framing.of(WIDTH, HEIGHT).with(new Filming(Filming.Effort.HIGH, 360, 1, Background.CLEAR));
        try (Stills stills = new Stills(source("").scene(), framing, Progress.NONE)) {
            float[] rgba = stills.request(1, DeepFrame.Encoding.LINEAR).join().rgba();
            // Across two even ramps, cover times its complement sums to a third of one ramp's length.
            double soft = IntStream.range(0, WIDTH)
                    .mapToDouble(x -> rgba[4 * (HEIGHT / 2 * WIDTH + x) + 3])
                    .map(cover -> cover * (1 - cover))
                    .sum();
            assertEquals(HEIGHT / 2 / 5.0, 3 * soft, 0.5);
        }
    }

    @Test
    void anEncoderThatFailsIsReportedAndLeavesNothing() throws IOException {
        // Java stands in for a broken ffmpeg: it refuses the arguments.
        Path program = Path.of(ProcessHandle.current().info().command().orElseThrow());
        Film film = film(0, 0, 30, 2, 2, folder.resolve("a.mp4"));
        try (VideoEncoder encoder = new VideoEncoder(film, new VideoSound(film), program)) {
            String reason = assertThrows(InputException.class, () -> encoder.finish(Progress.NONE))
                    .reason();
            assertTrue(reason.startsWith("ffmpeg failed: ") && reason.contains("-hide_banner"), reason);
        }
        assertEquals(List.of(), names());
        assertEquals(Optional.empty(), Programs.find("ffmpeg", folder + File.pathSeparator + "."));
    }

    private static void render(Film film, Progress progress) throws InputException {
        film.render(source(""), false, progress);
    }

    /** In two seconds the box goes 4 m to the right and the camera 2 m, 5 m from it with a field of 90 degrees. */
    private static FilmSource source(String digest) {
        Scene scene = SceneParts.newScene();
        MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box");
        box.setMesh(SceneParts.addShape(scene, "Card", ShapeKind.BOX, new Vec3(2, 2, 0.01)));
        var red = SceneParts.addMaterial(scene, "Red", Rgb.BLACK);
        red.eSet(red.eClass().getEStructuralFeature("emissive"), Rgb.of(0xff0000));
        box.setMaterial(red);
        Camera camera = Scenes.named(SceneFactory.eINSTANCE.createCamera(), "Camera");
        camera.setFieldOfView(90);
        scene.getNodes().addAll(List.of(box, camera));
        EStructuralFeature position = ScenePackage.Literals.NODE__POSITION;
        KeyTracks.setKey(Property.of(box, position), 0, Vec3.ZERO)
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(box, position), 2, new Vec3(4, 0, 0));
        KeyTracks.setKey(Property.of(camera, position), 0, new Vec3(0, 0, 5))
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(camera, position), 2, new Vec3(2, 0, 5));
        SceneGraph runtime = new SceneCompiler()
                .compile(SceneDescription.of(scene, Path.of("a.diorama")), Map.of())
                .runtime();
        return new FilmSource(runtime, new OutputGuard(List.of()), () -> digest);
    }

    private static Film film(int first, int last, double rate, int width, int height, Path output) {
        Framing framing =
                Framing.of(width, height).with(new Filming(Filming.Effort.NORMAL, 0, rate, Background.SURROUNDINGS));
        return new Film(
                first, last, framing, output, FilmFormat.of(output, false).orElseThrow());
    }

    private static double expectedColumn(double time) {
        return WIDTH / 2.0 + time / 5 * HEIGHT / 2;
    }

    private static double redColumn(Pixels pixels) {
        return IntStream.range(0, pixels.width())
                        .filter(x -> (pixels.argb(x, HEIGHT / 2) >> 16 & 255) > (pixels.argb(x, HEIGHT / 2) & 255) + 80)
                        .average()
                        .orElseThrow()
                + 0.5;
    }

    private static Progress cancelledAfter(double limit) {
        return new Progress() {
            private double done;

            @Override
            public void report(double fraction) {
                done = fraction;
            }

            @Override
            public boolean isCancelled() {
                return done > limit;
            }
        };
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
