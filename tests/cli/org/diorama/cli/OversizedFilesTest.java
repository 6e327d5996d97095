package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.diorama.assets.light.HdrFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.level.Level;
import org.diorama.model.SceneFile;
import org.diorama.terrain.file.TemplateLibrary;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.diorama.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are made to cost as much as they can for their size, read in a heap of 256 MB. */
class OversizedFilesTest {
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="1">
            """;
    private static final String END = "</diorama:Scene>";
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 1\n";
    private static final String GLTF = "{\"asset\":{\"version\":\"2.0\"},";

    /** A text whose middle is repeated to any length, with # standing for the number of the repeat. */
    private record Flood(String name, String start, String middle, String end) {}

    private static final List<Flood> FLOODS = List.of(
            new Flood("lines.diorama", SCENE, " \n", END),
            new Flood("objects.diorama", SCENE + "<conductor><tracks>", "<keys/>", "</tracks></conductor>" + END),
            new Flood("nodes.diorama", SCENE, "<nodes xsi:type=\"diorama:Empty\" id=\"#\"/>", END),
            new Flood("unknown.diorama", SCENE, "<a/>", END),
            new Flood("deep.diorama", SCENE, "<nodes>", ""),
            new Flood(
                    "number.diorama", SCENE + "<nodes xsi:type=\"diorama:Empty\" position=\"0 0 ", "1", "x\"/>" + END),
            new Flood("numbers.diorama", SCENE + "<nodes xsi:type=\"diorama:Empty\" position=\"", "1 ", "\"/>" + END),
            new Flood("word.obj", "v 0 0 ", "1", "x"),
            new Flood("words.obj", TRIANGLE + "f", " 1", ""),
            new Flood("faces.obj", TRIANGLE + "s 1\n", "f 1 2 3\n", ""),
            new Flood("fans.obj", TRIANGLE + "s 1\n", "f" + " 1 2 3".repeat(20) + "\n", ""),
            new Flood("colours.obj", "", "v 0 0 0 1 1 1\n", ""),
            new Flood("points.obj", "", "vt 0\n", ""),
            new Flood("materials.obj", TRIANGLE, "usemtl #\nf 1 2 3\n", ""),
            new Flood("libraries.obj", TRIANGLE + "f 1 2 3\n", "mtllib #\n", ""),
            new Flood("materials.mtl", "", "newmtl #\n", ""),
            new Flood("nodes.gltf", GLTF + "\"nodes\":[", "{},", "{}]}"),
            new Flood("numbers.gltf", GLTF + "\"extras\":[", "0.5,", "0]}"),
            new Flood("deep.gltf", GLTF + "\"extras\":", "[", ""),
            new Flood("deep.json", "", "[", ""),
            new Flood("objects.json", "[", "{},", "{}]"),
            new Flood("word.asc", "ncols ", "1", ""),
            new Flood("many.templates", "format=templates\nversion=1\n", "template.#.name\n", ""));

    @TempDir
    Path folder;

    @Test
    void floodsOfTextGiveAResultOrAClearMessage() throws Exception {
        for (int megabytes : TestData.isLongRun() ? new int[] {1, 2, 4, 6, 10, 15, 50} : new int[] {15}) {
            for (Flood flood : FLOODS) {
                StringBuilder text = new StringBuilder(flood.start());
                for (int i = 0; text.length() < megabytes * 1_000_000; i++) {
                    text.append(
                            flood.middle().contains("#")
                                    ? flood.middle().replace("#", "" + i)
                                    : flood.middle().repeat(100));
                }
                Files.writeString(folder.resolve(flood.name()), text.append(flood.end()));
            }
            assertEquals(FLOODS.size(), readAll().size());
        }
    }

    @Test
    void claimsBombsAndClimbingPathsAreRefused() throws Exception {
        Map<String, String> expected = new TreeMap<>();
        byte[] terrain = Files.readAllBytes(TestData.checkout().resolve("tests/terrain/fixtures/version1.terrain"));
        Map<String, byte[]> tile = Map.of("N10E010.hgt", new byte[8]);
        Map<String, Map<String, byte[]>> archives =
                Map.of("terrain", Zips.entries(terrain), "FrameOfReferenceMap", tile, "zip", tile);
        List<String> climbing = List.of("attachments/../../x", "attachments\\..\\x", "/x", "C:x", "attachments//x");
        for (var archive : archives.entrySet()) {
            expected.put(zip("bomb." + archive.getKey(), archive.getValue(), "attachments/x", 70 << 20), "ZIP bomb");
            for (String path : climbing) {
                String name = "climbing" + climbing.indexOf(path) + "." + archive.getKey();
                expected.put(zip(name, archive.getValue(), path, 1), "leads out of the archive");
            }
        }

        byte[] elements = ("<Universe>" + "<a/> ".repeat(10_000_000) + "</Universe>").getBytes(StandardCharsets.UTF_8);
        Files.write(folder.resolve("elements.FrameOfReferenceMap"), Zips.of(Map.of("data.xml", elements)));
        expected.put("elements.FrameOfReferenceMap", "Java heap");
        ByteBuffer png =
                ByteBuffer.wrap(Files.readAllBytes(TestData.checkout().resolve("examples/meshes/mannequin-mask.png")));
        CRC32 crc = new CRC32();
        crc.update(png.putInt(16, 50_000).putInt(20, 50_000).array(), 12, 17);
        Files.write(
                folder.resolve("claim.png"),
                png.putInt(29, (int) crc.getValue()).array());
        Files.write(folder.resolve("claim.jpg"), png.array());
        expected.put("claim.png", "50,000 by 50,000");
        expected.put("claim.jpg", "50000 pixels a side");
        expected.put(text("claim.hdr", "#?RADIANCE\n\n-Y 16000 +X 16000\n"), "Java heap");
        expected.put(text("claim.asc", "ncols 16000\nnrows 16000\ncellsize 1\n0"), "Java heap");

        String gltf = GLTF + """
                "accessors": [{"componentType": 5126, "type": "VEC3", "count": VERTICES},
                    {"componentType": 5126, "type": "VEC4", "count": VERTICES}, {"count": COPIES}],
                "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 0, "COLOR_0": 1}}]}],
                "nodes": [{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"_ID": 2}}}}]}""";
        expected.put(text("zeros.gltf", gltf.replace("VERTICES", "4000000").replace("COPIES", "1")), "Java heap");
        expected.put(text("copies.gltf", gltf.replace("VERTICES", "1").replace("COPIES", "2147483647")), "Java heap");

        readAll().forEach((name, reason) -> assertTrue(reason.contains(expected.remove(name)), name + ": " + reason));
        assertEquals(Map.of(), expected);
    }

    @Test
    void texturesBeyondTheLimitForOneFileAreLeftOutWithAWarning(@TempDir Path images) throws Exception {
        Path first = images.resolve("first.png");
        ImageIO.write(new BufferedImage(2048, 2048, BufferedImage.TYPE_BYTE_BINARY), "png", first.toFile());
        StringBuilder materials = new StringBuilder();
        for (int i = 0; i < 513; i++) {
            materials.append("newmtl " + i + "\nmap_Kd " + Files.copy(first, images.resolve(i + ".png")) + "\n");
        }
        text("textures.mtl", materials.toString());
        assertTrue(readAll().get("textures.mtl").matches(".*512.png is left out: .*pixels in all its images.*"));
    }

    private String zip(String name, Map<String, byte[]> sound, String entry, int bytes) throws IOException {
        Map<String, byte[]> entries = new HashMap<>(sound);
        entries.put(entry, new byte[bytes]);
        Files.write(folder.resolve(name), Zips.of(entries));
        return name;
    }

    private String text(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
        return name;
    }

    private Map<String, String> readAll() throws Exception {
        return ChildJvm.run(ChildJvm.of(OversizedFilesTest.class, "256m", folder))
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    /** Reads every file of a folder, and prints a line with its name and the outcome. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Trials trials = new Trials();
        for (String name : new TreeSet<>(List.of(Path.of(args[0]).toFile().list()))) {
            Path file = Path.of(args[0], name);
            Samples.Reader reader =
                    switch (SafeFiles.extension(file)) {
                        case "diorama" -> SceneFile::read;
                        case "obj", "gltf" -> Samples.MESH;
                        case "mtl" -> OversizedFilesTest::readMaterials;
                        case "json" -> Level::load;
                        case "templates" -> TemplateLibrary::read;
                        case "jpg" -> Samples.IMAGE;
                        case "hdr" -> HdrFiles::read;
                        default -> Samples.INFO;
                    };
            System.out.println(
                    name + " " + trials.read(file, reader, name).orElse("read").replace('\n', ' '));
        }
        trials.finish();
    }

    private static void readMaterials(Path library) throws IOException {
        Path mesh = Files.writeString(
                library.resolveSibling("user.obj"), TRIANGLE + "f 1 2 3\nmtllib " + library.getFileName());
        try {
            for (String warning : MeshFiles.load(mesh, Progress.NONE).warnings()) {
                throw new InputException(library, warning);
            }
        } finally {
            Files.delete(mesh);
        }
    }
}
