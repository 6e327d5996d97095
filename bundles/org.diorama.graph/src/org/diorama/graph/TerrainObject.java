package org.diorama.graph;

import java.util.Optional;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/**
 * A terrain, whose first sample lies at the origin of the object's own space.
 *
 * @param shadows the terrain's own or the scene's. They are drawn only while they are for the sun's present path.
 */
public record TerrainObject(
        String id,
        Matrix4dc transform,
        Terrain terrain,
        @Nullable OcclusionMap shadows) implements SceneObject {
    /** Makes an object with the terrain's own shadows. */
    public TerrainObject(String id, Matrix4dc transform, Terrain terrain) {
        this(id, transform, terrain, terrain.occlusion());
    }

    public TerrainObject withShadows(@Nullable OcclusionMap others) {
        return others == shadows ? this : new TerrainObject(id, transform, terrain, others);
    }

    public Optional<OcclusionMap> shadowsFor(SunPath path) {
        OcclusionMap map = shadows;
        return map != null && map.path().isLike(path) ? Optional.of(map) : Optional.empty();
    }

    /** Returns the path of a sun as the terrain sees it, unless its transform leaves nothing of it to draw. */
    public Optional<SunPath> pathOf(Sunlight sun) {
        return transform.determinant3x3() == 0 ? Optional.empty() : Optional.of(sun.pathOver(transform));
    }

    @Override
    public TerrainObject withTransform(Matrix4dc other) {
        return new TerrainObject(id, other, terrain, shadows);
    }

    @Override
    public Bounds localBounds() {
        return terrain.bounds();
    }

    @Override
    public Optional<MeshAsset> asset() {
        return Optional.empty();
    }

    @Override
    public TerrainObject withId(String other) {
        return new TerrainObject(other, transform, terrain, shadows);
    }

    @Override
    public <R, X extends Exception> R accept(SceneObject.Visitor<R, X> visitor) throws X {
        return visitor.terrain(this);
    }
}
