package org.diorama.runtime;

import org.diorama.assets.Bounds;
import org.diorama.assets.MeshAsset;
import org.diorama.terrain.Terrain;
import org.joml.Matrix4dc;

/** A terrain, whose first sample lies at the origin of the object's own space. */
public record TerrainObject(String id, Matrix4dc transform, Terrain terrain) implements SceneObject {
    @Override
    public TerrainObject withMesh(MeshAsset other) {
        return this;
    }

    @Override
    public TerrainObject withTransform(Matrix4dc other) {
        return new TerrainObject(id, other, terrain);
    }

    @Override
    public Bounds bounds() {
        return terrain.bounds().transformed(transform);
    }
}
