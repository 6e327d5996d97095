package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.detail.LevelShape;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLevelsTest {
    private static final TriangleMesh FINE = Shape.SPHERE.mesh(Vec3.ONE);
    private static final TriangleMesh COARSE = Shape.BOX.mesh(Vec3.ONE);

    /** A square and one of its halves. The nodes are left to fill in. */
    private static final String SQUARE = """
            {"asset": {"version": "2.0"}, "extensionsUsed": ["MSFT_lod"], "scenes": [{"nodes": [0]}], "nodes": [%s],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]},
                        {"primitives": [{"attributes": {"POSITION": 1}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                           {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{"uri": "square.bin", "byteLength": 48}]}""";

    @TempDir
    Path folder;

    @Test
    void nodesThatAreNamedAsLevelsStandInForTheFirstInItsPlace() throws IOException {
        GltfNode far = node("Rock_LOD1", COARSE);
        far.pose.position.set(9, 0, 0);
        Path file = folder.resolve("rock.glb");
        GlbWriter.write(
                new GltfTree(List.of(far, node("Rock_LOD0", FINE), node("Moss_LOD1", COARSE)), List.of()),
                file,
                Progress.NONE);

        MeshAsset asset = MeshFiles.read(file);
        assertEquals(FINE.triangles() + 12, asset.triangles());
        assertEquals(
                List.of(24),
                asset.levels().stream().map(MeshAsset.Level::triangles).toList());
        assertEquals(COARSE.bounds(), new MeshAsset(asset.levels().get(0).parts()).bounds());
        assertEquals(Optional.empty(), LevelShape.of(asset), "none are made for it");
        assertEquals(3, MeshFiles.readTree(file, Progress.NONE).roots().size(), "unpacking shows all of the file");
    }

    @Test
    void theExtensionNamesLevelsThatAreNotInTheScene() throws IOException {
        MeshFiles.Loaded loaded = load("{\"mesh\": 0, \"extensions\": {\"MSFT_lod\": {\"ids\": [1]}}}, {\"mesh\": 1}");
        assertEquals(List.of(), loaded.warnings());
        assertEquals(2, loaded.asset().triangles());
        assertEquals(1, loaded.asset().levels().get(0).triangles());
    }

    @Test
    void levelsThatLeadInACircleOrNowhereDoNoHarm() throws IOException {
        assertEquals(
                2,
                load("{\"mesh\": 0, \"extensions\": {\"MSFT_lod\": {\"ids\": [0]}}}")
                        .asset()
                        .triangles());
        for (String ids : List.of("[1]", "[7]", "[\"x\"]")) {
            assertThrows(
                    InputException.class,
                    () -> load("{\"mesh\": 0, \"extensions\": {\"MSFT_lod\": {\"ids\": " + ids
                            + "}}}, {\"children\": [1]}"));
        }
    }

    private MeshFiles.Loaded load(String nodes) throws IOException {
        ByteBuffer corners = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
        Files.write(folder.resolve("square.bin"), corners.array());
        return MeshFiles.load(Files.writeString(folder.resolve("square.gltf"), SQUARE.formatted(nodes)), Progress.NONE);
    }

    private static GltfNode node(String name, TriangleMesh mesh) {
        GltfNode node = new GltfNode(name);
        node.mesh = GltfMesh.of(name, MeshAsset.of(mesh, Material.DEFAULT).parts());
        return node;
    }
}
