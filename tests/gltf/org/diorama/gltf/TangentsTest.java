package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.Attribute;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Vec3;
import org.diorama.testing.TestData;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TangentsTest {
    @TempDir
    Path folder;

    @Test
    void aSpheresTangentsRunEastAndItsBitangentsNorth() {
        TriangleMesh sphere = Shape.SPHERE.mesh(Vec3.ONE).withTangents(Attribute.UV);
        for (int vertex = 0; vertex < sphere.vertices(); vertex++) {
            Vector3d place = sphere.position(vertex, new Vector3d());
            if (Math.abs(place.y) < 0.49) {
                // On the seam a vertex has neighbours on one side only, half a segment's turn away.
                assertEquals(0, tangent(sphere, vertex).angle(new Vector3d(place.z, 0, -place.x)), 0.11);
                assertEquals(1, sphere.values(Attribute.TANGENT)[4 * vertex + 3]);
            }
        }
    }

    @Test
    void verticesOnAMirrorSeamAreSplit() {
        // A roof of two triangles in one plane, whose texture folds back at their shared edge.
        float[] positions = {0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0};
        float[] normals = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};
        float[] uvs = {0, 1, 0, 0, 1, 1, 1, 1};
        TriangleMesh mesh =
                new TriangleMesh(positions, normals, uvs, new int[] {0, 2, 1, 0, 1, 3}).withTangents(Attribute.UV);
        assertEquals(6, mesh.vertices());
        for (int corner = 0; corner < 6; corner++) {
            int vertex = mesh.indices()[corner];
            float sign = corner < 3 ? 1 : -1;
            assertArrayEquals(
                    new float[] {sign, 0, 0, sign},
                    Arrays.copyOfRange(mesh.values(Attribute.TANGENT), 4 * vertex, 4 * vertex + 4),
                    1e-6f);
        }
    }

    @Test
    void aMeshWithoutTextureCoordinatesStillGetsUnitTangents() {
        TriangleMesh box = Shape.BOX.mesh(Vec3.ONE);
        TriangleMesh mesh = box.with(Attribute.UV, new float[box.uvs().length]).withTangents(Attribute.UV);
        for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
            float[] n = mesh.normals();
            assertEquals(1, tangent(mesh, vertex).length(), 1e-6);
            assertEquals(0, tangent(mesh, vertex).dot(n[3 * vertex], n[3 * vertex + 1], n[3 * vertex + 2]), 1e-6);
        }
    }

    @Test
    void theyAreThoseThatBlenderStoredInAPublicFile() throws IOException {
        TriangleMesh stored = MeshFiles.read(TestData.file("meshes/NormalTangentMirrorTest.glb"))
                .parts()
                .get(0)
                .mesh();
        TriangleMesh made = new TriangleMesh(stored.positions(), stored.normals(), stored.uvs(), stored.indices())
                .withTangents(Attribute.UV);
        float[] expected = new float[4 * stored.indices().length];
        for (int corner = 0; corner < stored.indices().length; corner++) {
            System.arraycopy(stored.values(Attribute.TANGENT), 4 * stored.indices()[corner], expected, 4 * corner, 4);
        }
        assertAgree("stored", expected, made, 0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chair_A.gltf", "couch_pillows.gltf", "Fox.glb", "NormalTangentMirrorTest.glb"})
    void theyAreThoseThatBlenderComputes(String name) throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs Blender.");
        TriangleMesh read =
                MeshFiles.read(TestData.file("meshes/" + name)).parts().get(0).mesh();
        TriangleMesh mesh = new TriangleMesh(read.positions(), read.normals(), read.uvs(), read.indices());
        Path input = Files.writeString(
                folder.resolve("mesh.json"),
                List.of(
                                Arrays.toString(mesh.positions()),
                                Arrays.toString(mesh.normals()),
                                Arrays.toString(mesh.uvs()),
                                Arrays.toString(mesh.indices()))
                        .toString());
        Path script = TestData.checkout().resolve("tests/gltf/peers/blender_tangents.py");
        Process blender = new ProcessBuilder(
                        "blender", "-b", "--python-exit-code", "1", "-P", script.toString(), "--", input.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(blender.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, blender.waitFor(), output);
        String[] words = output.lines()
                .filter(line -> line.startsWith("TANGENTS"))
                .findFirst()
                .orElseThrow()
                .split(" ");
        float[] expected = new float[words.length - 1];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = Float.parseFloat(words[i + 1]);
        }
        assertAgree(name, expected, mesh.withTangents(Attribute.UV), 0.1);
    }

    /** @param expected four numbers for each corner */
    private static void assertAgree(String name, float[] expected, TriangleMesh mesh, double degrees) {
        assertEquals(expected.length, 4 * mesh.indices().length);
        double worst = 0;
        for (int corner = 0; corner < mesh.indices().length; corner++) {
            int vertex = mesh.indices()[corner];
            Vector3d theirs = new Vector3d(expected[4 * corner], expected[4 * corner + 1], expected[4 * corner + 2]);
            if (hasTextureArea(mesh, corner / 3 * 3)) {
                worst = Math.max(worst, Math.toDegrees(theirs.angle(tangent(mesh, vertex))));
                assertEquals(expected[4 * corner + 3], mesh.values(Attribute.TANGENT)[4 * vertex + 3], name);
            }
        }
        System.out.println("Tangents of " + name + " differ by at most " + worst + " degrees");
        assertEquals(0, worst, degrees, name);
    }

    /** Without any, no direction is right. */
    private static boolean hasTextureArea(TriangleMesh mesh, int first) {
        Vector2d[] uv = new Vector2d[3];
        Arrays.setAll(
                uv,
                i -> new Vector2d(
                        mesh.uvs()[2 * mesh.indices()[first + i]], mesh.uvs()[2 * mesh.indices()[first + i] + 1]));
        return Math.abs((uv[1].x - uv[0].x) * (uv[2].y - uv[0].y) - (uv[2].x - uv[0].x) * (uv[1].y - uv[0].y)) > 1e-9;
    }

    private static Vector3d tangent(TriangleMesh mesh, int vertex) {
        float[] tangents = mesh.values(Attribute.TANGENT);
        return new Vector3d(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2]);
    }
}
