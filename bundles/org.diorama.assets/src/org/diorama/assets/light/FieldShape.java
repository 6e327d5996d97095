package org.diorama.assets.light;

import java.util.List;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;

/**
 * All that a distance field depends on. Assets that differ only in their colours have equal shapes.
 *
 * @param hollow whether it can be seen from inside, and so is a shell and no solid
 */
public record FieldShape(List<TriangleMesh> meshes, boolean hollow) {
    public static FieldShape of(MeshAsset asset) {
        return new FieldShape(
                asset.parts().stream().map(MeshAsset.Part::mesh).toList(),
                asset.parts().stream().anyMatch(part -> part.material().doubleSided()));
    }

    public Bounds bounds() {
        return meshes.stream().map(TriangleMesh::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    public boolean isEmpty() {
        return meshes.stream().allMatch(mesh -> mesh.triangles() == 0)
                || !(bounds().size().length() > 0);
    }

    /** Returns a hash of the triangles, in hexadecimal digits. */
    public String hash() {
        return TriangleMesh.hash(new byte[] {(byte) (hollow ? 1 : 0)}, meshes);
    }
}
