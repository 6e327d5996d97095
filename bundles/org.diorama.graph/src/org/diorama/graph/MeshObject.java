package org.diorama.graph;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/** One still copy of a mesh. */
public record MeshObject(String id, Matrix4dc transform, MeshAsset mesh) implements SceneObject {
    @Override
    public MeshObject withMesh(UnaryOperator<MeshAsset> change) {
        MeshAsset other = change.apply(mesh);
        return other == mesh ? this : new MeshObject(id, transform, other);
    }

    @Override
    public MeshObject withTransform(Matrix4dc other) {
        return new MeshObject(id, other, mesh);
    }

    @Override
    public Bounds localBounds() {
        return mesh.bounds();
    }

    @Override
    public Optional<MeshAsset> asset() {
        return Optional.of(mesh);
    }

    @Override
    public <R, X extends Exception> R accept(SceneObject.Visitor<R, X> visitor) throws X {
        return visitor.mesh(this);
    }
}
