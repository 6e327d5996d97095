package org.diorama.jme;

import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.scene.Geometry;
import org.diorama.drawing.gpu.Look;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Sorts a bucket by the layers of the level's looks, and within a layer as it was sorted before. */
@NonNullByDefault({})
record ByLayer(GeometryComparator within, Look.Layer ofTheGame) implements GeometryComparator {
    @Override
    public int compare(Geometry one, Geometry other) {
        int order = layerOf(one).compareTo(layerOf(other));
        return order == 0 ? within.compare(one, other) : order;
    }

    @Override
    public void setCamera(Camera camera) {
        within.setCamera(camera);
    }

    private Look.Layer layerOf(Geometry geometry) {
        return geometry instanceof PieceGeometry own ? own.piece.look().layer : ofTheGame;
    }
}
