package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Progress;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.GroundCover;
import org.diorama.graph.SceneGraph;
import org.diorama.level.InstanceCell;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.MeshLevel;
import org.diorama.render.GraphicsException;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.Framing;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.Stills;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.props.CoverShares;
import org.diorama.scene.props.CoverSower;
import org.diorama.terrain.file.TerrainFile;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A wood's levels of detail in the cache, in pictures and in exports. */
class WoodsTest {
    @TempDir
    Path folder;

    /** Writes a scene of about 400 bushes on level ground, with grass. */
    static Path bushes(Path folder, String more) throws IOException {
        TerrainFile.write(
                folder.resolve("a.terrain"), Terrain.of(HeightField.flat(101, 101, GridScale.UNIT, 0)), Progress.NONE);
        return Exports.scene(folder, "woods", """
                <meshes xsi:type="diorama:PlantMesh" id="m" name="Bush" kind="bush"/>
                <meshes xsi:type="diorama:PlantMesh" id="g" name="Grass" kind="grass"/>
                <nodes xsi:type="diorama:Camera" id="c" position="50 6 104" rotation="-20 0 0"/>
                <nodes xsi:type="diorama:LightSettings" bloom="0" ambientOcclusion="false"/>
                <nodes xsi:type="diorama:TerrainNode" id="t" name="Ground" file="a.terrain">
                  <children xsi:type="diorama:PropLayer" id="l" density="100">
                    <children xsi:type="diorama:Prop" id="p" name="Bushes" mesh="m" sway="0.01"/>
                  </children>%s
                </nodes>""".formatted(more));
    }

    @Test
    void levelsAreBakedOnceAndAPictureIsTheSameWithoutTheCache() throws Exception {
        Path file = bushes(folder, "");
        SceneGraph cold = SceneCompiler.compile(file).runtime();
        assertEquals(1, MeshBakes.LEVELS.missing(cold).size());
        MeshBakes.LEVELS.bake(cold, file, Progress.NONE);
        SceneGraph warm = SceneCompiler.compile(file).runtime();
        assertEquals(List.of(), MeshBakes.LEVELS.missing(warm));
        assertFalse(warm.animators().get(0).mesh().levels().isEmpty());
        assertArrayEquals(picture(cold), picture(warm));
    }

    @Test
    void theMapOfACoverPromisesAsManyPlantsAsGrow() throws IOException {
        Path file = bushes(folder, """
                <children xsi:type="diorama:PropLayer" density="40" spacing="0.5" reach="20">
                  <children xsi:type="diorama:Prop" id="tufts" name="Tufts" mesh="g" weight="3"/>
                  <children xsi:type="diorama:Prop" id="others" name="Others" mesh="g"/>
                </children>""");
        for (GroundCover cover : SceneCompiler.compile(file).runtime().covers()) {
            CoverShares shares = CoverShares.of((CoverSower) cover.sower());
            byte[] map = shares.bytes();
            double share = IntStream.range(0, map.length)
                            .map(i -> (map[i] & 255) - 1)
                            .average()
                            .orElseThrow()
                    / 254;
            int grown = IntStream.range(0, 64)
                    .map(cell -> cover.sower().sow(cell % 8, cell / 8).count())
                    .sum();
            assertEquals(grown, share * 100 * 100 / Math.pow(shares.spacing(), 2), 0.05 * grown);
            assertTrue(grown > 1000);
        }
    }

    @Test
    void aLevelHasTheMeshLevelsAndCellsThatHoldEveryInstanceOnce() throws IOException {
        Path file = bushes(folder, """
                <children xsi:type="diorama:PropLayer" density="100" reach="20">
                  <children xsi:type="diorama:Prop" name="Tufts" mesh="g"/>
                </children>""");
        FolderExport.Result result = FolderExport.run(
                new SceneExport(ExportSource.read(file), Map.of()),
                LevelWriter.PRESET,
                folder.resolve("level"),
                Progress.NONE);
        assertEquals(List.of(), result.notes());
        LevelNode node = Level.load(folder.resolve("level")).find("Bushes").orElseThrow();
        MeshAsset mesh = MeshFiles.read(node.mesh().orElseThrow());
        assertEquals(0.4, mesh.parts().get(0).material().get(MaterialFactor.TRANSLUCENCY), 1e-6);
        int triangles = mesh.triangles();
        assertTrue(node.levels().size() >= 2);
        for (MeshLevel level : node.levels()) {
            MeshAsset simpler = MeshFiles.read(level.mesh());
            assertTrue(simpler.parts().stream()
                    .noneMatch(part -> part.material().maps().isEmpty()));
            assertTrue(Files.size(level.mesh()) < Files.size(node.mesh().orElseThrow()) / 10, "its images are shared");
            int fewer = simpler.triangles();
            assertTrue(fewer < triangles && level.error() > 0);
            triangles = fewer;
        }

        Instances instances = node.instances().orElseThrow();
        FloatBuffer matrices = FloatBuffer.allocate(16 * instances.count());
        instances.matrices(0, matrices);
        List<InstanceCell> cells = instances.cells(0, 50);
        assertArrayEquals(
                IntStream.range(0, instances.count()).toArray(),
                cells.stream()
                        .flatMapToInt(cell -> IntStream.of(cell.instances()))
                        .sorted()
                        .toArray());
        TriangleMesh leaves = mesh.parts().get(0).mesh();
        for (InstanceCell cell : cells) {
            assertTrue(cell.instances().length <= 50 && cell.max().distance(cell.min()) < 65);
            for (int instance : cell.instances()) {
                Matrix4d matrix = new Matrix4d().set(matrices.array(), 16 * instance);
                for (int vertex = 0; vertex < leaves.vertices(); vertex++) {
                    Vector3d point = matrix.transformPosition(leaves.position(vertex, new Vector3d()));
                    assertEquals(point, new Vector3d(point).max(cell.min()).min(cell.max()));
                }
            }
        }
    }

    private static byte[] picture(SceneGraph scene) throws GraphicsException {
        try (Stills stills = new Stills(scene, Framing.of(160, 120), Progress.NONE)) {
            return stills.pixels(0).rgba();
        }
    }
}
