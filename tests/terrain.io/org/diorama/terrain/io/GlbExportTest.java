package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.gltf.MeshFiles;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.io.grid.SampleType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the files back with the mesh reader, which rests on JglTF. */
class GlbExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"2, 2, 0", "6, 9, 0", "3, 70, 0.5", "65, 65, 0.3", "66, 41, 0.3", "100, 131, 2"})
    void theMeshIsWithinItsErrorFacesUpAndHasNoCracks(int width, int depth, double error) throws IOException {
        Terrain terrain = plain(width, depth);
        TriangleMesh mesh = exported(terrain, error).parts().get(0).mesh();
        float[] p = mesh.positions();
        int[] indices = mesh.indices();
        Set<List<Integer>> edges = new HashSet<>();
        double area = 0;
        for (int t = 0; t < indices.length; t += 3) {
            int[] corner = {3 * indices[t], 3 * indices[t + 1], 3 * indices[t + 2]};
            double twice = turn(p, corner[0], corner[1], p[corner[2]], p[corner[2] + 2]);
            assertTrue(twice > 0, "anticlockwise from above");
            area += twice / 2;
            for (int i = 0; i < width * depth; i++) {
                double height = 0;
                for (int c = 0; c < 3; c++) {
                    double share = turn(p, corner[(c + 1) % 3], corner[(c + 2) % 3], i % width, i / width) / twice;
                    height += share < 0 ? Double.NaN : share * p[corner[c] + 1];
                }
                assertTrue(!(Math.abs(height - terrain.heights().get(i % width, i / width)) > error + 1e-4));
            }
            for (int c = 0; c < 3; c++) {
                edges.add(List.of(corner[c], corner[(c + 1) % 3]));
            }
        }
        assertEquals((width - 1) * (depth - 1), area);
        for (List<Integer> edge : edges) {
            int a = edge.get(0);
            int b = edge.get(1);
            boolean onRim =
                    p[a] == p[b] && p[a] % (width - 1) == 0 || p[a + 2] == p[b + 2] && p[a + 2] % (depth - 1) == 0;
            assertTrue(onRim || edges.contains(List.of(b, a)), "an edge has a neighbour");
        }
        assertTrue(width < 60 || indices.length / 3 < area, "fewer than half of the triangles remain");
    }

    @Test
    void theImageShowsThePaintWhereItIs() throws IOException {
        Terrain plain = plain(9, 17);
        Terrain terrain = plain.withTemplates(List.of(tinted(0xff0000), tinted(0x0040ff)))
                .withTextures(TextureMap.of(plain.heights().tiling(), 1, (x, y) -> x < 4 && y < 4 ? 1 : 0));
        MeshAsset.Part part = exported(terrain, 0).parts().get(0);
        Pixels image = part.material().baseTexture();
        float[] uvs = part.mesh().uvs();
        for (int i = 0; i < uvs.length / 2; i++) {
            float x = part.mesh().positions()[3 * i];
            float z = part.mesh().positions()[3 * i + 2];
            int colour = image.argb(
                    (int) (uvs[2 * i] * (image.width() - 0.5)), (int) (uvs[2 * i + 1] * (image.height() - 0.5)));
            if (Math.max(x, z) < 3 || Math.max(x, z) > 4) {
                assertEquals(Math.max(x, z) < 3 ? 0xff0040ff : 0xffff0000, colour);
            }
        }
    }

    private static double turn(float[] p, int from, int to, double x, double z) {
        return (p[to + 2] - p[from + 2]) * (x - p[from]) - (p[to] - p[from]) * (z - p[from + 2]);
    }

    private static Template tinted(int colour) {
        return new Template("Plain", ImageSource.NONE, ImageSource.NONE, Rgb.of(colour), 1, 1);
    }

    private static Terrain plain(int width, int depth) {
        return Fixtures.terrain(
                        width,
                        depth,
                        (x, y) -> 9 * Math.sin(x / 9.0) * Math.cos(y / 13.0) + (x == 17 && y == 23 ? 5 : 0))
                .withTemplates(List.of(tinted(0)));
    }

    private MeshAsset exported(Terrain terrain, double error) throws IOException {
        Path file = folder.resolve("ground.glb");
        WriteOptions options = new WriteOptions(Engine.ANY, SampleType.U16LE, null, error, 64);
        new TerrainExport(terrain, file, ExportFormat.GLB, options, Progress.NONE).write(Progress.NONE);
        return MeshFiles.read(file);
    }
}
