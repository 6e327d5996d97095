package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.gltf.MeshFiles;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Paths, riders, repeats and cuts in a GLB, played by the rules of the specification. */
class ExportedFilmTest {
    static final Path FIXTURE = Exports.FIXTURE.resolveSibling("film.diorama");

    /** Times around the cuts at 1.5 s and 3 s, with the field of view that the file gives each. */
    static final Map<Double, Double> LENSES =
            new TreeMap<>(Map.of(0.0, 40.0, 1.49, 32.55, 1.5, 70.0, 2.99, 70.0, 3.0, 25.0, 3.6, 22.0));

    @TempDir
    Path folder;

    @Test
    void nodesHaveOurPosesOnFramesAndBetweenThem() throws IOException {
        GlbFile glb = new GlbFile(Exports.export(FIXTURE, folder));
        Map<Double, Map<String, Matrix4d>> played = new HashMap<>();
        Exports.times(FIXTURE, 120).forEach(time -> played.put(time, glb.poses(time)));
        assertEquals(0, Exports.largestError(FIXTURE, played), 0.001);
    }

    @Test
    void oneCameraJumpsFromShotToShotWithEachLens() throws IOException {
        Path file = Exports.export(FIXTURE, folder);
        GlbFile glb = new GlbFile(file);
        String pointer = "/cameras/" + glb.named("nodes", "Cuts").get("camera") + "/perspective/yfov";
        LENSES.forEach((time, degrees) -> {
            Map<String, Matrix4d> poses = glb.poses(time);
            assertTrue(poses.get("Cuts").equals(poses.get(degrees == 70 ? "Chase" : "Wide"), 1e-3), "at " + time);
            assertEquals(degrees, Math.toDegrees(glb.pointedAt(pointer, time)), 0.01);
        });
        assertEquals(36, MeshFiles.read(file).triangles());
    }
}
