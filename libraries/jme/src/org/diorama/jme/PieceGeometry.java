package org.diorama.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import org.diorama.base.Bounds;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.eclipse.jdt.annotation.Nullable;

/** One draw call of a figure. */
final class PieceGeometry extends Geometry {
    final Piece piece;

    private final BoundingBox ownBounds;
    private final VertexBuffer instances = new VertexBuffer(VertexBuffer.Type.InstanceData);
    private int version = -1;

    PieceGeometry(Piece piece, Bounds bounds, Mesh mesh, com.jme3.material.Material material) {
        super(piece.look().name, mesh);
        this.piece = piece;
        ownBounds = Conversions.box(bounds);
        Look.Layer layer = piece.look().layer;
        setMaterial(material);
        setQueueBucket(
                layer == Look.Layer.BACKDROP ? Bucket.Sky : layer.isBlended() ? Bucket.Transparent : Bucket.Opaque);
        // The level's own shadow maps draw it, and its shaders read them.
        setShadowMode(ShadowMode.Off);
        instances.setInstanced(true);
    }

    void draw(Renderer renderer) {
        Entries entries = piece.entries();
        if (entries.vectors == 0) {
            renderer.renderMesh(mesh, 0, 1, null);
            return;
        }
        if (version != entries.version()) {
            version = entries.version();
            upload(entries);
        }
        renderer.renderMesh(mesh, 0, entries.count(), new VertexBuffer[] {instances});
    }

    @Override
    public boolean checkCulling(@Nullable Camera camera) {
        return piece.entries().count() > 0 && super.checkCulling(camera);
    }

    @Override
    public int collideWith(@Nullable Collidable other, @Nullable CollisionResults results) {
        return piece.isTrue() ? super.collideWith(other, results) : 0;
    }

    @Override
    protected void updateWorldBound() {
        super.updateWorldBound();
        worldBound = ownBounds.transform(worldTransform, worldBound);
    }

    private void upload(Entries entries) {
        int length = 4 * entries.vectors * entries.count();
        FloatBuffer numbers = (FloatBuffer) instances.getData();
        if (numbers == null) {
            numbers = BufferUtils.createFloatBuffer(length);
            instances.setupData(VertexBuffer.Usage.Stream, 4 * entries.vectors, VertexBuffer.Format.Float, numbers);
        } else if (numbers.capacity() < length) {
            numbers = BufferUtils.createFloatBuffer(entries.numbers().length);
        }
        instances.updateData(numbers.clear().put(entries.numbers(), 0, length).flip());
    }
}
