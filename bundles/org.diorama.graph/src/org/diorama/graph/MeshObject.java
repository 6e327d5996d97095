package org.diorama.graph;

import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/** One still copy of a mesh. */
public record MeshObject(String id, Matrix4dc transform, MeshAsset mesh) implements SceneObject {
    @Override
    public MeshObject withMesh(MeshAsset other) {
        return new MeshObject(id, transform, other);
    }

    @Override
    public MeshObject withTransform(Matrix4dc other) {
        return new MeshObject(id, other, mesh);
    }

    @Override
    public Bounds bounds() {
        return mesh.bounds().transformed(transform);
    }
}
