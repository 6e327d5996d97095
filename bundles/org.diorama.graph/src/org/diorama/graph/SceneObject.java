package org.diorama.graph;

import java.util.List;
import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/** Something that is drawn. */
public sealed interface SceneObject permits MeshObject, AnimatedObject, TerrainObject {
    /** Unique in its scene, and the same from one edit to the next. */
    String id();

    /** From the object's own space to the world's. */
    Matrix4dc transform();

    /** The mesh that it shows, once or many times. A terrain has none. */
    default Optional<MeshAsset> asset() {
        if (this instanceof MeshObject still) {
            return Optional.of(still.mesh());
        }
        return this instanceof AnimatedObject many ? Optional.of(many.mesh()) : Optional.empty();
    }

    /** Those of its {@link #asset}. */
    default List<MeshAsset.Part> parts() {
        return asset().map(MeshAsset::parts).orElse(List.of());
    }

    /** The same object with another mesh in its place. A terrain stays as it is. */
    SceneObject withMesh(MeshAsset other);

    SceneObject withTransform(Matrix4dc other);

    /** In world space, over all time. */
    Bounds bounds();
}
