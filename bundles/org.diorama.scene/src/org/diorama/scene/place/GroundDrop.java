package org.diorama.scene.place;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.graph.SceneObject;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Stands bodies on what lies under them. */
public final class GroundDrop {
    private GroundDrop() {}

    /**
     * Returns for each body the move that takes the bottom of its box to the first surface below the middle of its top,
     * else to a terrain that buries it, else to Y = 0.
     */
    public static List<Vector3dc> offsets(List<Body> bodies, Neighbours others) {
        return bodies.stream()
                .<Vector3dc>map(body -> {
                    Bounds box = body.objects().stream()
                            .map(SceneObject::bounds)
                            .reduce(Bounds::union)
                            .orElseGet(() -> new Bounds(0, 0, 0, 0, 0, 0)
                                    .transformed(new Matrix4d().translation(body.origin())));
                    double ground = others.groundAt(box.centre(), box.maxY())
                            .map(hit -> hit.point().y())
                            .orElse(0.0);
                    return new Vector3d(0, ground - box.minY(), 0);
                })
                .toList();
    }
}
