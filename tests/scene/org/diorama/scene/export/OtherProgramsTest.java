package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hands exports to Khronos's validator, three.js and Blender, which {@code ./diorama test --long} installs. */
class OtherProgramsTest {
    static final Path SCRIPTS = TestData.checkout().resolve(".cache/peers");

    @TempDir
    Path folder;

    @BeforeEach
    void onlyInLongRuns() {
        assumeTrue(TestData.isLongRun(), "It needs other programs.");
    }

    @Test
    void theValidatorFindsNoErrorInAnyExampleOrPublicMesh() throws Exception {
        List<Path> scenes = new ArrayList<>(
                List.of(Exports.FIXTURE, ShownPieces.FIXTURE, ExportedFilmTest.FIXTURE, scene("empty", "")));
        try (Stream<Path> examples = Files.list(TestData.checkout().resolve("examples"))) {
            examples.filter(file -> file.toString().endsWith(".diorama")).forEach(scenes::add);
        }
        for (String name : List.of(
                "NormalTangentMirrorTest.glb",
                "NegativeScaleTest.glb",
                "MultiUVTest.glb",
                "Fox.glb",
                "couch_pillows.obj",
                "concave_polygon.obj")) {
            Optional<Path> mesh = TestData.find("meshes/" + name);
            if (mesh.isPresent()) {
                scenes.add(scene(
                        name,
                        "<meshes xsi:type='diorama:FileMesh' id='m' file='" + folder.relativize(mesh.get())
                                + "'/><nodes xsi:type='diorama:MeshNode' mesh='m'/>"));
            }
        }
        scenes.add(TestData.checkout().resolve("examples/meshes/mannequin.glb"));
        for (Path scene : scenes) {
            Path file = scene.toString().endsWith(".glb") ? scene : Exports.export(scene, folder);
            String report = run(List.of("node", "validate.mjs", file.toString()));
            assertEquals(0, new ObjectMapper().readTree(report).get("numErrors").asInt(), scene + ": " + report);
            System.out.println(scene.getFileName() + ": " + report);
        }
    }

    @Test
    void threeJsShowsOurPoses() throws Exception {
        assertPoses(Exports.FIXTURE, 150, "node", "three_poses.mjs");
        assertPoses(ExportedFilmTest.FIXTURE, 40, "node", "three_poses.mjs");
        assertPoses(ShownPieces.FIXTURE, 60, "node", "three_poses.mjs");
        assertPoses(TestData.checkout().resolve("examples/house.diorama"), 6, "node", "three_poses.mjs");
    }

    @Test
    void blenderShowsOurPoses() throws Exception {
        String[] blender = {
            "blender",
            "-b",
            "--python-exit-code",
            "1",
            "-P",
            SCRIPTS.resolve("blender_poses.py").toString(),
            "--"
        };
        assertPoses(Exports.FIXTURE, 150, blender);
        assertPoses(ExportedFilmTest.FIXTURE, 40, blender);
        assertPoses(ShownPieces.FIXTURE, 60, blender);
    }

    private void assertPoses(Path scene, int frames, String... program) throws Exception {
        List<Double> times = Exports.times(scene, frames);
        List<String> command = new ArrayList<>(List.of(program));
        command.add(Exports.export(scene, folder).toString());
        times.forEach(time -> command.add(time.toString()));
        Map<Double, Map<String, Matrix4d>> played = new HashMap<>();
        String output = run(command);
        output.lines()
                .filter(line -> line.startsWith("POSE"))
                .map(line -> line.split("\t"))
                .forEach(words -> {
                    double[] matrix = Arrays.stream(words)
                            .skip(3)
                            .mapToDouble(Double::parseDouble)
                            .toArray();
                    played.computeIfAbsent(Double.valueOf(words[1]), time -> new HashMap<>())
                            .put(words[2], new Matrix4d().set(matrix));
                });
        assertEquals(times.size(), played.size());
        double error = Exports.largestError(scene, played);
        System.out.println(program[0] + " plays " + scene.getFileName() + " within " + 1000 * error + " mm");
        assertEquals(0, error, 0.001);
        if (scene.equals(ShownPieces.FIXTURE)) {
            Map<String, ShownPieces.Shown> nodes = new HashMap<>();
            output.lines()
                    .filter(line -> line.startsWith("LOOK"))
                    .map(line -> line.split("\t"))
                    .forEach(words -> {
                        double[] numbers = Arrays.stream(words)
                                .skip(2)
                                .mapToDouble(Double::parseDouble)
                                .toArray();
                        nodes.put(
                                words[1],
                                new ShownPieces.Shown(
                                        (int) numbers[0],
                                        Arrays.copyOfRange(numbers, 1, 4),
                                        Arrays.copyOfRange(numbers, 4, 7)));
                    });
            System.out.println(
                    "Its colours are within " + ShownPieces.assertLooks(scene, played, nodes, 8) + " levels");
        }
    }

    private Path scene(String name, String content) throws IOException {
        return Exports.scene(folder, name, content);
    }

    static String run(List<String> command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(SCRIPTS.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
