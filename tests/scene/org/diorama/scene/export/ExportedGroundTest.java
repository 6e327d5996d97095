package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g3d.loader.G3dModelLoader;
import com.badlogic.gdx.graphics.g3d.model.data.ModelData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelMesh;
import com.badlogic.gdx.utils.JsonReader;
import com.jme3.scene.VertexBuffer;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.terrain.heightmap.RawHeightMap;
import java.io.IOException;
import java.io.StringReader;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Progress;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported ground is read back as bare triangles, and held against the terrain's own surface. */
class ExportedGroundTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/scene/fixtures/props");
    private static final Path PROPS = FIXTURES.resolve("props.diorama");

    @TempDir
    Path folder;

    /** Each is nine numbers: three corners. */
    private final List<double[]> triangles = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.3, 5})
    void aGlbKeepsItsErrorBetweenSamplesAndCarriesWhatStandsOnIt(double error) throws IOException {
        SceneExport export = SceneExport.read(PROPS, Map.of(), Progress.NONE);
        Path file = folder.resolve("props.glb");
        new GlbExport(export, new ExportOptions(0.001, OptionalDouble.of(error), OptionalInt.of(4), false))
                .write(file, Progress.NONE);
        readGround(file);
        assertEverythingStands(export, 0.0011);
        HeightField heights = groundOf(export);
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            // Halves of cells hold the samples, the middles of edges and the centres, where the error peaks.
            double x = random.nextInt(2 * heights.width() - 1) * heights.scale().spacingX() / 2;
            double z = random.nextInt(2 * heights.depth() - 1) * heights.scale().spacingZ() / 2;
            assertEquals(heights.heightAt(x, z), heightAt(x, z), error + 1e-4, "at " + x + ", " + z);
        }
    }

    @Test
    void theWebsGroundCarriesWhatStandsOnIt() throws IOException {
        SceneExport export = run("web", PROPS);
        readGround(folder.resolve("scene.glb"));
        assertEverythingStands(export, 0.0011);
    }

    @Test
    void jMonkeyEnginesOwnTrianglesCarryWhatStandsOnThem() throws IOException {
        SceneExport export = run("jme", PROPS);
        Properties settings = new Properties();
        settings.load(new StringReader(Files.readString(folder.resolve("ground.properties"))));
        Function<String, Float> number = key -> Float.valueOf(settings.getProperty(key));
        int size = number.apply("size").intValue();
        String raw = folder.resolve(settings.getProperty("heights")).toString();
        float[] samples = assertDoesNotThrow(() -> new RawHeightMap(raw, size, RawHeightMap.FORMAT_16BITLE, false))
                .getHeightMap();
        TerrainQuad quad = new TerrainQuad("ground", 33, size, samples);
        quad.setLocalScale(number.apply("scale.x"), number.apply("scale.y"), number.apply("scale.z"));
        quad.setLocalTranslation(
                number.apply("translation.x"), number.apply("translation.y"), number.apply("translation.z"));
        quad.updateGeometricState();
        List<TerrainPatch> patches = new ArrayList<>();
        quad.getAllTerrainPatches(patches);
        for (TerrainPatch patch : patches) {
            FloatBuffer own = patch.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
            float[] world = new float[own.limit()];
            for (int i = 0; i < world.length; i += 3) {
                var at = patch.localToWorld(
                        new com.jme3.math.Vector3f(own.get(i), own.get(i + 1), own.get(i + 2)), null);
                System.arraycopy(at.toArray(null), 0, world, i, 3);
            }
            var indices = patch.getMesh().getIndicesAsList();
            add(world, 3, IntStream.range(0, indices.size()).map(indices::get).toArray());
        }
        // One box stands next to the rim, which is not bent.
        assertEverythingStands(export, 0.01);
    }

    @Test
    void aTerrainTooLargeForLibGdxStillCarriesWhatStandsOnIt() throws IOException {
        float[] samples = new float[2100 * 240];
        IntStream.range(0, samples.length)
                .forEach(i -> samples[i] = (float) (i % 2100 * 0.3 + 0.4 * Math.sin(i % 2100) * Math.cos(i / 2100)));
        TerrainFile.write(
                folder.resolve("ridges.terrain"),
                Terrain.of(HeightField.of(2100, 240, GridScale.UNIT, samples)),
                Progress.NONE);
        Files.copy(FIXTURES.resolve("lifted.gltf"), folder.resolve("lifted.gltf"));
        SceneExport export = run("libgdx", Files.copy(PROPS, folder.resolve("props.diorama")));
        ModelData model = new G3dModelLoader(new JsonReader())
                .loadModelData(new FileHandle(folder.resolve("ground.g3dj").toFile()));
        for (ModelMesh mesh : model.meshes) {
            short[] indices = mesh.parts[0].indices;
            add(
                    mesh.vertices,
                    8,
                    IntStream.range(0, indices.length).map(i -> indices[i]).toArray());
        }
        assertTrue(triangles.size() < samples.length / 2);
        assertEverythingStands(export, 0.0012);
    }

    @Test
    void neighbouringTilesMeet() throws IOException {
        List<double[]> edges = new ArrayList<>();
        for (String side : List.of("west", "east")) {
            Terrain tile = TerrainImport.read(
                            FIXTURES.resolve("tile-" + side + ".tif"), ReadOptions.DEFAULT, Progress.NONE)
                    .terrain();
            Path file = folder.resolve(side + ".glb");
            new TerrainExport(tile, file, ExportFormat.GLB, WriteOptions.defaultsFor(tile), Progress.NONE)
                    .write(Progress.NONE);
            readGround(file);
            double x = side.equals("west") ? tile.bounds().maxX() : 0;
            edges.add(IntStream.rangeClosed(0, 256)
                    .mapToDouble(i -> heightAt(x, tile.bounds().maxZ() * i / 256))
                    .toArray());
        }
        assertArrayEquals(edges.get(0), edges.get(1), 1e-3);
    }

    private SceneExport run(String preset, Path scene) throws IOException {
        SceneExport export = SceneExport.read(scene, Map.of(), Progress.NONE);
        FolderExport.run(export, ExportPresets.find(preset).orElseThrow(), folder, Progress.NONE);
        return export;
    }

    private static HeightField groundOf(SceneExport export) {
        return ((TerrainObject) export.compiled().runtime().find("t").orElseThrow())
                .terrain()
                .heights();
    }

    /** The scene's props and scattered boxes are upright, so each stands where its origin is on the map. */
    private void assertEverythingStands(SceneExport export, double tolerance) {
        int count = 0;
        for (AnimatedObject instances : export.compiled().runtime().animators()) {
            Transforms pose = new Transforms(instances.motion().count());
            instances.pose(0, pose);
            for (int i = 0; i < pose.count(); i++, count++) {
                double x = pose.plane(0)[i];
                double z = pose.plane(2)[i];
                assertEquals(groundOf(export).heightAt(x, z), heightAt(x, z), tolerance, "at " + x + ", " + z);
            }
        }
        assertTrue(count > 100);
    }

    private void readGround(Path glb) throws IOException {
        triangles.clear();
        TriangleMesh mesh = MeshFiles.readTree(glb, Progress.NONE).parts().values().stream()
                .map(asset -> asset.parts().get(0))
                .filter(part -> part.material().name().endsWith("Ground"))
                .findFirst()
                .orElseThrow()
                .mesh();
        add(mesh.positions(), 3, mesh.indices());
    }

    private void add(float[] vertices, int stride, int[] indices) {
        for (int first = 0; first < indices.length; first += 3) {
            double[] corners = new double[9];
            for (int i = 0; i < corners.length; i++) {
                corners[i] = vertices[stride * indices[first + i / 3] + i % 3];
            }
            triangles.add(corners);
        }
    }

    private double heightAt(double x, double z) {
        for (double[] t : triangles) {
            double area = (t[3] - t[0]) * (t[8] - t[2]) - (t[6] - t[0]) * (t[5] - t[2]);
            double u = ((x - t[0]) * (t[8] - t[2]) - (t[6] - t[0]) * (z - t[2])) / area;
            double v = ((t[3] - t[0]) * (z - t[2]) - (x - t[0]) * (t[5] - t[2])) / area;
            if (area != 0 && Math.min(u, v) > -1e-6 && u + v < 1 + 1e-6) {
                return t[1] + u * (t[4] - t[1]) + v * (t[7] - t[1]);
            }
        }
        throw new AssertionError("a hole at " + x + ", " + z);
    }
}
