package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Rgb;
import org.diorama.scene.film.Ffmpeg;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Render settings, formats and resuming. Where it can, ffmpeg reads what was written. */
class RenderCommandTest {
    private static final int SIDE = 32;
    private static final int MIDDLE = 4 * (SIDE * SIDE / 2 + SIDE / 2);

    /** A card that glows red, 5 m from the camera Near. At 1 s the film cuts to Away, which looks past it. */
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="2">
              <meshes xsi:type="diorama:ShapeMesh" id="card" size="2 2 0.001"/>
              <materials xsi:type="diorama:StandardMaterial" id="red" colour="#000000" emissive="#ff0000"
                  emissiveStrength="STRENGTH"/>
              <nodes xsi:type="diorama:Sun" intensity="0" skyIntensity="0"/>
              <nodes xsi:type="diorama:LightSettings" bloom="0"/>
              <nodes xsi:type="diorama:MeshNode" mesh="card" material="red"/>
              <nodes xsi:type="diorama:Camera" id="near" name="Near" position="0 0 5"/>
              <nodes xsi:type="diorama:Camera" id="away" name="Away" position="50 0 5"/>
              <conductor frameRate="2"><cuts camera="near"/><cuts time="1" camera="away"/></conductor>
              <render width="32" height="32" SETTINGS/>
            </diorama:Scene>
            """;

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        write(0.3, "");
    }

    @Test
    void theScenesSettingsAreTheDefaultsAndFramesFollowItsCuts() throws IOException {
        write(0.3, "background='colour' backdrop='#123456' range='chosen' start='0.5' end='1.5' output='out.png'");
        assertEquals(0, Call.of("render", scene).code());
        assertEquals(List.of("a.diorama", "out-0001.png", "out-0002.png"), names());
        Pixels before = ImageFiles.read(folder.resolve("out-0001.png"));
        assertEquals(List.of(SIDE, 0xff123456), List.of(before.width(), before.argb(0, 0)));
        assertEquals(255 * Rgb.encoded(0.3), Rgb.of(before.argb(16, 16)).red(), 1);
        assertEquals(0xff123456, ImageFiles.read(folder.resolve("out-0002.png")).argb(16, 16));

        render("b.png", "--time", 1, "--camera", "Near", "--size", "8x4", "--backdrop", "ffffff");
        Pixels still = ImageFiles.read(folder.resolve("b.png"));
        assertEquals(List.of(8, -1, 0), List.of(still.width(), still.argb(0, 0), still.argb(4, 2) & 255));
    }

    @Test
    void aSceneCannotSendItsFramesOutOfItsFolder() throws IOException {
        scene = Files.move(
                write(0.3, "output='../out.png'"),
                Files.createDirectory(folder.resolve("in")).resolve("a.diorama"));
        Call call = Call.of("render", scene);
        assertTrue(call.code() == 1 && call.err().contains("outside its folder"), call.err());
        assertEquals(List.of("in"), names());
    }

    @ParameterizedTest
    @CsvSource({
        "a.mp4 --alpha",
        "a.exr --bits 16",
        "a.png --bits 12",
        "a.png --quality fine",
        "a.png --shutter 361",
        "a.png --rate NaN",
        "a.png --backdrop red",
        "a.png --alpha --backdrop 000000",
        "a.png --frames all --time 1"
    })
    void refusesOptionsThatDoNotFit(String words) throws IOException {
        List<Object> call = new ArrayList<>(List.of((Object[]) words.split(" ")));
        call.set(0, folder.resolve((String) call.get(0)));
        call.addAll(0, List.of("render", scene));
        assertEquals(2, Call.of(call.toArray()).code());
        assertEquals(List.of("a.diorama"), names());
    }

    @Test
    void aDeepPngHasSixteenBitsAndAlpha() throws IOException {
        render("a.png", "--bits", 16, "--alpha");
        ShortBuffer samples = decoded("a.png", "rgba64le").asShortBuffer();
        // The light is drawn in half floats, which have 11 bits.
        assertEquals(65535 * Rgb.encoded(0.3), samples.get(MIDDLE) & 0xffff, 25);
        assertEquals(List.of(65535, 0), List.of(samples.get(MIDDLE + 3) & 0xffff, (int) samples.get(3)));
    }

    @Test
    void anExrHoldsLightAboveOneAndDepth() throws IOException {
        write(7.5, "");
        render("a.exr", "--alpha", "--size", "32x35");
        FloatBuffer planes = decoded("a.exr", "gbrapf32le").asFloatBuffer();
        int plane = 32 * 35;
        int middle = 17 * 32 + 16;
        assertArrayEquals(
                new float[] {0, 7.5f, 1, 0},
                new float[] {
                    planes.get(middle),
                    planes.get(2 * plane + middle),
                    planes.get(3 * plane + middle),
                    planes.get(3 * plane)
                },
                0.01f);

        // The last channel of each row is Z. A ZIP block is 16 rows, as differences of even and then of odd bytes.
        ByteBuffer file =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("a.exr"))).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(file.array(), StandardCharsets.ISO_8859_1);
        String lastAttribute = "screenWindowWidth\0float\0";
        int block = (int) file.getLong(text.indexOf(lastAttribute) + lastAttribute.length() + 9 + Long.BYTES);
        byte[] sorted = new InflaterInputStream(
                        new ByteArrayInputStream(file.array(), block + 8, file.getInt(block + 4)))
                .readAllBytes();
        ByteBuffer rows = ByteBuffer.allocate(sorted.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] += (byte) (i == 0 ? 0 : sorted[i - 1] - 128);
            rows.put(i < sorted.length / 2 ? 2 * i : 2 * i - sorted.length + 1, sorted[i]);
        }
        assertEquals(1e10, rows.getFloat(8 * 32), 1);
        assertEquals(5, rows.getFloat(8 * 32 + 4 * 16), 0.001);
    }

    @ParameterizedTest
    @CsvSource({"a.mov, prores", "a.webm, libvpx-vp9"})
    void aVideoKeepsAlphaAndColour(String name, String decoder) throws IOException {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        render(name, "--alpha", "--frames", "0:2");
        ByteBuffer frames = decoded(name, "rgba", "-c:v", decoder);
        int size = 4 * SIDE * SIDE;
        assertEquals(3 * size, frames.capacity());
        assertEquals(255 * Rgb.encoded(0.3), frames.get(MIDDLE) & 255, 4);
        assertEquals(255, frames.get(MIDDLE + 3) & 255, 1);
        assertEquals(0, frames.get(3) & 255, 1);
        assertEquals(0, frames.get(2 * size + MIDDLE + 3) & 255, 1);
    }

    @ParameterizedTest
    @CsvSource({"a.mp4, 23.976, 24000/1001", "a.webm, 29.97, 30000/1001", "a.mov, 59.94, 60000/1001"})
    void aVideoHasTheExactRate(String name, String rate, String fraction) throws IOException {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        render(name, "--rate", rate, "--frames", "0:5");
        String entries = "stream=r_frame_rate,nb_read_frames";
        Process probe = new ProcessBuilder(
                        "ffprobe",
                        "-v",
                        "error",
                        "-count_frames",
                        "-show_entries",
                        entries,
                        "-of",
                        "csv",
                        folder.resolve(name).toString())
                .start();
        assertEquals("stream," + fraction + ",6", probe.inputReader().readLine());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "exr"})
    void aSequenceKeepsOnlyWholeFramesOfTheSameSceneAndSettings(String type) throws IOException {
        String name = "f." + type;
        assertEquals(0, kept(render(name, "--frames", "0:2")));
        byte[] whole = Files.readAllBytes(folder.resolve("f-0001." + type));
        Files.write(folder.resolve("f-0001." + type), Arrays.copyOf(whole, whole.length - 1));
        Files.copy(folder.resolve("f-0000." + type), folder.resolve("f-0003." + type));
        assertEquals(2, kept(render(name, "--frames", "0:4")));
        assertArrayEquals(whole, Files.readAllBytes(folder.resolve("f-0001." + type)));

        write(0.3, "range='chosen' end='3'");
        assertEquals(5, kept(render(name, "--frames", "all")));
        assertEquals(0, kept(render(name, "--frames", "all", "--again")));
        for (String option : List.of("--rate=3", "--alpha", "--camera=Near", "--size=32x31", "--quality=draft")) {
            assertEquals(0, kept(render(name, "--frames", "0:0", option)), option);
            assertEquals(0, kept(render(name, "--frames", "0:0")), option);
        }
        write(0.31, "");
        assertEquals(0, kept(render(name, "--frames", "0:2")));
    }

    @Test
    void aFileThatTheSceneUsesCountsByItsContent() throws IOException {
        Path image = folder.resolve("image.png");
        Files.writeString(scene, Files.readString(scene).replace("id=\"red\"", "id='red' texture='image.png'"));
        for (int[] step : new int[][] {{1, 0}, {1, 2}, {2, 0}}) {
            ImageFiles.writePng(new Pixels(1, 1, new byte[] {(byte) step[0], 0, 0, -1}), image);
            assertEquals(step[1], kept(render("f.png", "--frames", "0:1")));
        }
    }

    private Path write(double strength, String settings) throws IOException {
        String text = SCENE.replace("STRENGTH", "" + strength).replace("SETTINGS", settings);
        scene = Files.writeString(folder.resolve("a.diorama"), text);
        return scene;
    }

    private Call render(String name, Object... options) {
        Call call = Call.of(Stream.concat(Stream.of("render", scene, folder.resolve(name)), Stream.of(options))
                .toArray());
        assertEquals(0, call.code(), call.err());
        return call;
    }

    private static int kept(Call call) {
        Matcher count = Pattern.compile("kept (\\d+) of").matcher(call.err());
        return count.find() ? Integer.parseInt(count.group(1)) : 0;
    }

    private ByteBuffer decoded(String name, String pixels, String... options) throws IOException {
        assumeTrue(Ffmpeg.find().isPresent(), "ffmpeg is not on the PATH");
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "error"));
        command.addAll(List.of(options));
        command.addAll(List.of("-i", folder.resolve(name).toString(), "-f", "rawvideo", "-pix_fmt", pixels, "-"));
        return ByteBuffer.wrap(
                        new ProcessBuilder(command).start().getInputStream().readAllBytes())
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> !name.equals(".bakes"))
                    .sorted()
                    .toList();
        }
    }
}
