package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.TriangleMesh;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds our skinned vertices against Blender's and three.js's: for files that we read, and for those that we write. */
class SkinsInOtherProgramsTest {
    private static final List<String> BLENDER = List.of(
            "blender",
            "-b",
            "--python-exit-code",
            "1",
            "-P",
            OtherProgramsTest.SCRIPTS.resolve("blender_poses.py").toString(),
            "--");
    private static final List<String> THREE = List.of("node", "three_poses.mjs");

    @TempDir
    Path folder;

    @BeforeEach
    void onlyInLongRuns() {
        assumeTrue(TestData.isLongRun(), "It needs other programs.");
    }

    /** The fox is some 150 units long, so it is scaled to metres. */
    @ParameterizedTest
    @CsvSource({"Fox.glb, Survey, 0.01", "Fox.glb, Walk, 0.01", "Fox.glb, Run, 0.01", "RiggedFigure.glb, Animation, 1"})
    void weShowBlendersPoses(String name, String action, double metres) throws Exception {
        Path file = Files.copy(TestData.file("meshes/" + name), folder.resolve(name));
        Path scene = Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:FileMesh" id="m" file="%s"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m"><clips action="%s" loop="false"/></nodes>
                """.formatted(name, action));
        List<String> command = new ArrayList<>(BLENDER);
        if (name.equals("Fox.glb")) {
            command.add("--action=" + action);
        }
        assertEquals(
                0,
                metres
                        * largestError(
                                scene,
                                command,
                                file,
                                List.of(0.0, 0.125, 0.31, 0.5, 0.66, 1.1, 3.0),
                                name + " " + action),
                0.001);
    }

    @Test
    void anExportKeepsClipsWithTheirLoopsAndFades() throws Exception {
        Files.copy(TestData.checkout().resolve("examples/meshes/mannequin.glb"), folder.resolve("mannequin.glb"));
        Files.copy(TestData.file("meshes/Fox.glb"), folder.resolve("Fox.glb"));
        Files.copy(TestData.file("meshes/RiggedFigure.glb"), folder.resolve("Figure.glb"));
        Path scene = Exports.scene(folder, "cast", """
                <meshes xsi:type="diorama:FileMesh" id="man" file="mannequin.glb"/>
                <meshes xsi:type="diorama:FileMesh" id="fox" file="Fox.glb"/>
                <meshes xsi:type="diorama:FileMesh" id="figure" file="Figure.glb"/>
                <materials xsi:type="diorama:ActorMaterial" id="dress"/>
                <nodes xsi:type="diorama:MeshNode" name="Man" mesh="man" material="dress" rotation="0 40 0">
                  <clips action="Walk" start="0.5" length="2" speed="1.3" offset="0.2"/>
                  <clips action="Wave" start="2.5" length="1.5" fade="0.6"/>
                </nodes>
                <nodes xsi:type="diorama:MeshNode" name="Figure" mesh="figure" position="-3 0 0">
                  <clips speed="-1"/>
                </nodes>
                <nodes xsi:type="diorama:Copies" name="Foxes" mesh="fox" formation="two" position="4 0 0"
                    scale="0.01 0.01 0.01">
                  <children xsi:type="diorama:Generator" id="two">
                    <settings key="columns" value="2"/><settings key="rows" value="1"/>
                  </children>
                  <clips action="Run" length="2"/><clips action="Survey" start="1.5" length="2"/>
                </nodes>""");
        Path file = Exports.export(scene, folder);
        String report = OtherProgramsTest.run(List.of("node", "validate.mjs", file.toString()));
        assertEquals(0, new ObjectMapper().readTree(report).get("numErrors").asInt(), report);
        List<Double> times = List.of(0.0, 0.77, 1.21, 1.63, 2.49, 2.81, 3.3, 4.2);
        assertEquals(0, largestError(scene, THREE, file, times, "the export"), 0.001);
        assertEquals(0, largestError(scene, BLENDER, file, times, "the export"), 0.001);
    }

    @Test
    void threeJsShowsOurMorphsFromClipsAndKeys() throws Exception {
        Path cube = Files.copy(TestData.file("meshes/AnimatedMorphCube.glb"), folder.resolve("cube.glb"));
        String played = """
                <meshes xsi:type="diorama:FileMesh" id="m" file="cube.glb"/>
                <nodes xsi:type="diorama:MeshNode" id="n" mesh="m"><clips loop="false"/></nodes>""";
        List<Double> times = List.of(0.0, 0.4, 1.23, 2.0, 2.71, 3.5);
        assertEquals(0, largestError(Exports.scene(folder, "a", played), THREE, cube, times, "the morph cube"), 0.001);
        Path keyed = Exports.scene(folder, "b", played + """
                <conductor><tracks target="n" property="morph:Cube 2">
                  <keys time="0.2" value="0"/><keys time="1.5" value="-0.6" interpolation="step"/>
                  <keys time="2.5" value="0.3"/>
                </tracks></conductor>""");
        assertEquals(0, largestError(keyed, THREE, Exports.export(keyed, folder), times, "its export"), 0.001);
    }

    /** The furthest that a vertex of either lies from the other's nearest, since programs order vertices anew. */
    private static double largestError(Path scene, List<String> program, Path file, List<Double> times, String what)
            throws Exception {
        List<String> command = new ArrayList<>(program);
        command.add(file.toString());
        times.forEach(time -> command.add(time.toString()));
        Map<Double, List<Vector3d>> theirs = new HashMap<>();
        for (String line : OtherProgramsTest.run(command)
                .lines()
                .filter(line -> line.startsWith("SKIN"))
                .toList()) {
            double[] numbers = Arrays.stream(line.split("\t"))
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            for (int i = 1; i < numbers.length; i += 3) {
                theirs.computeIfAbsent(numbers[0], none -> new ArrayList<>())
                        .add(new Vector3d(numbers[i], numbers[i + 1], numbers[i + 2]));
            }
        }
        SceneGraph runtime = SceneCompiler.compile(scene).runtime();
        double error = 0;
        for (double time : times) {
            List<Vector3d> ours = vertices(runtime.at(time));
            error = Math.max(error, Math.max(furthest(ours, theirs.get(time)), furthest(theirs.get(time), ours)));
        }
        System.out.println(program.get(0) + " skins " + what + " within " + error + " units");
        return error;
    }

    private static List<Vector3d> vertices(SceneGraph scene) {
        List<Vector3d> points = new ArrayList<>();
        for (SceneObject object : scene.objects()) {
            Transforms places = object instanceof AnimatedObject many
                    ? many.motion().anchors().places()
                    : new Transforms(1);
            TriangleMesh mesh = (object instanceof AnimatedObject many ? many.mesh() : ((MeshObject) object).mesh())
                    .parts()
                    .get(0)
                    .mesh();
            for (int i = 0; i < places.count(); i++) {
                Matrix4d toWorld = new Matrix4d(object.transform()).mul(places.matrix(i, new Matrix4d()));
                Arrays.stream(mesh.indices())
                        .distinct()
                        .forEach(
                                vertex -> points.add(toWorld.transformPosition(mesh.position(vertex, new Vector3d()))));
            }
        }
        return points;
    }

    private static double furthest(List<Vector3d> from, List<Vector3d> to) {
        return Math.sqrt(from.stream()
                .mapToDouble(point ->
                        to.stream().mapToDouble(point::distanceSquared).min().orElseThrow())
                .max()
                .orElseThrow());
    }
}
