package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/** Content that is drawn, and can be picked. */
public sealed interface SceneObject extends Content permits MeshObject, AnimatedObject, TerrainObject {
    /** @param <X> what the methods may throw */
    interface Visitor<R, X extends Exception> {
        R mesh(MeshObject mesh) throws X;

        R instances(AnimatedObject instances) throws X;

        R terrain(TerrainObject terrain) throws X;
    }

    /** Returns the transform from the object's own space to the world's. */
    Matrix4dc transform();

    /** Returns the mesh that it shows, once or many times. A terrain has none, nor have instances of several meshes. */
    Optional<MeshAsset> asset();

    default Optional<Rig> rig() {
        return asset().flatMap(mesh -> Optional.ofNullable(mesh.rig()));
    }

    default List<MeshAsset.Part> parts() {
        return asset().map(MeshAsset::parts).orElse(List.of());
    }

    @Override
    SceneObject withTransform(Matrix4dc other);

    /** Returns a box in the object's own space that holds it over all of its own motion. */
    Bounds localBounds();

    /** Returns that box in world space. */
    default Bounds bounds() {
        return localBounds().transformed(transform());
    }

    <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X;

    @Override
    default <R, X extends Exception> R accept(Content.Visitor<R, X> visitor) throws X {
        return accept((Visitor<R, X>) visitor);
    }
}
