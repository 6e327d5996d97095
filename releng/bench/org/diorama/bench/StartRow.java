package org.diorama.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.diorama.base.Vec3;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.ShapeMesh;
import org.diorama.scene.edit.SceneParts;

/**
 * The processor time of {@code diorama info} on a small scene, through the installed script. The peer is
 * {@code diorama check}, which reads the file likewise, but starts Eclipse first.
 */
record StartRow(int boxes) implements Row {
    private static final int RUNS = 9;

    @Override
    public Result run(Path checkout) throws Exception {
        Scene scene = SceneParts.newScene();
        ShapeMesh cube = SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE);
        for (int i = 0; i < boxes; i++) {
            MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box " + i);
            box.setMesh(cube);
            scene.getNodes().add(box);
        }
        Path file = checkout.resolve("target/start.diorama");
        SceneFile.write(file, scene);
        String note = String.format(
                Locale.ROOT,
                "a mesh takes %.0f ms, and a terrain of 513 a side %.0f",
                median("info", checkout.resolve("examples/meshes/boat.obj")),
                median("info", checkout.resolve("examples/valley.terrain")));
        return new Result("ms", median("info", file), median("check", file), "diorama check", note);
    }

    private static double median(String command, Path file) throws IOException, InterruptedException {
        double[] millis = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            // The shell reports the seconds of all its children, in user and in kernel mode.
            Process shell = new ProcessBuilder(
                            "bash",
                            "-c",
                            "TIMEFORMAT='%U %S'; LC_NUMERIC=C; time \"$@\" >/dev/null",
                            "bash",
                            System.getProperty("diorama.script"),
                            command,
                            file.toString())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            Row.require(shell.waitFor() == 0 && output.matches("[\\d.]+ [\\d.]+"), output);
            millis[run] = 1000
                    * Stream.of(output.split(" "))
                            .mapToDouble(Double::parseDouble)
                            .sum();
        }
        Arrays.sort(millis);
        return new Timing(millis).median();
    }
}
