package org.diorama.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.diorama.base.Vec3;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private static final Vec3 SIZE = new Vec3(2, 3, 5);

    @Test
    void everyShapeFillsItsSizeAndFacesOutward() {
        for (Shape shape : Shape.values()) {
            TriangleMesh mesh = shape.mesh(SIZE);
            assertEquals(0, mesh.bounds().centre().length(), 1e-6, shape.name());
            assertEquals(0, mesh.bounds().size().distance(2, shape == Shape.PLANE ? 0 : 3, 5), 1e-6, shape.name());
            assertWindingMatchesNormals(mesh);
        }
    }

    @Test
    void volumesMatchTheirFormulas() {
        assertEquals(30, volume(Shape.BOX.mesh(SIZE)), 1e-5);
        assertEquals(30 * Math.PI / 6, volume(Shape.SPHERE.mesh(SIZE)), 0.3);
        assertEquals(30 * Math.PI / 4, volume(Shape.CYLINDER.mesh(SIZE)), 0.2);
        double opening = 1.4 * (3 - 0.3 - 0.7) + Math.PI * 0.7 * 0.7 / 2;
        assertEquals(30 - 5 * opening, volume(Shape.ARCH.mesh(SIZE)), 0.03);
    }

    @Test
    void textureCoordinatesAreInMetresAndNotMirrored() {
        TriangleMesh mesh = Shape.BOX.mesh(SIZE);
        float[] uv = mesh.uvs();
        double area = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            int a = 2 * mesh.indices()[i];
            int b = 2 * mesh.indices()[i + 1];
            int c = 2 * mesh.indices()[i + 2];
            area -= ((uv[b] - uv[a]) * (uv[c + 1] - uv[a + 1]) - (uv[c] - uv[a]) * (uv[b + 1] - uv[a + 1])) / 2;
        }
        assertEquals(2 * (6 + 10 + 15), area, 1e-4);
    }

    private static void assertWindingMatchesNormals(TriangleMesh mesh) {
        for (int i = 0; i < mesh.indices().length; i += 3) {
            Vector3d face = corner(mesh, i + 1)
                    .sub(corner(mesh, i))
                    .cross(corner(mesh, i + 2).sub(corner(mesh, i)));
            int at = 3 * mesh.indices()[i];
            float[] normals = mesh.normals();
            assertTrue(face.dot(normals[at], normals[at + 1], normals[at + 2]) > 0, "triangle " + i / 3);
        }
    }

    private static double volume(TriangleMesh mesh) {
        double sum = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            sum += corner(mesh, i).dot(corner(mesh, i + 1).cross(corner(mesh, i + 2)));
        }
        return sum / 6;
    }

    private static Vector3d corner(TriangleMesh mesh, int index) {
        return mesh.position(mesh.indices()[index], new Vector3d());
    }
}
