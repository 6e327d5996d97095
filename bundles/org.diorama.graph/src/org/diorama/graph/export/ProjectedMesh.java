package org.diorama.graph.export;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Projection;
import org.diorama.assets.Projection.Side;
import org.diorama.assets.TriangleMesh;
import org.diorama.gltf.tree.GltfMesh;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Copies an asset with the texture coordinates and tangents that its continuous textures give each instance. */
final class ProjectedMesh {
    private static final int SIDES = Side.values().length;

    private final MeshAsset asset;

    /** Copies whose vertices are split alike share all their other arrays. The key is a mesh and its new indices. */
    private final Map<List<Object>, TriangleMesh> splits = new HashMap<>();

    ProjectedMesh(MeshAsset asset) {
        this.asset = asset;
    }

    /** Returns the mesh of an instance that rests at the anchor. */
    GltfMesh at(Matrix4dc anchor, String name) {
        List<MeshAsset.Part> parts = new ArrayList<>();
        for (MeshAsset.Part part : asset.parts()) {
            Projection projection = part.material().projection();
            parts.add(
                    projection != null && part.material().isContinuous()
                            ? new MeshAsset.Part(projected(part.mesh(), projection, anchor), part.material())
                            : part);
        }
        return GltfMesh.of(name, parts);
    }

    /** Returns a mesh with its continuous textures cast in its own space, and with a name if it has none. */
    static GltfMesh inPlace(GltfMesh mesh, String name) {
        MeshAsset asset = new MeshAsset(List.copyOf(mesh.parts().values()));
        Iterator<MeshAsset.Part> cast = new ProjectedMesh(asset)
                .at(new Matrix4d(), name)
                .parts()
                .values()
                .iterator();
        Map<String, MeshAsset.Part> parts = new LinkedHashMap<>(mesh.parts());
        parts.replaceAll((id, part) -> cast.next());
        return new GltfMesh(
                mesh.name().isEmpty() ? name : mesh.name(), parts, mesh.variants(), mesh.morphs(), mesh.extras());
    }

    private TriangleMesh projected(TriangleMesh mesh, Projection projection, Matrix4dc anchor) {
        int hand = anchor.determinant3x3() < 0 ? -1 : 1;
        Matrix3d turnNormal = anchor.cofactor3x3(new Matrix3d()).scale(hand);
        int[] corners = mesh.indices();
        int[] indices = new int[corners.length];
        int[] copyOfVertexAndSide = new int[SIDES * mesh.vertices()];
        int[] sources = new int[corners.length];
        Side[] sides = new Side[corners.length];
        int count = 0;
        for (int corner = 0; corner < corners.length; corner++) {
            // A triangle's last corner decides, as on the screen.
            Side side = Side.facing(turnNormal.transform(mesh.normal(corners[corner / 3 * 3 + 2], new Vector3d())));
            int slot = SIDES * corners[corner] + side.ordinal();
            if (copyOfVertexAndSide[slot] == 0) {
                sources[count] = corners[corner];
                sides[count] = side;
                copyOfVertexAndSide[slot] = ++count;
            }
            indices[corner] = copyOfVertexAndSide[slot] - 1;
        }
        float[] uvs = new float[2 * count];
        float[] tangents = new float[4 * count];
        for (int i = 0; i < count; i++) {
            Vector2d uv = projection.uv(anchor.transformPosition(mesh.position(sources[i], new Vector3d())), sides[i]);
            uvs[2 * i] = (float) uv.x;
            uvs[2 * i + 1] = (float) uv.y;
            Vector3d normal = mesh.normal(sources[i], new Vector3d());
            Vector3d across = turnNormal.transformTranspose(new Vector3d(sides[i].across()));
            across.fma(-across.dot(normal), normal);
            across = across.lengthSquared() > 0 ? across.normalize() : across.set(1, 0, 0);
            for (int axis = 0; axis < 3; axis++) {
                tangents[4 * i + axis] = (float) across.get(axis);
            }
            tangents[4 * i + 3] = hand;
        }
        int[] vertices = Arrays.copyOf(sources, count);
        return splits.computeIfAbsent(List.of(mesh, IntBuffer.wrap(indices)), key -> mesh.gathered(vertices, indices))
                .with(Attribute.UV, uvs)
                .with(Attribute.TANGENT, tangents);
    }
}
