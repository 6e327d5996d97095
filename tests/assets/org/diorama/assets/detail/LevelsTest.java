package org.diorama.assets.detail;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.image.CutOutMips;
import org.diorama.assets.plant.Plant;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.tick.EditorTicker;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LevelsTest {
    private static final MeshAsset BALL = MeshAsset.of(Shape.SPHERE.mesh(new Vec3(4, 4, 4)), Material.DEFAULT);

    @TempDir
    Path folder;

    /**
     * A sphere's radius says how far any point is off. The library's error is a mean over planes, so single points may
     * exceed it.
     */
    @Test
    void theLevelsOfASphereHaveFewerTrianglesAndStayNearIt() {
        List<MeshAsset.Level> levels = baked(BALL).addTo(BALL).levels();
        assertTrue(levels.size() >= 4 && levels.get(levels.size() - 1).triangles() < BALL.triangles() / 20);
        int before = BALL.triangles();
        for (MeshAsset.Level level : levels) {
            assertTrue(level.triangles() <= 0.6 * before);
            before = level.triangles();
            TriangleMesh mesh = level.parts().get(0).mesh();
            double sum = 0;
            for (int i = 0; i < mesh.indices().length; i += 3) {
                Vector3d middle = new Vector3d();
                for (int corner = i; corner < i + 3; corner++) {
                    middle.add(mesh.position(mesh.indices()[corner], new Vector3d()));
                }
                sum += 2 - middle.length() / 3;
            }
            assertTrue(
                    sum / mesh.triangles() < 1.5 * level.error(),
                    level.triangles() + " triangles are off by " + sum / mesh.triangles() + " at " + level.error());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CONIFER", "BROADLEAF", "BUSH"})
    void thinnedLeavesKeepTheirArea(Plant kind) {
        MeshAsset tree = kind.grow(1);
        double area = tree.parts().get(0).mesh().area();
        List<MeshAsset.Level> levels = baked(tree).addTo(tree).levels();
        assertTrue(levels.get(levels.size() - 1).triangles() < tree.triangles() / 10);
        levels.forEach(level -> assertEquals(1, level.parts().get(0).mesh().area() / area, 0.2));
    }

    @Test
    void aFileGivesTheLevelsBackAndServesNoSmallerMesh() throws IOException {
        Path file = folder.resolve("a.levels");
        BakedLevels baked = baked(BALL);
        baked.write(file);
        List<MeshAsset.Level> read = BakedLevels.read(file, LevelShape.of(BALL).orElseThrow())
                .addTo(BALL)
                .levels();
        List<MeshAsset.Level> own = baked.addTo(BALL).levels();
        for (int i = 0; i < own.size(); i++) {
            assertArrayEquals(
                    own.get(i).parts().get(0).mesh().positions(),
                    read.get(i).parts().get(0).mesh().positions());
            assertEquals(own.get(i).error(), read.get(i).error());
        }
        LevelShape small = LevelShape.of(MeshAsset.of(Shape.SPHERE.mesh(Vec3.ONE), Material.DEFAULT))
                .orElseThrow();
        assertThrows(InputException.class, () -> BakedLevels.read(file, small));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        assertThrows(
                InputException.class,
                () -> BakedLevels.read(file, LevelShape.of(BALL).orElseThrow()));
    }

    @Test
    void everyMipLevelOfASprigCoversAsMuchAsItsImage() {
        List<Pixels> chain = CutOutMips.of(GeneratedTexture.NEEDLES.colour(), 0.5);
        assertEquals(7, chain.size());
        assertTrue(cover(chain.get(0)) > 0.1 && cover(chain.get(0)) < 0.4);
        chain.subList(1, 7).forEach(level -> assertEquals(cover(chain.get(0)), cover(level), 0.02));
    }

    private static double cover(Pixels image) {
        return IntStream.range(0, image.width() * image.height())
                .map(i -> (image.rgba()[4 * i + 3] & 255) >= 128 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static BakedLevels baked(MeshAsset asset) {
        return EditorTicker.await(
                ticker -> new LevelBaker(LevelShape.of(asset).orElseThrow()).start(ticker, Progress.NONE),
                Progress.NONE);
    }
}
