package org.diorama.graph;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/**
 * One still copy of a mesh.
 *
 * @param shadowsOnly whether a camera sees the background in its place, darkened by the shadows that fall on it
 */
public record MeshObject(String id, Matrix4dc transform, MeshAsset mesh, boolean shadowsOnly) implements SceneObject {

    public MeshObject(String id, Matrix4dc transform, MeshAsset mesh) {
        this(id, transform, mesh, false);
    }

    @Override
    public MeshObject withMesh(UnaryOperator<MeshAsset> change) {
        MeshAsset other = change.apply(mesh);
        return other == mesh ? this : new MeshObject(id, transform, other, shadowsOnly);
    }

    @Override
    public MeshObject withTransform(Matrix4dc other) {
        return new MeshObject(id, other, mesh, shadowsOnly);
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
    public MeshObject withId(String other) {
        return new MeshObject(other, transform, mesh, shadowsOnly);
    }

    @Override
    public <R, X extends Exception> R accept(SceneObject.Visitor<R, X> visitor) throws X {
        return visitor.mesh(this);
    }
}
