package org.diorama.assets.detail;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;

/**
 * All that a mesh's levels of detail depend on. Assets that differ only in their colours have equal shapes.
 *
 * @param isFoliage for each mesh, whether its material suits leaves
 */
public record LevelShape(List<TriangleMesh> meshes, List<Boolean> isFoliage) {
    /** A mesh of fewer triangles is not worth simplifying. */
    public static final int FEWEST_TRIANGLES = 200;

    /** Simplifying takes about 200 bytes a triangle, of which the library may have a quarter of the heap. */
    public static final int MOST_TRIANGLES = 2_000_000;

    /**
     * Returns the shape of an asset, if it can have levels. One that bends or changes its shape cannot, and one whose
     * file has some needs none.
     */
    public static Optional<LevelShape> of(MeshAsset asset) {
        int triangles = asset.triangles();
        MeshAsset.Source file = asset.source();
        return triangles < FEWEST_TRIANGLES
                        || triangles > MOST_TRIANGLES
                        || asset.rig() != null
                        || file != null && file.hasLevels()
                ? Optional.empty()
                : Optional.of(new LevelShape(
                        asset.parts().stream().map(MeshAsset.Part::mesh).toList(),
                        asset.parts().stream()
                                .map(part -> part.material().isFoliage())
                                .toList()));
    }

    public int triangles() {
        return meshes.stream().mapToInt(TriangleMesh::triangles).sum();
    }

    /** Returns a hash of the triangles, in hexadecimal digits. */
    public String hash() {
        return TriangleMesh.hash(isFoliage.toString().getBytes(StandardCharsets.US_ASCII), meshes);
    }
}
