package org.diorama.gltf.scan;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.FarOrigin;
import org.diorama.gltf.input.FlatFaces;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfTree;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** What the readers of STL and PLY share. */
final class BareMesh {
    private BareMesh() {}

    /** Returns positions as floats, from an origin near which they keep their detail. */
    static float[] positions(double[] exact, int triangles, MeshImport files) {
        Bounds all = Bounds.EMPTY;
        for (int i = 0; i < exact.length; i += 3) {
            all = all.union(new Bounds(exact[i], exact[i + 1], exact[i + 2], exact[i], exact[i + 1], exact[i + 2]));
        }
        Vector3d origin = FarOrigin.of(all, triangles, files);
        float[] positions = new float[exact.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) (exact[i] - origin.get(i % 3));
        }
        return positions;
    }

    /** Stores an opaque colour, given in sRGB, as that of a vertex. */
    static void putColour(Rgb colour, float[] colours, int vertex) {
        Vec3 linear = colour.linear();
        for (int i = 0; i < 4; i++) {
            colours[4 * vertex + i] = i < 3 ? (float) linear.get(i) : 1;
        }
    }

    /** Makes a tree of one mesh. Both sides show, since a scan is seldom closed. */
    static GltfTree tree(TriangleMesh mesh, Optional<Pixels> texture, MeshImport files) throws InputException {
        TriangleMesh shaded =
                mesh.has(Attribute.NORMAL) ? mesh.transformed(new Matrix4d()) : FlatFaces.of(mesh, files.budget());
        MaterialBuilder material = Material.DEFAULT.toBuilder().doubleSided(true);
        texture.ifPresent(image -> material.map(MaterialMap.Slot.BASE, MaterialMap.of(image)));
        if (texture.isPresent() || mesh.has(Attribute.COLOUR)) {
            material.baseColour(Vec3.ONE);
        }
        return GltfTree.of(GltfMesh.of("", List.of(new MeshAsset.Part(shaded, material.build()))));
    }
}
