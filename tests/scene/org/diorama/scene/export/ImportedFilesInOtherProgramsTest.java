package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Snapshots;
import org.diorama.scene.SceneCompiler;
import org.diorama.testing.Measured;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hands mesh files and their exports to Khronos's validator and to three.js, and reads what compressors write. */
class ImportedFilesInOtherProgramsTest {
    @TempDir
    Path folder;

    private final List<Path> meshes = new ArrayList<>();

    @BeforeEach
    void findEveryMesh() throws IOException {
        assumeTrue(TestData.isLongRun(), "It needs other programs.");
        for (Path parent : List.of(TestData.file("meshes"), TestData.file("village"), MeshColoursTest.FIXTURES)) {
            try (Stream<Path> files = Files.list(parent)) {
                files.filter(file -> MeshFiles.EXTENSIONS.contains(SafeFiles.extension(file)))
                        .filter(file -> !file.getFileName().toString().matches("(old|min-version).gltf"))
                        .sorted()
                        .forEach(meshes::add);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSceneOfThemAllIsValid(boolean instancing) throws Exception {
        StringBuilder elements = new StringBuilder();
        for (Path mesh : meshes) {
            elements.append("""
                    <meshes xsi:type="diorama:FileMesh" id="m%d" file="%s"/>
                    <nodes xsi:type="diorama:MeshNode" mesh="m%1$d"/>
                    <nodes xsi:type="diorama:MeshNode" mesh="m%1$d" position="9 0 0"><clips length="1"/></nodes>
                    <nodes xsi:type="diorama:Copies" mesh="m%1$d" formation="g"/>
                    """.formatted(meshes.indexOf(mesh), folder.relativize(mesh)));
        }
        Path scene = Exports.scene(folder, "all", elements + "<nodes xsi:type='diorama:Generator' id='g'/>");
        Path file = folder.resolve("all.glb");
        new GlbExport(
                        new SceneExport(ExportSource.read(scene), Map.of()),
                        new ExportOptions(0.001, OptionalDouble.empty(), OptionalInt.empty(), instancing))
                .write(file, Progress.NONE);
        System.out.println(meshes.size() + " meshes in " + Files.size(file) + " bytes");
        assertValid(file);
    }

    @Test
    void eachConvertsToAValidFileOfTheSameSurface() throws Exception {
        for (Path mesh : meshes) {
            Path file = folder.resolve("converted.glb");
            MeshFiles.convert(mesh, file, Progress.NONE);
            assertValid(file);
            assertEquals(1, MeshFiles.read(file).area() / MeshFiles.read(mesh).area(), 1e-5, mesh.toString());
        }
    }

    @Test
    void threeJsDrawsEachExportAsItDrawsTheFile() throws Exception {
        // three.js knows no specular-glossiness, and gives a mesh without a material another one than we do.
        meshes.removeIf(file ->
                !SafeFiles.extension(file).startsWith("gl") || file.toString().matches(".*(spec-gloss|Simple).*"));
        List<List<String>> pairs = new ArrayList<>();
        for (Path mesh : meshes) {
            pairs.add(List.of(
                    mesh.toUri().toString(),
                    Exports.export(MeshColoursTest.showing(folder, mesh), folder)
                            .toUri()
                            .toString()));
        }
        String list = URLEncoder.encode(new ObjectMapper().writeValueAsString(pairs), StandardCharsets.UTF_8);
        JsonNode pictures = Chromium.ask(
                OtherProgramsTest.SCRIPTS.resolve("three_pictures.html").toUri() + "#" + list,
                folder,
                "--allow-file-access-from-files");
        for (int i = 0; i < meshes.size(); i++) {
            JsonNode before = pictures.get(i).get(0);
            JsonNode after = pictures.get(i).get(1);
            assertTrue(
                    IntStream.range(0, before.size())
                                    .filter(n -> !before.get(n).equals(before.get(n % 4)))
                                    .count()
                            > 1000,
                    meshes.get(i) + " shows");
            double off = IntStream.range(0, before.size())
                    .map(n -> Math.abs(before.get(n).asInt() - after.get(n).asInt()))
                    .average()
                    .orElseThrow();
            Measured.atMost(0.002, off / 255, meshes.get(i).getFileName() + " in three.js");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gltfpack -i IN -o OUT",
                "gltfpack -cc -i IN -o OUT",
                "gltfpack -cz -ce khr -i IN -o OUT",
                "gltf-transform optimize IN OUT",
                "gltf-transform optimize IN OUT --compress draco --texture-compress webp"
            })
    void whatCompressorsWriteLooksAsTheFileDoesAndExports(String command) throws Exception {
        for (String name :
                List.of("Knight.glb", "AnimatedMorphCube.glb", "GlassVaseFlowers.glb", "GlamVelvetSofa.glb")) {
            Path file = TestData.file("meshes/" + name);
            Path packed = folder.resolve(name);
            OtherProgramsTest.run(Stream.of((OtherProgramsTest.SCRIPTS + "/node_modules/.bin/" + command).split(" "))
                    .map(word -> word.equals("IN") ? file.toString() : word.equals("OUT") ? packed.toString() : word)
                    .toList());
            assertEquals(List.of(), MeshFiles.load(packed, Progress.NONE).warnings());
            Viewpoint view = Viewpoint.framing(MeshFiles.read(file).bounds(), 1);
            byte[] before = played(file, view);
            byte[] after = played(packed, view);
            double off = IntStream.range(0, before.length)
                    .map(i -> Math.abs((before[i] & 255) - (after[i] & 255)))
                    .average()
                    .orElseThrow();
            Measured.atMost(0.003, off / 255, name + " by " + command);
            assertValid(Exports.export(MeshColoursTest.showing(folder, packed), folder));
        }
    }

    private byte[] played(Path mesh, Viewpoint view) throws Exception {
        Path scene = Exports.scene(folder, "played", """
                <meshes xsi:type="diorama:FileMesh" id="m" file="%s"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m"><clips/></nodes>""".formatted(folder.relativize(mesh)));
        return Snapshots.render(SceneCompiler.compile(scene).runtime(), view, 0.6, 160, 160)
                .rgba();
    }

    private static void assertValid(Path file) throws Exception {
        String report = OtherProgramsTest.run(List.of("node", "validate.mjs", file.toString()));
        assertEquals(0, new ObjectMapper().readTree(report).get("numErrors").asInt(), report);
    }
}
