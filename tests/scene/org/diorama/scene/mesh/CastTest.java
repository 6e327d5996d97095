package org.diorama.scene.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Fragment;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.gltf.tree.Flattening;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.model.scene.PieceSource;
import org.diorama.scene.compile.CompileContext;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;

class CastTest {
    private static final ActorClips NODE = new ActorClips("a", "Pieces", List.of(), Map.of());

    private static Cast cast(MeshOrigin origin, PieceSource source, int seed) {
        return new Cast(
                List.of(new Appearance(origin, "", Optional.empty(), NODE)),
                List.of(),
                Vec3.ZERO,
                source,
                30,
                Optional.empty(),
                seed);
    }

    private static MeshOrigin file(String name) {
        return new MeshOrigin.InFile("m", TestData.file(name).toString(), "");
    }

    private static CompileContext context() {
        return new CompileContext(TestData.checkout().resolve("scene.diorama"), Map.of());
    }

    @Test
    void theNodesOfAFileAreItsParts() throws IOException {
        for (String name :
                List.of("village/building_windmill_red.gltf", "meshes/Knight.glb", "meshes/SimpleInstancing.glb")) {
            Cast.Compiled pieces = cast(file(name), PieceSource.PARTS, 1).compile(context(), true);
            List<Integer> expected = new ArrayList<>();
            for (GltfTree.PlacedNode placed : Flattening.of(MeshFiles.read(TestData.file(name)))
                    .orElseThrow()
                    .nodes()) {
                int triangles = placed.node().parts().values().stream()
                        .mapToInt(part -> part.mesh().triangles())
                        .sum();
                expected.addAll(Collections.nCopies(
                        triangles == 0 ? 0 : Math.max(1, placed.node().instances.size()), triangles));
            }
            assertEquals(
                    expected,
                    pieces.assortment().split(pieces.mesh()).stream()
                            .map(MeshAsset::triangles)
                            .toList());
        }
    }

    @Test
    void aFileOfOneNodeComesApartWhereItIsNotConnected() {
        Cast.Compiled pieces = cast(file("village/building_home_A_red.gltf"), PieceSource.PARTS, 1)
                .compile(context(), true);
        assertTrue(pieces.assortment().size() > 5);
        assertEquals(pieces.model().triangles(), pieces.mesh().triangles());
        pieces.mesh()
                .parts()
                .forEach(part -> assertSame(pieces.model().parts().get(0).material(), part.material()));
    }

    @Test
    void meshesThatMeetInTheirCornersAreOnePart() {
        List<Fragment> parts = Fragment.connected(
                List.of(Solids.box(0, 5, 0, 1, 1, 1), Solids.box(0, 0, 0, 1, 1, 1), Solids.box(1, 0, 0, 1, 1, 1)));
        assertEquals(
                List.of(Set.of(1, 2), Set.of(0)),
                parts.stream().map(part -> part.meshes().keySet()).toList());
    }

    @Test
    void theNextCompilationCutsAgainOnlyIfTheShardsDiffer() {
        MeshOrigin box = MeshOrigin.of(null);
        CompileContext first = context();
        List<TriangleMesh> before = Solids.meshes(
                cast(box, PieceSource.SHARDS, 1).compile(first, true).mesh());
        CompileContext second = context();
        second.follow(first);
        assertEquals(
                before,
                Solids.meshes(
                        cast(box, PieceSource.SHARDS, 1).compile(second, true).mesh()));
        assertNotEquals(
                before,
                Solids.meshes(
                        cast(box, PieceSource.SHARDS, 2).compile(second, true).mesh()));
    }
}
